"""A game in progress: its opening, its moves, the coach's answers and its ending."""

from manche.words.facts import counting, message, message_in, plural

# Translators: A deal is one shuffle of the cards.
DEAL = message_in("deal", "deal {number:plain}")
LAID_OUT = message_in("deal", "laid-out deal")
DAYS_DEAL = message_in("deal", "the deal of {day}")
DAILY = message_in("deal", "daily, {day}")
DEAL_OF_THE_DAY = message_in("deal", "deal of the day, {day}")
# Translators: In these, {game} is such as "Dieppe, deal 12".
DEALT = message_in("a new game", "{game}.")
IMPORTED = plural("Imported {game}, with {count} move.", "Imported {game}, with {count} moves.")
CONTINUING = message("Continuing {game}, from just after move {move}.")
CONTINUING_FROM_DEAL = message("Continuing {game}, from the deal.")
DOES_NOT_COUNT = message("It is already won, so this play does not count.")
COUNTS_AS_HELPED = message("A win will count as helped.")
RESUMING = message("Resuming your game.")
DAILY_WAITS = message("Today's deal is waiting.")
GRADED_DAILY_WAITS = message("Today's deal ({grade}) is waiting.")
RESTARTED = message("Back to the deal.")

GIVE_UP = message("Give up the game in progress?")
START_AGAIN = message("Start this deal again?")
# Translators: Such as "Your game of Dieppe (deal 12, 40 moves)".
WILL_BE_LOST = message(
    "Your game of {game} ({figures}) will count as a loss. You can continue it from past games."
)
WILL_BE_KEPT = message("Your game of {game} ({figures}) will be kept under past games.")
IS_LOST = message("Your game of {game} ({figures}) counts as a loss.")
IS_KEPT = message("Your game of {game} ({figures}) is kept under past games.")
# Translators: Leave "continue" and the command in English.
GET_IT_BACK = message('To get it back, type "continue {number:plain}" in manche play --plain.')
YES_GIVE_UP = message_in("answer", "Give up")
YES_RESTART = message_in("answer", "Restart")
KEEP_PLAYING = message_in("answer", "Keep playing")

# Translators: A move in full, such as "6 of hearts from pile 3 to the 7 of clubs on pile 5".
CARD_MOVE = message_in("move", "{card:bare} from {source} to {target}")
RUN_MOVE = counting("{card:bare} and {count} more from {source} to {target}")
CARD_ON_PILE = message_in("target", "{card} on {pile}")
EMPTY_PILE = message_in("target", "empty {pile}")
DRAW = message_in("move", "Draw {cards}")
DRAW_UNSEEN = message_in("move", "Draw from the stock")
TYPED_MOVE = message_in("move", "{move} [{notation}]")
MOVED = {
    "played": message_in("a move was made", "{move}."),
    "corrected": message("Instead: {move}."),
    "undone": message("Took back: {move}."),
    "redone": message("Played again: {move}."),
}
MOVED_AS_TYPED = {
    "played": message("{notation}: {move}."),
    "corrected": message("Instead {notation}: {move}."),
    "undone": message("Took back {notation}: {move}."),
    "redone": message("Played again {notation}: {move}."),
}
WENT_UP = message("To the foundations: {cards:bare}.")
# Translators: In Dover, a pile is in order when it is one descending run.
NOW_IN_ORDER = message("{Pile} is now in order.")
# Translators: The player drew a new card over this one. The stock is gone through only once.
DREW_PAST = message(
    "There is no second pass through the stock. You drew past {card}, which could have been played."
)
UNDECIDED = message("{Card} may still be needed: choose where it goes.")
UNSEEN = plural("Not yet seen: {count} card, by suit", "Not yet seen: {count} cards, by suit")

WAITS = {
    "deal": message("Looking for a deal that can be won..."),
    "hint": message("Thinking of a hint..."),
    "outlook": message("Looking for a win..."),
    "win": message("Looking for a short win..."),
    "review": message("Going over the game..."),
}
HINT = message("Hint: {move}. {reason}")
HINT_TO_DRAW = message("Hint: {reason}")
NO_HINT = message("No hint. {reason}")
CHANCE = message("Your chance of winning: {chance}.")
ROUGH_CHANCE = message("Your chance of winning: roughly {chance}.")
DOOMED = message("This game can no longer be won. {reason}")
NEXT = message("Next: {move}. {reason}")
NEXT_DRAW = message("Next: {reason}")
NOT_YOUR_WIN = message("If the solver finishes the game, it is not your win.")

ENDINGS = {
    "won": message("The game is won."),
    "lost": message("The game is lost: no moves are left."),
    "stuck": message("Only back-and-forth moves remain: this position cannot be won."),
}
SOLVERS_WIN = message("The game is won. The solver played it out, so it is not your win.")
# Translators: {figures} is a list, such as "92 moves in 4:07, with help, your best time".
WON = message("The game is won. {figures}.")
MOVES_IN_TIME = plural("{count} move in {time}", "{count} moves in {time}")
WITH_HELP = message_in("a win", "with help")
BEST_TIME = message_in("a win", "your best time")
PLAQUES = {
    "won": message_in("heading", "You won"),
    "shown": message_in("heading", "That is how it is won"),
    "": message_in("heading", "The game is won"),
}
DAILY_WON = message("The deal of the day, {day}.")
DAILY_WON_LATE = message("The deal of the day, {day}, won on another day.")
DAY_STREAK = message("Day streak: {days}.")
# Translators: Par is the number of moves to beat, as in golf.
PAR_PROVED = message("Par is {par}, and no shorter win is possible.")
PAR_KNOWN = message("Par is {par}, the shortest win known.")
PAR_MATCHED = message("Par is {par}, and you have matched it.")
PAR_BEATEN = message("Par is {par}, and you have beaten it.")
SHARED_GAME = message_in("a shared result", "Manche: {game}")
SHARED_WIN = message_in("a shared result", "Won in {figures}")
SHARED_HELPED_WIN = message_in("a shared result", "Won with help in {figures}")
MOVES_AND_PAR = plural("{count} move (par {par})", "{count} moves (par {par})")
ACCURACY = message_in("a shared result", "accuracy {accuracy:.0f}")

NO_GAME = message("No game is on the table.")
NO_SUCH_CARD = message("There is no such card at {spot}.")
NOWHERE_TO_GO = message("{Card} has nowhere to go.")
NOTHING_TO_UNDO = message("There is nothing to undo.")
NOTHING_TO_REDO = message("There is nothing to redo.")
TOO_LONG = counting(
    "A game can have {count} moves, the most that a record holds: undo, restart or deal again."
)
NO_SUCH_MOVE = plural(
    "This game has {count} move, so none numbered {move:plain}.",
    "This game has {count} moves, so none numbered {move:plain}.",
)
NO_WIN_TO_SHOW = message("There is no win to show. {reason}")
SHOWING_BEGAN_HERE = message("This is where the solver took over.")
NOT_SHOWING = message("No win is being shown.")
NOT_A_DEAL = message("{text} is not a deal number or a kind of deal. {advice}")
NOT_A_DATE = message("{text} is not a date from 2000 to 2999: write it like 2026-12-24.")
