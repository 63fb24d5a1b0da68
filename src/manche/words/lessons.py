"""The lesson of each game: a minute's play, with a few cards."""

from manche.words.facts import message, message_in

LESSON = message_in("heading", "Lesson")
TITLE = message_in("heading", "{game} lesson")
# Translators: {topic} is one of the headings below, such as "A buried card".
STEP = message_in("a step of a lesson", "{topic} ({number} of {total})")

# Each step has a heading, and what it teaches. One of the tasks further down follows that.
BUILDING = (
    message_in("lesson", "A move"),
    message("A card goes on another that is one rank higher, in any suit."),
)
BUILDING_IN_ORDER = (
    BUILDING[0],
    message(
        "A card goes on another that is one rank higher, in any suit. "
        "A tick marks a pile that is in order."
    ),
)
RUN = (
    message_in("lesson", "A run"),
    message("Cards in descending order form a run, and move together."),
)
SPACE = (
    message_in("lesson", "A space"),
    message("Any card or run may fill an empty pile. Here that frees an Ace."),
)
FOUNDATION = (
    message_in("lesson", "The foundations"),
    message("Each foundation is built up in one suit, starting with the Ace."),
)
STOCK = (
    message_in("lesson", "The stock"),
    message("When no move helps, turn a card from the face-down stock."),
)
ONE_PASS = (
    message_in("lesson", "Only one pass"),
    message("You go through the stock only once, so play a card before the next covers it."),
)
WHAT_WINS = message_in("lesson", "What wins")
ALL_UP = (
    WHAT_WINS,
    message("You win when every card is on a foundation. Safe cards go up by themselves."),
)
BURIED = (
    message_in("lesson", "A buried card"),
    message("Any card may move, even from under others. Its pile closes up."),
)
NO_SPACE = (
    message_in("lesson", "An empty pile"),
    message("Many solitaires let you put a card aside in an empty pile. Try that here."),
)
# Translators: This comes straight after the refusal "In Dover an empty pile stays empty."
KEEP_PILES = message("So never empty one without need.")
SINGLY = (
    message_in("lesson", "One at a time"),
    message("Cards never move together. To move a run, start with its highest card."),
)
ALL_IN_ORDER = (
    WHAT_WINS,
    message("You win when every pile is empty or in order: one descending run."),
)
WON = message_in("lesson", "You won")
DIEPPE_IN_FULL = (
    WON,
    message("A real game has two decks, from Ace to King, with 80 cards in the stock."),
)
DOVER_IN_FULL = (
    WON,
    message("A real game has 24 cards in eight piles. All are in view, so you can plan ahead."),
)

# Translators: The tasks. {card} and {target} are cards, such as "the 7 of clubs".
MOVE_ONTO = message("Move {card} onto {target}.")
MOVE_RUN_ONTO = message("Move {card}, with the card on it, onto {target}.")
MOVE_TO_SPACE = message("Move {card} to the empty pile.")
MOVE_UP = message("Move {card} to its foundation.")
DRAW = message_in("a lesson's task", "Draw a card.")
DRAW_LAST = message("Draw the last card.")

NOT_ASKED = message("That move is allowed too, but this step needs another.")
WOULD_COVER = message("You may draw, but that would cover {card}, and there is no second pass.")
NO_LESSON = message("{game} has no lesson. There are lessons for {games}.")

# How to make the move, at each table.
DRAG_OR_TAP = message("Drag it, or tap it and then its target.")
TAP_STOCK = message("Tap the stock.")
# Translators: {source}, {target} and {key} are keys, such as 3 or f.
PRESS_TWO = message("Press {source}, then {target}.")
PRESS_ONE = message("Press {key}.")
KEYS = message("Keys: {source}, then {target}.")
KEY = message("Key: {key}.")
# Translators: {move} is notation, such as 3-5. In these, leave "stop" and "lesson" in English.
TYPE = message("Type {move}, or stop to leave the lesson.")
TYPE_LESSON = message("New to {game}? Type lesson to learn it in a minute, or just play.")
TYPE_STOP = message("That is not part of the lesson. Type stop to go back to your game.")
PRESS_FOR_LESSON = message("New to {game}? Press i to learn it in a minute.")
# Translators: A button or a cue at the end of a lesson, which leads to a real game.
PLAY = message_in("after a lesson", "Play {game}")
NOW_PLAY = message("Now for a real game.")
