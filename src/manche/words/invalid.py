"""What is wrong with a card, a deal number, a set of rules or a position."""

from manche.words.facts import counting, message, plural

CARD = message("{text} is not a card: write a rank and a suit, like 7H or 10S.")
DEAL_NUMBER = message("{text} is not a deal number: give a whole number from 1 to 10^20 - 1.")
TAKES_POSITION = message("{name} takes a Position, not {text}.")
TAKES_NO_VIEW = message("{name} takes a Position, not a View: sample() makes one from it.")
MOVE = message(
    'A Move has text for its source and target, and whole numbers, like Move("3", "5", 2), not '
    "{text}."
)
GAME = message("There is no game called {text}. {advice}")

# Translators: In the messages on rules, leave in English each field (name, wastes, goal, spaces
# and those with an underscore) and each value (true, false, and whatever follows an = sign).
NAME = message("name must be text of 1 to {limit} characters, not {text}.")
NAME_CHARACTERS = message("name cannot hold control characters, outer spaces or a lone #: {text}.")
NUMBER = message("{field} must be a whole number from {low} to {high}, not {text}.")
SWITCH = message("{field} must be true or false, not {text}.")
CHOICE = message("{field} cannot be {text}. {advice}")
WASTES = message("wastes need foundations: with goal = {goal}, set wastes = 0.")
DEAL_TO_FOUNDATIONS = message("deal_to_foundations needs foundations, but goal = {goal}.")
OUT_OF_PLAY = counting(
    "foundations need every card, but only {count} of {pack} are dealt and with wastes = 0 the "
    "rest are out of play."
)
BURIED_WITH_FOUNDATIONS = message("move_buried cannot go with foundations.")
BURIED_WITH_RUNS = message("move_buried cannot go with move_runs: set one of them to false.")
NEEDS_A_WASTE = message("{field} needs a waste, but wastes = 0.")

# Translators: "tableau" is a key in a file, and stays in English. So does {key}.
POSITION = message('A position is a mapping with a "tableau".')
KEY = message("A position has no {key}. {advice}")
PILES = message("{key} must be a list of piles.")
PILE = message("Each pile of {key} must be a list of cards.")
CARDS = message("{key} must be a list of cards.")
PILE_COUNT = counting("{game} has {count} piles, not {given}.")
WASTE_COUNT = plural(
    "{game} has {count} waste, not {given}.", "{game} has {count} wastes, not {given}."
)
FOUNDATION_COUNT = counting(
    "There are {count} foundations of {suit}, but {game} has {decks} for each suit."
)
RANK = message("{game} has no {card:bare}: its top rank is {rank}.")
SECOND_COPY = message("There is a second {card:bare}, but the pack has only one.")
THIRD_COPY = message("There is a third {card:bare}, but the pack has only two.")
NO_CARDS = message("The position has no cards.")
MISSING = message("Cards are missing: {cards}.")
MANY_MISSING = counting("Cards are missing: {cards} and {count} more.")
