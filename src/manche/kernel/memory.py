"""The search's memory. `tools/build_kernel.py` writes out the parts that Python shares."""

from typing import Annotated, NamedTuple

from manche.kernel.cards import CARD_CODES
from manche.kernel.moves import FIRST_WASTE, SLOTS
from manche.kernel.structs import F32, F64, I8, I16, I32, I64, U8, U32

EMPTY_PILE, EMPTY_WASTE = 0, 1
SPACES_ANY, SPACES_WASTE, SPACES_NONE = 0, 1, 2
START, RESUME, CHOOSE, SCREEN, WEIGH, ROLL_OUT = 0, 1, 2, 3, 4, 5
RUNNING, WON, EXHAUSTED, FULL = 0, 1, 2, 3

MOST_CARDS = 104
MOST_MOVES = 1024  # from one state
MOST_CANDIDATES = 16
MOST_FUTURES = 128
MOST_WIDTH = 1 << 16
MOST_NEARBY = 1 << 13
LONGEST_LINE = 1 << 14
MOST_SCREENED = 1000
MARKS_A_ROOT = 16
RANK_CODES = 16
TWISTER_WORDS = 624
THINGS = 128  # cards and floors: see `board.py`
FEATURES, HIDDEN, PHASES = 3708, 32, 7


# What Python writes.


class Sizes:
    """The lengths of the arrays that follow the `Job`."""

    piles: I32
    states: I32  # the heap and `arrivals` have as many entries
    table: I32  # a power of two


class Request:
    task: I32
    nodes: I32  # for this call, or for each deal screened


class Rules:
    decks: I32
    ranks: I32
    piles: I32
    wastes: I32
    spaces: I32
    move_runs: bool
    move_buried: bool
    foundations: bool


class Opening:
    """The position to search from."""

    cards: Annotated[list[I8], MOST_CARDS]  # each slot's from the bottom, then the stock
    heights: Annotated[list[I8], SLOTS]
    tops: Annotated[list[I8], 8]  # of the foundations
    first_in_stock: I32
    stock_size: I32
    most_runs: I32  # in a win without foundations


class Costs:
    """`costs.py` says what each counts."""

    card: I32
    pile: I32
    low_base: I32
    low_card: I32
    fault: I32
    on_fault: I32
    uphill: I32
    high: I32
    over_lower: I32
    over_suit: I32
    waste: I32
    waste_low: I32
    waste_over_lower: I32
    waste_over_suit: I32
    misplaced: I32
    on_anchor: I32
    under_anchor: I32
    step: I32
    stock: I32
    # For a short win. `paid_moves.py` says what each counts.
    soon: I32
    covers_sooner: I32
    run_covers_sooner: I32
    over_sooner: I32
    covers_suit: I32
    waste_soon: I32
    waste_covers_sooner: I32
    waste_over_sooner: I32
    waste_covers_suit: I32


class Plan:
    """How to search. `solver/plans.py` explains the fields."""

    width: I32
    patience: I32
    alike: I32
    shortlist: I32
    learned: F32
    futures: I32
    horizon: I32
    sure_odds: F32
    prior: F32
    doubt: F32
    slack: F32
    under: I32
    sooner: Annotated[list[I64], CARD_CODES]


class Weighing:
    """How to imagine the rest of a game. `solver/weighing.py` explains the fields."""

    futures: I32
    draws: I32
    patience: I32
    shortlist: I32
    endgame_nodes: I32
    sure_odds: F32


class Network:
    """Whole numbers, in the units of `network.py`. A file of weights is these bytes."""

    rows: Annotated[list[list[I16]], FEATURES, HIDDEN]
    output: Annotated[list[list[I16]], PHASES, HIDDEN]


class Deals:
    """Numbered deals to screen."""

    low_pack: Annotated[list[I8], MOST_CARDS]  # unshuffled, for numbers below the Twister's
    high_pack: Annotated[list[I8], MOST_CARDS]
    count: I32
    numbers: Annotated[list[I64], MOST_SCREENED]


# What Python reads.


class Reply:
    outcome: I32
    nodes: I32
    states: I32  # how many are in use
    line_length: I32  # more than LONGEST_LINE if the line did not fit
    chance: F32


class LineMove:
    """A move as the engine has it."""

    source: U8
    target: U8
    count: U8
    place: U8  # of a buried card, from 1 at the bottom; else 0


# The search's own.


class Pile:
    """Each distinct pile is stored once, as a card on a shorter pile.

    So a pile is one number, equal numbers mean equal cards, and its cost is worked out once.
    """

    cards: I64  # the set of them
    twice: I64  # the set of those that are in it twice
    below: I32
    child: I32  # one pile that has this one below it
    sibling: I32  # the next pile with the same `below`
    cost: I32
    heads: I16  # the set of ranks that could end at its bottom; -1 if it is doomed
    card: I8
    height: I8
    run: I8
    in_waste: bool


class State:
    """`slots` and `drawn` are the whole key: the foundations hold whatever is nowhere else."""

    slots: Annotated[list[I32], SLOTS]
    homes: U32
    parent: I32
    depth: (
        U8  # moves since the last draw, or all paid moves for a short win, as far as a byte counts
    )
    uncovered: I8  # in a beam, the only slot that the next move may be from, or -1
    drawn: I8
    expanded: bool


class Census:
    """Counts by rank. Without foundations no card leaves, so they hold for the whole game."""

    present: I64
    anchors: I64  # those that can never move
    head_ranks: I64  # those that must start a run
    heads_needed: Annotated[list[I32], RANK_CODES]  # how many runs must start with each rank
    runs_needed: Annotated[list[I8], 1 << 14]  # the same, summed over each set


class Progress:
    nodes: I64
    pile_count: I64
    state_count: I64
    heap_count: I64
    winner: I64  # a state that is won, or 0
    table_mask: I64
    table_floor: I64  # the table has forgotten the states below this
    # A beam's.
    root_count: I64
    next_root: I64
    best_cost: I64
    idle_rounds: I64
    drawing: bool
    roots: Annotated[list[I32], MOST_WIDTH]
    # Of a search by layers.
    layer_start: I64
    layer_end: I64  # 0 while free moves still add to the layer
    next_state: I64


class Log:
    """The moves that `play` makes while it is on."""

    on: bool
    length: I64
    moves: Annotated[list[I32], LONGEST_LINE]


class Board:
    """See `board.py`."""

    under: Annotated[list[I8], THINGS]
    over: Annotated[list[I8], THINGS]
    in_waste: Annotated[list[I8], THINGS]
    homes: I64
    drawn: I64


class Tidying:
    start: Board
    goal: Board
    now: Board
    trial: Board
    effort: I64
    length: I64
    steps: Annotated[list[I32], LONGEST_LINE]


class Judging:
    """What the network last saw, and made of it."""

    hidden: Annotated[list[I16], HIDDEN]
    feature_count: I64
    features: Annotated[list[I16], 512]
    places: Annotated[list[list[I8]], CARD_CODES, 2]
    unseen: Annotated[list[I8], RANK_CODES]


class Kings:
    """The Kings that lie on other cards."""

    count: I64
    slots: Annotated[list[I8], 8]
    piles: Annotated[list[I32], 8]  # each with its King on top
    reachable: Annotated[list[I8], 1 << 8]  # for each set: whether just those could have gone up


class Race:
    """The candidates for a hint."""

    states: Annotated[list[I32], MOST_CANDIDATES]
    chances: Annotated[list[list[F64]], MOST_CANDIDATES, MOST_FUTURES]
    totals: Annotated[list[F64], MOST_CANDIDATES]


class Rollout:
    stock: Annotated[list[I8], MOST_CARDS]  # in the order that it will come
    size: I32
    drawn: I32
    rows: Annotated[list[list[I8]], SLOTS, MOST_CARDS + 1]  # each slot's cards, and then a 0
    order: Annotated[list[I8], SLOTS]


class Scratch:
    """Each buffer has one use, in the file named."""

    takers: Annotated[list[I16], RANK_CODES]  # choices
    moves: Annotated[list[I32], MOST_MOVES]  # choices
    lifted: Annotated[list[I8], MOST_CARDS]  # playing
    heads: Annotated[list[I16], FIRST_WASTE]  # anchors
    kings: Kings  # kings
    strings: Annotated[list[I64], FIRST_WASTE]  # bounds
    longest: Annotated[list[I64], FIRST_WASTE]  # bounds
    judging: Judging  # network
    race: Race  # lookahead
    rollout: Rollout  # rollouts
    places: Annotated[list[U8], 2 * CARD_CODES]  # weighing
    pack: Annotated[list[I8], MOST_CARDS]  # dealing
    unseeded: Annotated[list[I64], TWISTER_WORDS]  # dealing
    twister: Annotated[list[I64], TWISTER_WORDS]  # dealing
    traced: State  # trace
    chain: Annotated[list[I32], LONGEST_LINE]  # trace
    tidying: Tidying  # tidy
    nearby: Annotated[list[I64], MOST_NEARBY]  # beam
    shortlist: Annotated[list[I64], MOST_WIDTH]  # beam
    marks: Annotated[list[U8], MOST_WIDTH * MARKS_A_ROOT]  # beam


class Job:
    """Every part of the memory that has a fixed size."""

    network: Network  # first, so that its rows start on cache lines
    sizes: Sizes
    request: Request
    rules: Rules
    opening: Opening
    costs: Costs
    plan: Plan
    deals: Deals
    weighing: Weighing
    reply: Reply
    line: Annotated[list[LineMove], LONGEST_LINE]
    census: Census
    progress: Progress
    log: Log
    scratch: Scratch


class Search(NamedTuple):
    """What the functions of a search hand each other: the parts of a `Job`, and its arrays."""

    rules: Rules
    opening: Opening
    costs: Costs
    plan: Plan
    network: Network
    census: Census
    progress: Progress
    log: Log
    scratch: Scratch
    piles: list[Pile]
    states: list[State]
    table: list[int]
    heap: list[int]
    arrivals: list[int]  # the move that made each state
