"""What a move spoils, and what a better one gains."""

from manche.words.facts import counting, message, message_in, plural_in

# Translators: {harm} and {plan} are whole sentences. ":lower" takes away the first capital.
BETTER = message("{harm} Better: {plan:lower}")
BETTER_TO_DRAW = message("It is better to draw.")
LOSES = message("After this move the game is lost. {reason}")
GAINS = message("In all, before the next draw: {gains}.")
CARDS_UP = plural_in("gain", "{count} card put up", "{count} cards put up")
WASTE_CARDS = plural_in("gain", "{count} waste card played", "{count} waste cards played")
SPACES = plural_in("gain", "{count} space gained", "{count} spaces gained")

BURIES_BUILDER = message("Drawing buries {card}, which could go on {base} first.")
BURIES_RISER = message("Drawing buries {card}, which could go up first.")
BURIES_FILLER = message("Drawing buries {card}, which could take a space first.")
TOO_SOON = message("{Card} goes up too soon, as {needy} needs it to lie on.")
TOO_SOON_FOR_RANK = message("{Card} goes up too soon, as {needy} needs {rank:a} to lie on.")
TAKES_FOUNDATION = message("{Card} takes the foundation from {twin}.")
GIVES_PLACE_AWAY = counting(
    "Putting {card:short} up gives away a place for {rank:a}, with {count} still unseen."
)
WHOLE_PILE = message("Moving a whole pile into a space changes nothing.")
NEEDS_NO_SPACE = message("{Card} uses up a space, though it fits on {base}.")
TAKES_SPACE = message("{Card} takes the space that {needy} needs.")
FILLS_SPACE = message("{Card} uses up a space, which is worth more while it is empty.")
COULD_GO_UP = message("{Card} could go up, and here it only covers {base:short}.")
TAKES_PLACE = message("{Card} takes the place on {base:short} that {needy} needs.")
COVERS_RISER = message("{Card} covers {base}, which could go up.")
COVERS_MOVER = message("{Card} covers {base}, which needs to move.")
BURIES_DEEPER = message("{Card} buries {low} deeper.")
SPOILS_SPACE = message("{Card} lands on {pile}, which could be emptied.")
LOSES_PILE = message("This empties {pile} for good, and a run from {head} needs it.")
IDLES = message("{Card} only goes from one {rank} to another.")
USES_PLACE = counting("{Card} uses up {base}, a place for {rank:a}, with {count} still unseen.")

CHANCE = message_in("graph", "Chance of winning")
ACCURACY = message_in("graph", "Accuracy {accuracy:.0f}")
ACCURACY_AND_LUCK = message_in("graph", "Accuracy {accuracy:.0f}, luck {luck:+.0%}")
GRAPH = message_in("graph", "The chance of winning. {figures}")
# Translators: The start of the axis of moves.
DEAL = message_in("graph", "deal")
SEEING_ALL = message_in("graph", "Seeing every card:")
VERDICTS = {
    "winnable": message_in("graph", "winnable"),
    "unknown": message_in("graph", "unknown"),
    "unwinnable": message_in("graph", "unwinnable"),
}
