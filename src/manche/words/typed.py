"""Line mode. Whatever is typed stays in English: commands, their arguments, and notation."""

from manche.words.facts import Message, counting, message, message_in, plural

# Translators: Throughout this file, leave in English whatever the player is to type. Keep the
# help's columns in line, and its lines to 78 characters.
HELP = (
    message("""\
Moves: one or several to a line
  3-5      pile 3 to pile 5         d        draw
  3-5x2    a run of two cards       w-3      from the waste (or w1, w2, w3)
  3.1-5    a buried card, by place  3-f      to a foundation
  6H-7S    cards, by name           moves    list the legal moves
  35, 3 5, wf    the same, without the hyphen"""),
    message("""\
Playing
  undo [N], redo [N], restart, pause, quit (the game is saved)
  new [GAME] [easy | medium | hard | any | daily | DATE | NUMBER]
  game [GAME]    list the games, or go to one and resume it
  lesson [GAME]  learn Dieppe or Dover in a minute, with a few cards"""),
    message("""\
Looking
  table, waste, unseen, pile N, rules [GAME], record
  describe       the table in words, once
  words          always in words, for a screen reader (or: words off)"""),
    message("""\
The coach
  hint           a move and its reason; it never looks at the stock
  can I win      yes, no or unknown; it does look at the stock
  show me [N]    the solver plays the win out, or N moves of it
  skip           the solver plays to the end at once
  review [N]     chances, mistakes and luck, of this game or one from: past
  mistake N      the table as it was      rewind [N]   go back and play on
  step [N]       the next move of its better line, or move N of that
  learn          the mistakes as puzzles: type a move, or answer, or stop"""),
    message("""\
Looking back
  stats, accuracy, calendar [2026-12], reset (this game's statistics)
  practise [N]   puzzles from your games, for a habit that stats names
  past [N]       the last games, for: continue N, review N, record N,
                 again N (from the deal), again N MOVE (play on from there)"""),
    message("""\
Settings
  settings, set NAME on, set NAME off"""),
)
WELCOME = message("Type a move, like 3-5 or 6H-7S. Also: help, rules, words, quit.")
WELCOME_WITH_STOCK = message(
    "Type a move, like 3-5, w-f or d to draw. Also: help, rules, words, quit."
)
OFFERS: dict[tuple[str, ...], Message] = {
    ("review",): message("Type review to go over the game."),
    ("review", "undo"): message("Type review to go over the game, or undo to go back."),
    ("new", "review"): message("Type new for another deal, or review to go over this one."),
    ("new", "par", "review"): message(
        "Type new for another deal, restart to try for par, or review to go over this one."
    ),
    ("daily",): message("Type new daily to play it."),
    ("show_me",): message("Type show me to see how."),
    ("outlook",): message("Type can I win to ask the solver."),
}
TYPE_RECORD = message("Type record to get it.")
TYPE_AN_ANSWER = message("Type your move, or answer to see the coach's, or stop.")
TYPE_MISTAKE = message("Type mistake 1 to see the table as it was, or learn to try again.")
TYPE_STEP = message("Type step to see the better line, a move at a time.")
TYPE_STEP_ON = message("Type step for the next move.")
# Translators: {why} is such as "the hints win from there".
TYPE_REWIND = message("Type rewind to go back to just after move {move}: {why}.")
TYPE_REWIND_TO_DEAL = message("Type rewind to go back to the deal: {why}.")
TYPE_PAST = message("Type review, record or again, with a game's number.")
TYPE_PAST_OR_CONTINUE = message("Type continue, review, record or again, with a game's number.")
TYPE_A_DAY = message("To play a day, type new daily, or its date: new {date}")
TYPE_HELP = message("Type help for the list.")

YES_OR_NO = message("Yes or no?")
# Translators: The answers that mean yes, in small letters. The English ones always do too.
YES = message_in("typed answers", "y yes")
GAME_GOES_ON = message("The game goes on.")
THINKING = message("Thinking. The answer will follow, unless you move.")
STANDING_OUTLOOK = message("Can I still win? {answer}")
NOT_SAVED = message('This game is not saved. Here is its record, for "manche import":')
PAUSED = message("Paused. The clock starts again at your next move.")
MISTAKE = message("Mistake {number} of {total}, before move {move}:")
PUZZLE = message("Puzzle {number} of {total}, before move {move}:")
BACK_TO_GAME = message("Back to the game, which is as you left it.")
NO_LEGAL_MOVES = message("There are no legal moves.")
UNSEEN = plural("Not yet seen: {count} card, by suit:", "Not yet seen: {count} cards, by suit:")
ALL_SEEN = message("Every card has been seen.")
SETTING = message_in("a setting and what it means", "{label}. {meaning}")

# The table in words, for a screen reader.
EMPTY = message("{Spot}: empty.")
STAYS_EMPTY = message("{Spot}: empty, and stays so.")
TOP_CARD = message("{Spot}, {size}: {card:bare} on top.")
ALL_CARDS = message("{Spot}, {size}, from the top: {cards:bare}.")
# Translators: It stands for {size} in those two, where the pile is one descending run.
IN_ORDER = plural("{count} card in order", "{count} cards in order")
CARDS_FOLLOW = message("{Spot}, {size}, from the top:")
STOCK = plural("The stock: {count} card.", "The stock: {count} cards.")
FOUNDATIONS = message("The foundations: {cards:bare}.")
NO_FOUNDATIONS = message("The foundations: none started.")

PLAYED = message("Played: {moves}.")
NOT_PLAYED = message("Not played: {moves}.")
AND_MORE = counting("{moves} and {count} more")
TOO_LONG = message("A line of input is too long: the limit is {limit} MB.")
NO_COMMAND = message("There is no command {text}. {advice}")
ON_OR_OFF = message("Say on or off, not {text}.")
ONE_KIND_OF_DEAL = message("Ask for one kind of deal: a grade, any, a day or a number.")
NO_GAME_OR_DEAL = message("{text} is neither a game nor a kind of deal. {advice}")
RULES_FILE = message("House rules open from the command line: quit, then manche play FILE.")
WHICH_PILE = message("Say which pile, from 1 to {last}: pile 3.")
NO_PAST_GAME = message("There is no past game {number:plain}. Type past for the list.")
WHICH_TO_CONTINUE = message("Say which past game, as in: continue 1. Type past for the list.")
WHICH_AGAIN = message("Say which past game, and from which move if not the deal: again 1 20.")
# Translators: Leave "answer" and "stop" in English: the player types them.
NOT_IN_A_PUZZLE = message(
    "That is not part of the puzzle. Type answer for the coach's move, or stop to go back."
)
LEFT_PUZZLE = message("You have left the puzzle.")
NO_PUZZLE = message("There is no puzzle to answer. Type learn for one.")
PILE_OR_MOVE = message('"10" could be pile 10, or a move to it: write 1-10, or 10-3.')
WASTE_OR_MOVE = message('"{waste}" could be a waste, or a move: write w-{pile}, or {waste}-5.')
