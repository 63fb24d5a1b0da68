"""What the browser table's Python says: in its replies, and where it is started."""

from manche.words.facts import counting, message, message_in, plural, plural_in

# What a screen reader hears of the cards.
SPOT = plural_in("spot", "{Spot}, {count} card", "{Spot}, {count} cards")
PILE_IN_ORDER = plural_in(
    "spot", "{Spot}, {count} card, in order", "{Spot}, {count} cards, in order"
)
EMPTY_SPOT = message("{Spot}, empty")
DEAD_PILE = message("{Spot}, empty for good")
SUIT_FOUNDATION = message_in("spot", "{suit} foundation")
TOP_CARD = message("{card:bare}, top of {spot}")
# Translators: {count} cards lie on it.
COVERED_CARD = counting("{card:bare}, {spot}, under {count}")
DRAW = counting("Draw from the stock, {count} left")
LOOK_THROUGH = counting("{count} in {spot}: look through")
# Translators: Choose the form that "Can go to {spots}." needs, as in {spot:accusative}.
TARGET = message_in("target of a move", "{spot}")

WASTES = plural_in("heading", "The waste", "The wastes")
WASTE_SIZE = plural("{count} card, top first", "{count} cards, top first")
NO_CARDS = message("No cards")
ONE_OF_THE_WASTES = message_in("a waste and its size", "{Spot}: {size}")

DEAL = message_in("heading", "Deal {number:plain}")
LAID_OUT_DEAL = message_in("heading", "Laid-out deal")
DEAL_AND_KIND = message_in("heading", "{deal} · {kind}")
DAILY = message_in("kind of deal", "Daily")
PAST_GAME = message("Past game")
GAME_AND_DEAL = message_in("announcement", "{title}. {deal}.")
OFFERS = {
    "easy": message_in("grade", "Easy"),
    "medium": message_in("grade", "Medium"),
    "hard": message_in("grade", "Hard"),
    "daily": message("Deal of the day"),
    "any": message("Any deal"),
}
CONTINUE = plural("Continue, {count} move in", "Continue, {count} moves in")
DEAL_GAME = message_in("button", "Deal {title}")
OPEN_AS = message("Open as {title}")

HINT = message("Hint: {move}.")
NO_HINT = message("Hint: none.")
SHOWING = plural("Showing a win: {count} move to go", "Showing a win: {count} moves to go")
PUZZLE = message("Puzzle {number} of {total}")
REPLAY = message("Replay: {title}, {deal}")
MOMENT = message("Move {number} of {total}: {move}.")
MOVES = message_in("label", "Moves")
TIME = message_in("label", "Time")

CALENDAR_DAY = message_in("a day of the calendar, and whether it is won", "{day}: {mark}")
NOT_WON = message("Not won yet")
MOVES_CHART = plural(
    "Moves in the last game, with {won} won",
    "Moves in each of the last {count} games, of which {won} won",
)
ACCURACY_CHART = message("Accuracy, oldest first: {figures}")
NO_ACCURACY = message("Accuracy, oldest first: none yet")

# The captions of the pictures in "How to play".
BUILDS = message("{Low:a} goes on {high:a} of any suit.")
BUILDS_BURIED = message("{Low:a} goes on {high:a} of any suit, even from under other cards.")
BUILDS_WITH_RUN = message("{Low:a} goes on {high:a} of any suit, and takes its run along.")
SUITS_BUILT = message("Every suit built up from Ace to {top}.")
PILES_IN_RUNS = message("Every pile a run, going down.")
WHOLE_RUNS = message("Whole runs, from {top} down to Ace.")

NOT_IN_PROGRESS = message("No game of {title} is in progress.")
NOT_A_GAME = message("{text} does not describe a game.")
CUT_LINK = message("This link is cut short or changed: ask for it again, or for the game's record.")
TOO_LARGE = counting("A record may hold at most {count} bytes.")
BAD_FIELD = message("The request's field {name} cannot be {value}.")
NOT_JSON = message("The request must be a JSON object.")
FAILED = message("Manche failed: {cause}")
STORAGE_FULL = message("This browser's storage is full.")
STORAGE_REFUSED = message("This browser refuses to store anything for this site.")
STORAGE_LOST = message(
    "This browser has lost touch with its storage. To keep your latest moves, back up, "
    "reload the page, and restore that backup in Settings."
)

WRONG_ADDRESS = message("Open Manche at the address that it printed.")
NO_TOKEN = message("Scan the code that Manche printed, or type its address.")
FOREIGN_PAGE = message("Only Manche's own page may play here.")
# Translators: Leave the command "manche play" as it is.
NO_SCRIPTS = message("The table needs JavaScript. Without it, run: manche play")

SERVING = message("Manche is at {url}")
HOW_TO_STOP = message("Press Ctrl-C to stop. Every move is saved.")
BAD_PORT = message("Port {port:plain} cannot be used ({cause}). Port 0 picks a free one.")
NO_NETWORK = message("This machine is on no network, so no other device can join.")
INVITATION = message("On a phone or tablet on the same network, scan this or open")
OTHER_ADDRESS = message("If that does not answer, try {url}")
ANYONE_CAN_PLAY = message("Anyone who has that address can play your games.")
