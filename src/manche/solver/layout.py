"""The memory of kernel.wasm. `tools/build_kernel.py` writes this file."""

from manche.solver.blocks import Block

# Of the kernel's source and the module together.
DIGEST = "869f26522285c2a77602ecac3b266cb631b35f5fbfbb1d3bd498f2b8f0954a40"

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
FULL = 3
MOST_MOVES = 1024
MOST_WIDTH = 65536
LONGEST_LINE = 16384
MOST_SCREENED = 1000
JOB_BYTES = 2680960
PILE_BYTES = 40
STATE_BYTES = 64
CELL_BYTES = 8

JOB_ADDRESS = 131072
NETWORK_ADDRESS = 131072
LINE_ADDRESS = 615120

SIZES = Block(
    606592,
    piles="i",
    states="i",
    table="i",
    heap="i",
)
REQUEST = Block(
    606608,
    task="i",
    nodes="i",
)
RULES = Block(
    606616,
    decks="i",
    ranks="i",
    piles="i",
    wastes="i",
    spaces="i",
    move_runs="?",
    move_buried="?",
    foundations="?",
    whole_runs="?",
)
OPENING = Block(
    606640,
    cards="104s",
    heights="13s",
    tops="8s",
    first_in_stock="3xi",
    stock_size="i",
)
COSTS = Block(
    606776,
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
)
PLAN = Block(
    606852,
    width="i",
    patience="i",
    alike="i",
    shortlist="i",
    learned="f",
    futures="i",
    horizon="i",
    sure_odds="f",
)
DEALS = Block(
    606888,
    low_pack="104s",
    high_pack="104s",
    count="i",
    numbers="4x8000s",
)
REPLY = Block(
    615104,
    outcome="i",
    nodes="i",
    states="i",
    line_length="i",
)
