"""Why a move cannot be read, or is not legal."""

from manche.words.facts import message, plural

NOT_A_MOVE = message("{text} is not a move: write d to draw, or FROM-TO, like 3-5, w-f or 6H-7S.")
AMBIGUOUS = message("{text} could mean {moves}: say which.")
WHICH_CARD = message("Several cards fit {spot}. Up and Down choose which, and Enter moves it.")
NOT_ON_TABLE = message("{Card} is not on the table.")
HEADS_NO_RUN = message("{Card} does not head a run of {length}.")
NOT_ON_TOP = message("{Card} is not on top of a pile (a foundation is f).")

ALREADY_WON = message("The game is already won.")
STOCK_TO_WASTE = message("Cards from the stock go only to the waste.")
NO_REDEAL = message("The stock is empty, and there is no redeal.")
# Translators: {game} is a name, such as Dieppe or Dover Classic.
NO_STOCK = message("{game} has no stock.")
NO_FOUNDATIONS = message("{game} has no foundations.")
NO_WASTE = message("{game} has no waste.")
FROM_FOUNDATION = message("Nothing leaves a foundation.")
ONTO_STOCK = message("Nothing moves onto the stock.")
ONTO_WASTE = message("Nothing moves onto a waste.")
NO_SUCH_WASTE = message("There is no waste {spot}: {game} has {wastes}.")
NO_SUCH_PILE = message("There is no pile {spot}: the piles are 1 to {last}.")
EMPTY = message("{Spot} is empty.")
SAME_PILE = message("A card must move to another pile.")

TOP_OF_WASTE = message("Only the top card of a waste plays.")
NO_CARDS = message("A move takes at least one card.")
ONE_AT_A_TIME = message("In {game} cards move one at a time.")
NOT_ALONE = message("In {game} a covered card cannot leave its pile alone.")
# Translators: In the notation, a buried card's place is a number after its pile, as in 4.2-7.
TOP_HAS_NO_PLACE = message("A top card is written without its place.")
PILE_HEIGHT = plural("{Pile} has {count} card.", "{Pile} has {count} cards.")
COVERED = message("{Card} is covered: in {game} only a pile's top card moves.")
NOT_A_RUN = message("{Card} is covered: only a descending run moves together.")
UP_ONE_AT_A_TIME = message("Cards go to a foundation one at a time.")

ACE_FIRST = message("A foundation starts with an Ace, not {card}.")
NO_ACE_OF_SUIT = message("Foundations are built in suit, and no {ace:bare} has gone up.")
UP_ONLY_ON = message("On a foundation {card} goes only on {below}.")
STAYS_EMPTY = message("In {game} an empty pile stays empty.")
SPACE_FOR_WASTE = message("In {game} only a waste card fills an empty pile.")
NOTHING_ON = message("Nothing goes on {card}.")
ONLY_RANK = message("Only {rank:a} goes on {card}.")
