"""Whether a game can be won, and the proof when it cannot."""

from manche.words.facts import counting, message, message_in, plural, plural_in

WIN = plural("A win in {count} move.", "A win in {count} moves.")
SHORTEST_WIN = plural(
    "A win in {count} move, and none is shorter.", "A win in {count} moves, and none is shorter."
)
NO_MOVES = message("No moves are left.")
ALL_LINES_TRIED = message("Every line of play was tried, and none wins.")
ALL_WAYS_TRIED = message("Every way to play on was tried, and none wins.")
# Translators: A node is one position that the solver looks at.
NODE_LIMIT = message("The node limit was reached.")
TIME_LIMIT = message("The time limit was reached.")
MEMORY_LIMIT = message("The memory limit was reached.")
NO_MEMORY = message("The system has less memory to give than the limit.")
SOLVER_NOT_STARTED = message("The solver could not be started: {cause}.")
SOLVER_FAILED = message("The solver failed: {cause}")
KERNEL_FAILED = message(
    "The solver failed: {cause}. If installing Manche again does not help, this is a bug."
)
KERNEL_UNREAD = message(
    "The solver failed: {file} could not be read ({cause}). Install Manche again."
)
KERNEL_DAMAGED = message("The solver failed: kernel.wasm is damaged. Install Manche again.")
OLD_BROWSER = message("The solver failed: kernel.wasm is damaged, or this browser is too old.")
MISCOMPUTES = message(
    "This browser gets the solver's sums wrong, so it can give no hints, verdicts or reviews. "
    "Update it, or the device's system. You can still play."
)
NO_HOST = message("The solver needs a 64-bit Python with wasmtime, which did not load ({cause}).")
BROWSER_REFUSED_MEMORY = message("The browser refused the solver its memory.")
SYSTEM_REFUSED_MEMORY = message(
    "The system refused the solver its memory, or the address space that it reserves."
)
BAD_LIMIT = message("{name} must be a number, zero or more, not {text}.")
BAD_WHOLE_LIMIT = message("{name} must be a whole number, zero or more, not {text}.")

TOO_FEW_CARDS = counting(
    "There are too few cards: {count} cannot make whole runs of {length}, {top} down to Ace."
)
SCARCE_RANK = counting("Each of {count} runs needs {rank:a}, and the table has {held}.")
ANCHOR = message(
    "{Card} has no card to move onto, so the cards under it in {pile} can never be put in order."
)
TWO_ANCHORS = message("{Card} and {other} share {pile}, and neither has a card to move onto.")
# Translators: Such as "There are three 7s and only one 8 for them to lie on, so two must...".
OUTNUMBERED = plural(
    "There are {cards} and only {bases} for them to lie on, so {spare} must end up at the bottom "
    "of a pile.",
    "There are {cards} and only {bases} for them to lie on, so {spare} must each end up at the "
    "bottom of a pile.",
)
BASES = plural_in("cards", "{number} {rank}", "{number} {rank:plural}")
WITHOUT_BASES = plural(
    "{Cards} will be left with no card to lie on, so it must end up at the bottom of a pile.",
    "{Cards} will be left with no card to lie on, so each must end up at the bottom of a pile.",
)
TOO_FEW_PILES = plural(
    "That takes {needed} piles, and there is only {count}.",
    "That takes {needed} piles, and there are only {count}.",
)
# Translators: Such a card may be at the bottom of another pile now, but one that cannot be sorted.
NO_PILE_FOR = message("No pile can ever be in order with {rank:a} at the bottom.")
NO_PILE_FOR_ANY = message("No pile can ever be in order with one of them at the bottom.")
FEW_PILES_FOR = plural(
    "Only pile {piles} can ever be in order with {rank:a} at the bottom.",
    "Only piles {piles} can ever be in order with {rank:a} at the bottom.",
)
FEW_PILES_FOR_ANY = plural(
    "Only pile {piles} can ever be in order with one of them at the bottom.",
    "Only piles {piles} can ever be in order with one of them at the bottom.",
)
BOTH_TWINS = message_in("cards", "both {rank:plural} of {suit}")
STUCK_KINGS = counting(
    "{Kings} can only move to a foundation, but {cards}, underneath, must go up first."
)
# Translators: This and the next are items of {ranks} in "The {ranks} cannot be put in order".
WHOLE_RANK = message_in("ranks", "{rank:plural}")
RANKS_DOWN_TO = message_in("ranks", "{high:plural} down to {low:plural}")
PART_LOST = message(
    "The {ranks} cannot be put in order, even with all the other cards out of the way."
)
PART_CRAMPED = plural(
    "The {ranks} cannot be put in order in the {count} pile left for them, even with all the "
    "other cards out of the way.",
    "The {ranks} cannot be put in order in the {count} piles left for them, even with all the "
    "other cards out of the way.",
)
LOCKED_IN = message(
    "A foundation needs {card}, but {blocker} lies over it in {spot} and has nowhere to go."
)
OUT_OF_ORDER = message("{Card} cannot stay on {under} in {spot}, and neither has a place to go.")

DEAL_LOST = message("This deal cannot be won. {reason}")
GAME_LOST = message("This game cannot be won. {reason}")
NO_WIN_FOUND = message("The coach found no win from here, and does not know if there is one.")
NO_GRADES = message("{game} has no graded deals: only the built-in games do.")
DEALT_UNDECIDED = message("No winnable deal was found in time. This one may not be winnable.")
DEALT_LOST = message("No winnable deal was found in time. This one cannot be won.")

# Translators: Answers to "Can I still win?"
ANSWERS = {
    "winnable": message_in("answer", "Yes"),
    "unwinnable": message_in("answer", "No"),
    "unknown": message_in("answer", "Unknown"),
}
OUTLOOKS = {
    "winnable": message("Yes: this game can still be won."),
    "unwinnable": message("No: this game cannot be won."),
    "unknown": message("Unknown: the solver found neither a win nor a proof that there is none."),
}
SAW_THE_STOCK = message("(The solver looked at the stock.)")

WON = message("The game was won.")
NOTHING_LOST = message("Nothing is lost. The game can still be won.")
NEVER_WINNABLE = message("This deal was never winnable. {reason}")
PROVED_LOST = message("It is proved lost after move {move}. {reason}")
NEVER_KNOWN = message("It is not known whether this deal was ever winnable.")
# Translators: {played} is a move, such as "a draw" or "the 7 of clubs to pile 3".
LOSING_MOVE = message("Move {move} ({played}) lost the game. {reason}")
LAST_WINNABLE = message("The game was last known to be winnable after move {move}.")
WINNABLE_AT_DEAL = message("The game was last known to be winnable at the deal.")
