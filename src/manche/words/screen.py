"""The full-screen terminal table. The names of keys stay in English."""

from manche.words.facts import Message, counting, message, message_in, plural

MENU_ITEMS = {
    "u": message_in("menu", "Undo"),
    "r": message_in("menu", "Redo"),
    "l": message_in("menu", "Look through the waste, and at the unseen cards"),
    "h": message_in("menu", "Hint"),
    "c": message_in("menu", "Can I still win?"),
    "s": message_in("menu", "Show me the win"),
    "v": message_in("menu", "Review: chances, mistakes and luck"),
    "n": message_in("menu", "New game, or another game"),
    "a": message_in("menu", "Play this deal again"),
    "p": message_in("menu", "Pause"),
    "t": message_in("menu", "Statistics"),
    "k": message_in("menu", "Calendar of the daily deals"),
    "o": message_in("menu", "Options"),
    "e": message_in("menu", "Export the record of this game"),
    "m": message_in("menu", "Menu"),
    "?": message_in("menu", "How to play"),
    "i": message_in("menu", "Learn this game in a minute"),
    "q": message_in("menu", "Quit (the game is saved)"),
}
CUES = {
    # Translators: A "cue" follows its key in the footer, as in "u undo". Keep cues short: a row
    # of them has 78 columns.
    "undo": message_in("cue", "undo"),
    "redo": message_in("cue", "redo"),
    "restart": message_in("cue", "restart"),
    "look": message_in("cue", "look"),
    "hint": message_in("cue", "hint"),
    "can I win?": message_in("cue", "can I win?"),
    "show me": message_in("cue", "show me"),
    "new": message_in("cue", "new"),
    "menu": message_in("cue", "menu"),
    "help": message_in("cue", "help"),
    "quit": message_in("cue", "quit"),
    "give up": message_in("cue", "give up"),
    "keep playing": message_in("cue", "keep playing"),
    "keep them": message_in("cue", "keep them"),
    "pile": message_in("cue", "pile"),
    "draw": message_in("cue", "draw"),
    "waste": message_in("cue", "waste"),
    "foundation": message_in("cue", "foundation"),
    "card": message_in("cue", "card"),
    "put back": message_in("cue", "put back"),
    "close": message_in("cue", "close"),
    "leave": message_in("cue", "leave the lesson"),
    "lesson": message_in("cue", "one-minute lesson"),
    "scroll": message_in("cue", "scroll"),
    "change": message_in("cue", "change"),
    "choose": message_in("cue", "choose"),
    "game or deal": message_in("cue", "game or deal"),
    "day": message_in("cue", "day"),
    "play": message_in("cue", "play"),
    "plays on": message_in("cue", "plays on"),
    "save": message_in("cue", "save to a file here"),
    "copy": message_in("cue", "copy"),
    "review": message_in("cue", "review"),
    "continue": message_in("cue", "continue"),
    "again": message_in("cue", "again"),
    "export": message_in("cue", "export"),
    "reset": message_in("cue", "reset"),
    "pause": message_in("cue", "pause"),
    "go on": message_in("cue", "go on"),
    "back": message_in("cue", "back"),
    "step": message_in("cue", "step"),
    "skip": message_in("cue", "skip"),
    "take over": message_in("cue", "take over"),
    "move": message_in("cue", "move"),
    "mistake": message_in("cue", "mistake"),
    "summary": message_in("cue", "summary"),
    "learn": message_in("cue", "learn"),
    "answer": message_in("cue", "answer"),
    "next": message_in("cue", "next"),
    "line": message_in("cue", "step through the line"),
}
REWIND = message_in("cue", "rewind to move {move}"), message_in("cue", "rewind to the deal")
PLAY_ON = message_in("cue", "play from move {move}"), message_in("cue", "play from the deal")
SPEED = message_in("cue", "speed x{speed}")
SHOWING = message_in("cue", "Show me:")
TO_GO = counting("{count} to go")
KEYS_OR_ENTER = message_in("key", "{keys} or Enter")
ANY_KEY = message_in("key", "Any key")

OFFERS: dict[tuple[str, ...], Message] = {
    ("review",): message("Press v to review."),
    ("review", "undo"): message("Press v to review, or u to undo."),
    ("new", "review"): message("Press n for a new game, or v to review."),
    ("new", "par", "review"): message("Press n for a new game, a to try for par, or v to review."),
    ("daily",): message("Press n and then d to play it."),
    ("show_me",): message("Press s to see how."),
    ("outlook",): message("Press c to ask the solver."),
}
HOW_TO_MOVE = message("Press a pile's key, then where to, or use the mouse.")
PRESS_FOR_HELP = message("Press ? for how to play.")
PRESS_FOR_RECORD = message("Press e for the record.")
ENTER_PLAYS = message("Enter plays it.")
STOPPED = message("Stopped. The game is yours again.")
CLOSED = message("The table closed unexpectedly.")
TOO_SMALL = message("The window is too small.")
SIZE_NEEDED = message("It is {size}; {least} will do.")

NOT_SAVED = message_in("heading", "NOT SAVED")
METER = message_in("heading", "Chance {chance}")
ROUGH_METER = message_in("heading", "Chance ~{chance}")
CAN_WIN = message_in("heading", "Can win: {answer:lower}")
CAN_WIN_SEEING_STOCK = message_in("heading", "Can win (sees stock): {answer:lower}")
# Translators: These four stand above a card, and are left out where they do not fit.
STOCK = message_in("caption", "stock {cards}")
WASTE = message_in("caption", "waste {cards}")
FOUNDATIONS = message_in("caption", "foundations")
FOUNDATION = message_in("caption", "foundation")

# Translators: {held} is a card's sign, such as 7♣, or the next message. {targets} is such as
# "the foundation (f) or pile 3 or 5".
WHERE_TO = message("{held}: to {targets}?")
RUN = counting("{card} and {count} more")
FOUNDATION_KEY = message_in("target", "the foundation (f)")
PILES = message_in("target", "pile {numbers}")
NOWHERE_TO_GO = message("{held} has nowhere to go. Esc puts it back.")
RUN_STUCK = counting("{card} and {count} more have nowhere to go. Esc puts them back.")
PILE_STUCK = message("No card of {pile} can move. Esc puts it back.")
SEVERAL_FIT = message("Several cards fit {pile}. Up and Down choose which; Enter moves the {card}.")
CHOOSE_CARD = message("Up and Down choose the card.")
CHOOSE_HOW_MANY = message("Up and Down choose how many go into a space.")
PICK_FIRST = message("Nothing leaves a foundation: pick a card first.")

PAUSED = message_in("heading", "Paused")
CLOCK_STOPPED = message("The clock is stopped.")
MENU = message_in("heading", "Menu")
OPTIONS = message_in("heading", "Options")
STATISTICS = message_in("heading", "Statistics")
PAST_GAMES = message_in("heading", "Past games")
DAILY_DEALS = message_in("heading", "Daily deals: {game}")
NOT_WON_YET = message_in("day", "Not won yet")

NEW_GAME = message_in("heading", "New game")
GAME = message_in("heading", "Game")
DEAL = message_in("heading", "Deal")
DEALS = {
    "new": message("A new deal"),
    "any": message("Any deal, winnable or not"),
    "daily": message("The deal of the day"),
}
WINNABLE_DEAL = message("A new winnable deal")
CONTINUE = plural("Continue, {count} move in", "Continue, {count} moves in")
BY_NUMBER = message("By number")
NUMBER_OR_DATE = message("a number or a date")

HOW_TO_PLAY = message_in("heading", "How to play {game}")
KEYS_BELOW = message("The keys are listed below the rules.")
MOVING_CARDS = message_in("heading", "Moving cards")
MARKS = message_in("heading", "Marks")
OTHER_KEYS = message_in("heading", "Other keys")
FROM_THEN_TO = message_in("key", "2 then 1")
UP_DOWN = message_in("key", "Up, Down")
ARROWS = message_in("key", "Arrows")
MOUSE = message_in("key", "Mouse")
CONTROLS = {
    "keys": message("Press the key above the card, then the one above its target."),
    "draw": message("Draw."),
    "waste": message("Pick up from the waste."),
    "foundation": message("Put the card on its foundation."),
    "run": message("With a run in hand: how much of it goes into a space."),
    "buried": message("With a pile in hand: which of its cards moves."),
    "escape": message("Put the cards back."),
    "cursor": message("Move a cursor. Enter or Space picks up and puts down."),
    "mouse": message(
        "Drag a card, or click it and then its target. A right or double click makes the obvious "
        "move, and another tries the next."
    ),
}
MEANINGS = {
    "HELD": message_in("mark", "picked up"),
    "TARGET": message_in("mark", "where it can go"),
    "HINT": message_in("mark", "the hint"),
    "NAMED": message_in("mark", "a card that the reason names"),
    "MISTAKE": message_in("mark", "in a review, the move that you made"),
    "LAST": message_in("mark", "the last move"),
}
IN_ORDER = message_in("mark", "a pile that is in order")

LOOKING_THROUGH = message_in("heading", "Looking through, from the top")
RECORD = message_in("heading", "Record")
OPENING_RECORDS = message('"manche import FILE" opens a record.')
COPIED = message("Sent to the clipboard, if this terminal allows that.")
SAVED_AS = message("Saved as {path}")
NOT_WRITTEN = message("The file could not be written: {cause}.")

REVIEW = message_in("heading", "Review")
PUZZLE = message_in("heading", "Puzzle {number} of {total}")
CHANCE_ROW = message_in("graph", "your chance")
MISTAKE_ROW = message_in("graph", "mistakes")
PROOF_ROW = message_in("graph", "the proof")
PROOF_FROM_STOCK_ROW = message_in("graph", "looking at the stock")
PROOF_KEY = message_in("graph", "= winnable  ? unknown  x lost")
