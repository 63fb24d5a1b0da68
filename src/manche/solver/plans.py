"""Which searches to try, in what order, and with what costs.

Costs only order a search. They come from `tools/tune_costs.py`, and `kernel/costs.py` says what
each one counts.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver import addresses

Costs = Mapping[str, int]

# fmt: off
RUNS: Costs = {
    "card": 40, "pile": 55, "low_base": 7, "fault": 32, "uphill": 14, "high": -2, "on_fault": 6,
    "over_lower": 6, "over_suit": 4, "waste": 400, "waste_low": 7, "waste_over_suit": 24,
    "stock": 400, "step": 1,
}
SINGLES: Costs = {
    "card": 40, "low_card": -3, "pile": 130, "low_base": 5, "fault": 40, "uphill": 16, "high": -2,
    "on_fault": 11, "over_lower": 190, "over_suit": 30, "waste": 30, "waste_low": 21,
    "waste_over_lower": 1, "waste_over_suit": 8, "stock": 200, "step": 1,
}
SHORT_PILES: Costs = {
    "fault": 14, "uphill": 10, "misplaced": 35, "on_anchor": 10, "over_lower": 7, "card": -15,
    "pile": -5, "step": 2,
}
LONG_PILES: Costs = {
    "fault": 8, "uphill": 9, "high": 3, "misplaced": 14, "on_anchor": 14, "under_anchor": 3,
    "over_lower": 6, "pile": 4,
}
# fmt: on

UNLIMITED = 2**62
TRUST = 6000.0  # the cost that one unit of the network's log-odds is worth
_WIDEST = addresses.MOST_WIDTH // 4  # its short list must fit too


@dataclass(frozen=True)
class Plan:
    """How to search. With a `width` it is a beam; without, the complete search."""

    costs: Costs = field(default_factory=dict)
    width: int = 0
    patience: int = 0  # expansions without gain before the search around a root stops
    alike: int = 1  # how many roots may have the same wastes and foundations
    shortlist: int = 0  # how many states the network chooses the roots from
    learned: float = TRUST
    # For a hint: shuffles of the unseen cards to try, draws to play of each, and the log-odds
    # above which that is not worth doing.
    futures: int = 0
    horizon: int = 0
    sure_odds: float = 0.0
    prior: float = 0.0  # how many shuffles the network's own judgement counts for
    # A candidate leaves the race when the square of its lag is `doubt` times that lag's variance.
    # The lag has `slack` times the risk of losing added, so that near ties end too.
    doubt: float = 0.0
    slack: float = 0.0
    network: str = ""  # a file in `networks`, if not the solver's for these rules
    # For a short win: it must make fewer moves onto piles than this, which is at most 255.
    under: int = 0
    sooner: bytes = b""  # for each card, the set of those that can go up before it

    @cached_property
    def cost_bytes(self) -> bytes:
        return addresses.COSTS.pack(**dict.fromkeys(addresses.COSTS.names, 0) | dict(self.costs))

    @cached_property
    def plan_bytes(self) -> bytes:
        return addresses.PLAN.pack(**vars(self))


def _diving(costs: Costs) -> Costs:
    """Costs that reward depth, so the search moves on where many states cost the same."""
    return {**costs, "step": -15}


BREADTH_FIRST = Plan({"step": 1})
DEPTH_FIRST = Plan()  # of equal costs, the latest state comes first
PART_PLAN = Plan(_diving(SHORT_PILES))


@dataclass(frozen=True, slots=True)
class Attempt:
    """A fresh search, and then `proof_nodes` more of the one complete search that runs on."""

    plan: Plan
    nodes: int = UNLIMITED
    proof_nodes: int = 0
    part_nodes: int = 0  # for each of `parts`, before the proof


# These decide most deals, so they are made once.
_FIRST_WITH_RUNS = Attempt(Plan(RUNS, 1, 4), proof_nodes=300)
_FIRST_WITH_SINGLES = Attempt(Plan(SINGLES, 1, 16), proof_nodes=300)


def costs_for(rules: Rules) -> Costs:
    if rules.has_foundations:
        return RUNS if rules.move_runs else SINGLES
    return LONG_PILES if rules.goal == "king-to-ace" else SHORT_PILES


def attempts(position: Position) -> Iterator[Attempt]:
    """From the quickest to the most thorough. After the last, only the complete search is left."""
    return _building(position) if position.rules.has_foundations else _sorting(position)


def _building(position: Position) -> Iterator[Attempt]:
    costs = costs_for(position.rules)
    patience = 4 if position.rules.move_runs else 16
    yield _FIRST_WITH_RUNS if position.rules.move_runs else _FIRST_WITH_SINGLES
    # While the stock is long a proof is seldom within reach, so the beams get most of the time.
    short_stock = len(position.stock) <= 24
    proof_share = 4000 if short_stock else 400
    width = 3
    while width < _WIDEST:
        plan = Plan(costs, width, patience, alike=2, shortlist=4 * width)
        yield Attempt(plan, proof_nodes=proof_share * width)
        if width == 27 and short_stock and position.rules.move_runs:
            # By now the costs may be what hides the win. Every move of such a game makes progress,
            # so a line found without them is not long.
            yield Attempt(DEPTH_FIRST, 100_000)
        width *= 3


def _sorting(position: Position) -> Iterator[Attempt]:
    if not position.rules.move_buried:
        yield Attempt(BREADTH_FIRST, 200_000)
    usual = costs_for(position.rules)
    other = SHORT_PILES if usual is LONG_PILES else LONG_PILES
    width = 128
    while width <= _WIDEST:
        nodes = 30 * width
        yield Attempt(Plan(_diving(usual)), nodes, proof_nodes=nodes, part_nodes=nodes)
        yield Attempt(Plan(_diving(other)), nodes)
        yield Attempt(Plan(usual, width, 1))
        yield Attempt(Plan(other, width, 1), proof_nodes=4 * nodes)
        width *= 4


def shorter_plans(rules: Rules) -> Iterator[tuple[Plan, int]]:
    """Searches that may find a shorter win than the first one found, with their nodes."""
    if not rules.has_foundations and rules.move_buried:
        yield Plan({**costs_for(rules), "step": 12}, 64, 1), 100_000


# fmt: off
_FAIR_WITH_RUNS = Plan(
    RUNS, 3, 200, alike=16, shortlist=96, futures=32, horizon=2, sure_odds=6,
    prior=4, doubt=2, slack=0.05, network="fair-runs",
)
_FAIR_WITH_SINGLES = Plan(
    SINGLES, 5, 2000, alike=4, shortlist=200, futures=32, horizon=1, sure_odds=4,
    prior=4, doubt=2, slack=0.02, network="fair-singles",
)
# fmt: on


def fair_plan(rules: Rules) -> Plan:
    """How the coach picks the position to draw from."""
    if rules.move_runs:
        return _FAIR_WITH_RUNS
    return _FAIR_WITH_SINGLES
