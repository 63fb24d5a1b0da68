"""The memory of kernel.wasm. `tools/build_kernel.py` writes this file."""

from manche.solver.blocks import Block

# Of the kernel's source and the module together.
DIGEST = "626be07b7c0821b95909c48e7f0e854bb0020081ffab1c259c152efa14bc86c0"

SUIT_STEP = 16
FIRST_WASTE = 10
SLOTS = 13
HOME = 14
STOCK = 15
SPACES_ANY = 0
SPACES_WASTE = 1
SPACES_NONE = 2
START = 0
RESUME = 1
CHOOSE = 2
SCREEN = 3
RUNNING = 0
WON = 1
EXHAUSTED = 2
WEIGH = 4
ROLL_OUT = 5
FULL = 3
MOST_MOVES = 1024
MOST_WIDTH = 65536
LONGEST_LINE = 16384
MOST_SCREENED = 1000
JOB_BYTES = 2462144
PILE_BYTES = 40
BYTES_A_STATE = 76
CELL_BYTES = 8

JOB_ADDRESS = 131072
NETWORK_ADDRESS = 131072
LINE_ADDRESS = 377948

SIZES = Block(
    368832,
    piles="i",
    states="i",
    table="i",
)
REQUEST = Block(
    368844,
    task="i",
    nodes="i",
)
RULES = Block(
    368852,
    decks="i",
    ranks="i",
    piles="i",
    wastes="i",
    spaces="i",
    move_runs="?",
    move_buried="?",
    foundations="?",
)
OPENING = Block(
    368876,
    cards="104s",
    heights="13s",
    tops="8s",
    first_in_stock="3xi",
    stock_size="i",
    most_runs="i",
)
COSTS = Block(
    369016,
    card="i",
    pile="i",
    low_base="i",
    low_card="i",
    fault="i",
    on_fault="i",
    uphill="i",
    high="i",
    over_lower="i",
    over_suit="i",
    waste="i",
    waste_low="i",
    waste_over_lower="i",
    waste_over_suit="i",
    misplaced="i",
    on_anchor="i",
    under_anchor="i",
    step="i",
    stock="i",
    soon="i",
    covers_sooner="i",
    run_covers_sooner="i",
    over_sooner="i",
    covers_suit="i",
    waste_soon="i",
    waste_covers_sooner="i",
    waste_over_sooner="i",
    waste_covers_suit="i",
)
PLAN = Block(
    369128,
    width="i",
    patience="i",
    alike="i",
    shortlist="i",
    learned="f",
    futures="i",
    horizon="i",
    sure_odds="f",
    prior="f",
    doubt="f",
    slack="f",
    under="i",
    sooner="512s",
)
DEALS = Block(
    369688,
    low_pack="104s",
    high_pack="104s",
    count="i",
    numbers="4x8000s",
)
WEIGHING = Block(
    377904,
    futures="i",
    draws="i",
    patience="i",
    shortlist="i",
    endgame_nodes="i",
    sure_odds="f",
)
REPLY = Block(
    377928,
    outcome="i",
    nodes="i",
    states="i",
    line_length="i",
    chance="f",
)
