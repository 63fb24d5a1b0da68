"""A small learned judge of games with foundations: the log-odds that fair play wins."""

from manche.kernel.features import list_features
from manche.kernel.intrinsics import sum_rows
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import HIDDEN, PHASES, Search, State

# Weights are 16-bit whole numbers, which are summed eight at a time. Each scale below stands for 1.
ROW_UNIT, OUTPUT_UNIT = 512, 8192
LEAK = 8  # a unit below zero counts so many times less
_SUREST = 40.0  # log-odds


@inlined
def phase(search: Search, state: State) -> int:
    return min(PHASES - 1, (search.opening.stock_size - state.drawn + 13) // 14)


@compiled
def judge(search: Search, state: State) -> float:
    """Leaves the features in `scratch.judging`, for training."""
    judging = search.scratch.judging
    judging.feature_count = list_features(search, state)
    sum_rows(judging.hidden, search.network.rows, judging.features, judging.feature_count)
    output = search.network.output[phase(search, state)]
    total = 0
    for unit in range(HIDDEN):
        total += output[unit] * max(judging.hidden[unit] * LEAK, judging.hidden[unit])
    return total / (ROW_UNIT * OUTPUT_UNIT * LEAK)


@compiled
def as_chance(odds: float) -> float:
    """1 / (1 + e ** -odds) in plain arithmetic, which gives the same answer on every device."""
    small = -max(-_SUREST, min(odds, _SUREST)) / 2**8
    power = 1.0
    for term in range(8, 0, -1):
        power = 1 + power * small / term
    for _ in range(8):
        power *= power
    return 1 / (1 + power)
