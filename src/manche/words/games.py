"""The games on offer, and their rules."""

from manche.words.facts import counting, message, message_in, plural

TAGLINES = {
    "dieppe": message("Two decks, one pass through the stock, and runs that move together."),
    "dieppe-classic": message("The traditional deal: cards go up as they are dealt."),
    "dover": message("Twenty-four cards, all in view. Sort every pile into a run."),
    "dover-full": message("The whole pack, into four King-to-Ace runs."),
    "dover-puzzle": message("Top cards only: short and hard."),
    "dover-classic": message("The two-deck game that other programs call Dover."),
    "dover-strict": message("Deal and goal both as given: no deal can be won."),
}
# Translators: In these, "it" is one game.
_QUARTER_HOUR = message("It takes about a quarter of an hour.")
DURATIONS = {
    "dieppe": _QUARTER_HOUR,
    "dieppe-classic": _QUARTER_HOUR,
    "dover": message("It takes a few minutes."),
    "dover-full": message("It takes five to ten minutes."),
    "dover-puzzle": message("Each try takes a few minutes."),
    "dover-classic": _QUARTER_HOUR,
}
HOUSE_RULES = message("House rules: {fields}.")
# Translators: How hard a deal is.
GRADES = {
    "easy": message_in("grade", "easy"),
    "medium": message_in("grade", "medium"),
    "hard": message_in("grade", "hard"),
}

GOAL = message_in("rules", "Goal")
FOUNDATIONS_GOAL = counting(
    "Move all {count} cards to the {foundations} foundations, each built up in suit from Ace to "
    "{top}."
)
RUNS_GOAL = message(
    "Make every pile one unbroken descending run, in any suits. Empty piles are fine."
)
WHOLE_RUNS_GOAL = message(
    "Make every pile a whole run from {top} down to Ace, in any suits, or empty."
)
IN_ORDER = message("A pile that is in order has a mark above it.")

DEAL = message_in("rules", "Deal")
DECKS = plural("One deck: {cards}.", "Two decks: {cards}.")
SHORT_DECKS = plural(
    "One deck, Ace to {top} only: {cards}.", "Two decks, Ace to {top} only: {cards}."
)
DEALT_EVENLY = counting("Cards are dealt face up, {depth} to each of {count} piles.")
DEALT_UNEVENLY = counting("Cards are dealt face up, across {count} piles, while they last.")
DEALT_TO_FOUNDATIONS = message(
    "During the deal, a card that fits a foundation goes straight there."
)
REST_IS_STOCK = message("The rest form the stock, face down.")
STOCK = plural(
    "The other card forms the stock, face down.", "The other {count} form the stock, face down."
)
OUT_OF_PLAY = plural("The other card is out of play.", "The other {count} are out of play.")
OPENING_DRAW = message("The deal ends with one draw.")

MOVES = message_in("rules", "Moves")
BUILDING = message(
    "A card goes on the top card of another pile if it is one rank lower, in any suit: "
    "{low:a} on {high:a}. Nothing goes on an Ace."
)
RUNS_MOVE = message("A descending run, or any top part of one, moves as a unit.")
BURIED_MOVE = message("One card moves at a time. It may be any card of a pile: the pile closes up.")
TOPS_MOVE = message("One card moves at a time, and only from the top of a pile.")
RUNS_FILL_SPACES = message("Any card or run may fill an empty pile.")
SPACES = {
    "any": message("Any card may fill an empty pile."),
    "waste": message("Only a waste card may fill an empty pile."),
    "none": message("An empty pile stays empty."),
}
DRAWING = plural(
    "A draw turns one card from the stock onto the waste. There is no redeal.",
    "A draw turns one card from the stock onto each of the {count} wastes. There is no redeal.",
)
WASTE_PLAYS = message("Only a waste's top card plays, but you may look through it.")
GOING_UP = message("A top card goes to a foundation when it is next in its suit, and stays there.")

END = message_in("rules", "End")
PLAY_GOES_ON = message("Play goes on after the stock runs out.")
LOST = message("The game is lost when it is not won and no move is left.")
TIPS = message_in("rules", "How to win")
WARNING = message_in("rules", "Warning")
NEVER_WON = message("No deal can be won. {reason}")
