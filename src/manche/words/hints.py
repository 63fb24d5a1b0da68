"""Why a move is good. To "put up" a card, or for it to "go up", is to play it to a foundation."""

from typing import NamedTuple

from manche.words.facts import Message, counting, message, message_in

IN_SPOT = message_in("card", "{card} in {spot}")
FROM_SPOT = message_in("card", "{card} from {spot}")
# Translators: A card together with the descending cards that lie on it.
RUN = message_in("cards", "{card:short}'s run")


class Digging(NamedTuple):
    """One way to take cards off a pile, with each thing that it may be for."""

    free_ace: Message
    free: Message
    uncover: Message
    make_space: Message
    empty: Message
    empty_for_waste: Message


# Translators: {cards} is such as "the 9", "the 9 and the 8's run" or "4 cards". A space is an
# empty pile.
MOVE = Digging(
    message("Move {cards} to free {freed}."),
    message("Move {cards} to free {freed} for its foundation."),
    message("Move {cards} to uncover {base}, so that {next} can go on it."),
    message("Move {cards} to make a space for {next}."),
    message("Move {cards} to leave {pile} empty, as a space takes any card."),
    message("Move {cards} to leave {pile} empty, as a space takes any card from a waste."),
)
# Translators: To "play" a card is to move it from the waste.
PLAY = Digging(
    message("Play {cards} to free {freed}."),
    message("Play {cards} to free {freed} for its foundation."),
    message("Play {cards} to uncover {base}, so that {next} can go on it."),
    message("Play {cards} to make a space for {next}."),
    message("Play {cards} to leave {pile} empty, as a space takes any card."),
    message("Play {cards} to leave {pile} empty, as a space takes any card from a waste."),
)
# Translators: To "put up" a card, or for it to "go up", is to play it to a foundation.
PUT_UP = Digging(
    message("Put {card:short} up to free {freed}."),
    message("Put {card:short} up to free {freed} for its foundation."),
    message("Put {card:short} up to uncover {base}, so that {next} can go on it."),
    message("Put {card:short} up to make a space for {next}."),
    message("Put {card:short} up to leave {pile} empty, as a space takes any card."),
    message("Put {card:short} up to leave {pile} empty, as a space takes any card from a waste."),
)
PUT_UP_AND_MOVE = Digging(
    message("Put {card:short} up and move {cards} to free {freed}."),
    message("Put {card:short} up and move {cards} to free {freed} for its foundation."),
    message("Put {card:short} up and move {cards} to uncover {base}, so that {next} can go on it."),
    message("Put {card:short} up and move {cards} to make a space for {next}."),
    message(
        "Put {card:short} up and move {cards} to leave {pile} empty, as a space takes any card."
    ),
    message(
        "Put {card:short} up and move {cards} to leave {pile} empty, as a space takes any card "
        "from a waste."
    ),
)
SPACE_IS_NEEDED = message("{Pile} is a space too, but {card} needs that one.")
SPACE_STAYS_FREE = message("The space in {pile} then stays free.")
FREES = message("That frees {card}.")
HELPS_TO_FREE = message("That helps to free {card}.")
EMPTIES = message("That empties {pile}.")
HELPS_TO_EMPTY = message("That helps to empty {pile}.")
TOWARDS_A_WIN = message("That is on the way to a win.")

GATHER = message("Move {cards} to gather the cards into fewer runs.")
UNCOVER = message("Move {cards} to uncover {top}.")
UNCOVER_READY = message("Move {cards} to uncover {top}, which is ready to go up.")
UNCOVER_FOR = message("Move {cards} to uncover {top}, ready for {waiting}.")
# Translators: {count} is how many cards of that rank are still in the stock.
UNCOVER_PLACE = counting(
    "Move {cards} to uncover {top}, a place for {rank:a}, with {count} still unseen."
)
UNBLOCK = message("Move {cards} to unblock {low}, as low cards go up first.")
DIG_TOWARDS = message("Move {cards} to dig towards {low}, as low cards go up first.")
LEAVE_IN_ORDER = message("Move {cards} to leave {pile} in order, with no card in it blocked.")
LEAVE_ONE = message("Move {cards} to leave only {top} in {pile}, which is nearly a space.")

SAVE_THE_SPACE = message(
    "Build {card:short} on {base:short}, and save the space for {under} under it."
)
PLAY_AS_BASE = message("Play {card:short}, so that {next} can go on it.")
PLAY_TO_REACH = message("Play {card:short} to reach {under} under it, which will have a place too.")
KING_TO_SPACE = message("Give the space to {card:short}, which can lie on no other card.")


class FromWaste(NamedTuple):
    """A waste card goes on another card, or into a space, for each of these reasons."""

    blocks: Message
    has_place: Message
    has_and_makes_place: Message
    before_draw: Message
    before_draw_makes_place: Message


ONTO_A_CARD = FromWaste(
    message("Play {card:short}, as it blocks {low}."),
    message("Play {card:short} while it has a place."),
    message("Play {card:short} while it has a place, and it makes a place for {rank:a}."),
    message("Play {card:short} before the next draw buries it."),
    message("Play {card:short} before the next draw buries it, and it makes a place for {rank:a}."),
)
INTO_A_SPACE = FromWaste(
    message("Give the space to {card:short}, as it blocks {low}."),
    message("Give the space to {card:short} while it has a place."),
    message(
        "Give the space to {card:short} while it has a place, and it makes a place for {rank:a}."
    ),
    message("Give the space to {card:short} before the next draw buries it."),
    message(
        "Give the space to {card:short} before the next draw buries it, and it makes a place for "
        "{rank:a}."
    ),
)

LAST_CARD = message("That is the last card, and it wins the game.")
ALL_GO_UP = counting("Nothing is in the way now, so the last {count} cards all go up.")
UP_FOR_FOLLOWERS = counting("Put {card:short} up, so that {followers} can follow.")
UP_AT_ONCE = message("Put {card:short} up at once, as nothing can be built on it.")
UP_UNNEEDED = message("Put {card:short} up: no {rank} needs it to lie on, as they can all go up.")
UP_BEFORE_DRAW = message("Put {card:short} up before the next draw buries it.")
UP_AS_IT_BLOCKS = message("Put {card:short} up, as it blocks {low}.")
UP_WITH_SPARE = message("Put {card:short} up, as {spare} can take {rank:a} instead.")
UP_FOR_WAITING = message("Put {card:short} up to open the way for {waiting}.")
UP_FOR_UNSEEN = counting("Put {card:short} up to be ready for {next:a}, with {count} still unseen.")
UP_TO_COMPLETE = message("Put {card:short} up to complete its foundation.")


class Keeping(NamedTuple):
    """A card could go up, but stays for each of these reasons."""

    for_card: Message
    for_twin: Message
    for_unseen_twin: Message
    as_place: Message


# Translators: To keep a card "down" is to leave it in its pile, though it could go up.
KEEP_IN_PILE = Keeping(
    message("Draw, but keep {card} down, as {needy} needs {rank:a} to lie on."),
    message("Draw, but keep {card} down, and save its foundation for {twin}."),
    message("Draw, but keep {card} down, and save its foundation for its unseen twin."),
    counting("Draw, but keep {card} down as a place for {rank:a}, with {count} still unseen."),
)
# Translators: To keep a card "back" is to leave it in the waste, though it could go up.
KEEP_IN_WASTE = Keeping(
    message("Draw, but keep {card} back, as {needy} needs {rank:a} to lie on."),
    message("Draw, but keep {card} back, and save its foundation for {twin}."),
    message("Draw, but keep {card} back, and save its foundation for its unseen twin."),
    counting("Draw, but keep {card} back as a place for {rank:a}, with {count} still unseen."),
)
CLOSE_CHOICE = message("Draw, though {card} could go up. It is a close choice.")
UP_LATER = message("Draw, as {card} can just as well go up later.")
WOULD_BURY = message("Draw, as playing {card:short} would bury {low} deeper.")
KEEP_CLEAR = message(
    "Draw, and keep {base} clear, as {card:short} would have to come off it again."
)
SPACE_READY = message("Draw, with a space ready for whatever comes.")
HIGH_CARD_WAITS = message("Draw, and save the space. A card as high as {card:short} can wait.")
SPACE_FOR_ANOTHER = message(
    "Draw, and save the space for a card that needs it more than {card:short}."
)
DRAW = message("Draw.")
NOTHING_TAKES = message("Nothing takes {card:short}, so draw.")
NO_WASTE_CARD = message("No waste card can be played, so draw.")
SOME_FIT = counting("There is a place for {fitting} of the {count} unseen cards.")
NONE_FIT = counting("There is a place for none of the {count} unseen cards.")
LAST_FITS = message("There is a place for the last unseen card.")
LAST_DOES_NOT_FIT = message("There is no place for the last unseen card.")

ALL_IN_ORDER = message("That leaves every pile in order, and wins the game.")
BRING_OUT = message("Bring {card:short} out on top, so that {next} can go on it.")
LAY_FIRST = message("Lay {card:short} in this run first, so that {next} can follow it there.")
LEAVES_ORDER = message("Taking {cards} away leaves {pile} in order.")
UNDER_KING = message("{Anchor} can never move, so {card:short} has to come out from under it.")
UNDER_ANCHOR = message(
    "With no {rank} dealt, {anchor} can never move, so {card:short} has to come out from under it."
)
CLOSE_UP = message("Take {card:short} out, and {under:short} and {over:short} close up in order.")
NO_RUN_HERE = message("No run will start in {pile}, so {card:short} needs a place in another.")
NO_PLACE_IN_RUN = message(
    "{Pile} will start with {head}, and that run has no place for {card:short}."
)
STAYS = message("The run in {pile} needs {rank:a}, and {card:short} can stay there for good.")
PARK = message("Park {card:short} here, out of the way, until its own run is ready for it.")
