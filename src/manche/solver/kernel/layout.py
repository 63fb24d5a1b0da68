"""The search's memory: how piles, states, moves and the job in hand are laid out.

A card is `suit * 16 + rank`. Without foundations suits do not matter, and every suit is 0.
"""

from typing import Any, NamedTuple

import numpy as np

# One element of a structured array. Compiled code reads its fields as attributes.
Record = Any
Array = Any

# A state's slots are ten piles and three wastes. Moves name these, and two more.
FIRST_WASTE, SLOTS = 10, 13
HOME, STOCK = 14, 15
EMPTY_PILE, EMPTY_WASTE = 0, 1
SPACES_ANY, SPACES_WASTE, SPACES_NONE = 0, 1, 2
SEARCH, CHOOSE, SCREEN = 0, 1, 2
RUNNING, WON, EXHAUSTED, FULL = 0, 1, 2, 3

MOST_MOVES = 1024
MOST_CANDIDATES = 16
MOST_WIDTH = 1 << 16
MOST_NEARBY = 1 << 13
MOST_LOGGED = 1 << 14
HIDDEN = 32

# Each distinct pile is stored once, as a card on a shorter pile, with all that is worth knowing
# about it. So a pile is one number, and equal numbers mean equal cards.
PILE = np.dtype(
    [
        ("cards", "i8"),  # a bit for each card in it
        ("twice", "i8"),  # and for each that is in it twice
        ("below", "i4"),
        ("child", "i4"),  # one pile that has this one below it
        ("sibling", "i4"),  # the next pile with the same `below`
        ("cost", "i4"),
        ("heads", "i2"),  # a bit for each rank that could end at its bottom; -1 if it is doomed
        ("card", "i1"),
        ("height", "i1"),
        ("run", "i1"),
        ("in_waste", "?"),
    ],
    align=True,
)

# `slots` and `drawn` are the whole key: the foundations hold whatever is nowhere else.
STATE = np.dtype(
    [
        ("slots", "i4", (SLOTS,)),
        ("homes", "u4"),  # a byte a suit: the lower foundation's rank, then the higher's
        ("parent", "i4"),
        ("depth", "u1"),  # moves since the last draw, as far as a byte counts
        ("uncovered", "i1"),  # in a beam, the only slot that the next move may be from, or -1
        ("drawn", "i1"),
        ("expanded", "?"),
    ],
    align=True,
)

COSTS = np.dtype(
    [
        (name, "i4")
        for name in (
            *("card", "pile", "low_base", "fault", "over_lower", "over_suit", "step", "stock"),
            *("waste", "waste_low", "waste_over_lower", "waste_over_suit"),
            *("misplaced", "on_anchor", "under_anchor", "uphill", "high", "on_fault", "low_card"),
        )
    ],
    align=True,
)

# For tidying a line, each card has a number of its own, and so has the floor of each slot.
FLOORS = 104
BOARD = np.dtype(
    [
        ("under", "i1", (128,)),
        ("over", "i1", (128,)),
        ("in_waste", "i1", (128,)),
        ("homes", "u4"),
        ("drawn", "i4"),
    ],
    align=True,
)

JOB = np.dtype(
    [
        # The rules, and the cards.
        *[(name, "i8") for name in ("decks", "ranks", "piles", "wastes", "spaces", "stock_size")],
        *[(name, "?") for name in ("move_runs", "move_buried", "foundations")],
        ("stock", "i1", (104,)),
        ("opening", "i1", (SLOTS, 105)),  # each slot's cards from the bottom, then a 0
        ("opening_homes", "u4"),
        # Without foundations: the ranks in play, and how many runs must start with each.
        *[(name, "i8") for name in ("present", "anchors", "head_ranks", "most_runs")],
        ("heads_needed", "i8", (16,)),
        ("runs_needed", "i1", (1 << 14,)),  # the same, summed over each set of ranks
        # How to search.
        ("costs", COSTS),
        ("pack", "i1", (2, 104)),  # unshuffled, for low deal numbers and for high ones
        ("dealt", "i8"),
        *[
            (name, "i8")
            for name in ("width", "patience", "alike", "shortlist", "futures", "horizon")
        ],
        ("learned", "f4"),  # the weight of the network's opinion
        ("sure_odds", "f4"),
        # Progress.
        *[(name, "i8") for name in ("nodes", "pile_count", "state_count", "heap_count", "winner")],
        *[(name, "i8") for name in ("table_mask", "table_floor", "root_count", "next_root")],
        *[(name, "i8") for name in ("best_cost", "idle_rounds", "logged")],
        *[(name, "?") for name in ("drawing", "logging")],
        # Scratch.
        ("moves", "i4", (MOST_MOVES,)),
        ("lifted", "i1", (104,)),
        ("takers", "i2", (16,)),
        ("places", "i1", (64, 2)),
        ("unseen", "i1", (16,)),
        ("features", "i2", (512,)),
        ("feature_count", "i8"),
        ("hidden", "f4", (HIDDEN,)),
        ("candidates", "i4", (MOST_CANDIDATES,)),
        ("chances", "f8", (MOST_CANDIDATES,)),
        ("boards", BOARD, (4,)),
        ("faces", "i1", (128,)),
        *[(name, "i8") for name in ("first_in_stock", "effort")],
        ("twister", "i8", (2, 624)),
        ("nearby", "i8", (MOST_NEARBY,)),
        ("log", "i4", (MOST_LOGGED,)),
        ("roots", "i4", (MOST_WIDTH,)),
        ("marks", "u1", (MOST_WIDTH * 16,)),
    ],
    align=True,
)


class Space(NamedTuple):
    """All the memory of one search. `jobs` and `networks` have one element each."""

    jobs: Array
    networks: Array
    piles: Array
    states: Array
    table: Array
    heap: Array
