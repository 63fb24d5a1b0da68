"""A mistake's story: what the move did, then one better move, and why."""

from typing import NamedTuple

from manche.words.facts import Message, counting, message, message_in

BURIED_BUILDER = message("You drew and buried {card}, which could go on {base}.")
BURIED_RISER = message("You drew and buried {card}, which could go up.")
BURIED_FILLER = message("You drew and buried {card}, which could take a space.")
BURIED_PLAYABLE = message("You drew and buried {card}, which could still be played.")
BURIED_PLACELESS = message("You drew and buried {card}, though a place could be made for it.")
DREW_WITH_WORK_LEFT = message("You drew while there was still work to do in the piles.")

PUT_UP = message("You put {card} up.")
UP_FOR_GOOD = message("You put {card} up, and a card that is up is out of play.")
TOO_SOON = message("You put {card} up, but {needy} needed it to lie on.")
TOO_SOON_LATER = message("You put {card} up, but {needy} would need it to lie on.")
TOO_SOON_TO_UNCOVER = message(
    "You put {card} up, but {needy} would need it in order to move off {base}."
)
TOO_SOON_FOR_RANK = message("You put {card} up, while {needy} still needed {rank:a} to lie on.")
TOOK_FOUNDATION = message("You put {card} up, and so took the foundation from its twin in {spot}.")
GAVE_PLACE_AWAY = counting(
    "You put {card} up, and so gave away a place for {rank:a}, with {count} still unseen."
)

PUT_IN_SPACE = message("You used up a space on {card}.")
FILLED_LAST_SPACE = message("You used up your only space on {card}.")
NEEDED_NO_SPACE = message("You used up a space on {card}, though it fitted on {base}.")
TOOK_SPACE = message("You gave {card} the space that {needy} needed.")
TOOK_SPACE_LATER = message("You gave {card} a space that {needy} would need.")

PUT_ON = message("You put {card} on {base}.")
COVERED = message("You put {card} on {base}, which then could take no other card.")
TOOK_PLACE = message("You put {card} on {base}, the place that {needy} needed.")
TOOK_PLACE_LATER = message("You put {card} on {base}, a place that {needy} would need.")
COVERED_RISER = message("You put {card} on {base}, which was ready to go up.")
COVERED_MOVER = message("You put {card} on {base}, which would have to move.")
BURIED_DEEPER = message("You put {card} on {base}, and so buried {low} deeper.")
USED_PLACE = counting(
    "You put {card} on {base}, and so used up a place for {rank:a}, with {count} still unseen."
)

EMPTIED = message("You moved {card}, the last card of {pile}.")
WRONG_OF_ITS_RANK = message(
    "You moved the wrong {rank}: without {card}, {pile} could not end with {rank:a} at the bottom."
)
LOST_A_START = message(
    "You took {card} from {pile}, which then could not end with {rank:a} at the bottom."
)
LOST_A_WAY_DOWN = message(
    "You took {card} from {pile}. Without it to build down from, that pile could not end with "
    "{rank:a} at the bottom."
)
EMPTIED_A_START = message(
    "You moved {card} and emptied {pile} for good, so it could not end with {rank:a} at the bottom."
)
NO_OTHER_PILE = message("No other pile could be spared for that.")
# Translators: {reason} is whole sentences. ":lower" takes away the first capital.
AFTER_THAT = message("After that, {reason:lower}")

# Translators: {move} is such as "a draw" or "the 7 of clubs to pile 3".
BETTER = message("Better: {move}.")
KEEPS_IN_PLAY = message("That keeps {card:short} in play.")
KEEPS_SPACE = message("That keeps the space for a card that needs it more.")
KEEPS_CLEAR = message("That keeps {base:short} clear.")
LEAVES_IN_PILE = message("That leaves {card} in {pile}.")
WINS = counting("It starts a win in {count} moves.")
WINS_AT_ONCE = message("It wins at once.")


class Point(NamedTuple):
    """What the better move makes possible."""

    builds: Message
    goes_up: Message
    takes_space: Message


NEXT = Point(
    message("Then {card} can go on {base}."),
    message("Then {card} can go up."),
    message("Then {card} can take a space."),
)
AHEAD = Point(
    counting("Its point lies {count} moves further on, where {card} goes on {base}."),
    counting("Its point lies {count} moves further on, where {card} goes up."),
    counting("Its point lies {count} moves further on, where {card} takes a space."),
)


class Gain(NamedTuple):
    """What the better line comes to, and beside the coach's line after the move that was made."""

    alone: Message
    against: Message


WASTE_CARDS = Gain(
    counting("In all, that line plays {count} waste cards before it draws."),
    counting("That line plays {count} waste cards. After your move, the coach finds only {other}."),
)
CARDS_UP = Gain(
    counting("In all, that line puts {count} cards up before it draws."),
    counting("That line puts {count} cards up. After your move, the coach finds only {other}."),
)

CHANCE = message_in("graph", "Chance of winning")
ACCURACY = message_in("graph", "Accuracy {accuracy:.0f}")
ACCURACY_AND_LUCK = message_in("graph", "Accuracy {accuracy:.0f}, luck {luck:+.0f}")
GRAPH = message_in("graph", "The chance of winning. {figures}")
# Translators: The start of the axis of moves.
DEAL = message_in("graph", "deal")
SEEING_ALL = message_in("graph", "Seeing every card:")
VERDICTS = {
    "winnable": message_in("graph", "winnable"),
    "unknown": message_in("graph", "unknown"),
    "unwinnable": message_in("graph", "unwinnable"),
}
