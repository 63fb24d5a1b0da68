"""The searches for a short win. Their costs come from `tools/tune_short_wins.py`."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, cycle
from struct import pack

from manche.engine.cards import SUITS, Card
from manche.engine.moves import PILE_INDEX, Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver import addresses, encoding
from manche.solver.plans import Costs, Plan

MOST_PAID = 255  # the most that the kernel can count
_CHARGES = (1.0, 1.15, 1.3)
_DRAWS_A_RANK = 4  # how much later a card goes up for being one higher, at a guess
Weights = Mapping[str, int]  # costs, and with foundations the beam's other settings

# fmt: off
RUNS: Weights = {
    "step": 130, "card": 17, "pile": 19, "low_base": 3, "fault": 33, "uphill": 11, "high": -2,
    "on_fault": 6, "over_lower": 5, "over_suit": 4, "waste": 36, "waste_low": 15,
    "waste_over_suit": 51, "covers_sooner": 20, "run_covers_sooner": 4, "over_sooner": 4,
    "covers_suit": 9, "waste_soon": 2, "waste_covers_sooner": 25, "waste_over_sooner": -2,
    "waste_covers_suit": 1, "low_card": 2, "patience": 2, "alike": 2,
}
SINGLES: Weights = {
    "step": 130, "card": 75, "low_card": -2, "pile": 52, "low_base": -1, "fault": 35, "uphill": 7,
    "high": -7, "on_fault": 9, "over_lower": 35, "over_suit": 26, "waste": 36, "waste_low": 11,
    "waste_over_lower": 10, "waste_over_suit": 16, "covers_sooner": 8, "run_covers_sooner": 1,
    "over_sooner": 3, "covers_suit": 8, "waste_soon": 1, "waste_covers_sooner": 8,
    "waste_over_sooner": 1, "waste_covers_suit": 16, "learned": 970, "patience": 3, "alike": 2,
}
SHORT_PILES: Weights = {
    "step": 30, "fault": 13, "uphill": 4, "misplaced": 5, "on_anchor": 6, "over_lower": 3,
    "pile": -1, "high": -1, "under_anchor": 2,
}
LONG_PILES: Weights = {
    "step": 20, "fault": 6, "uphill": 3, "high": -1, "misplaced": 6, "on_anchor": 12,
    "under_anchor": 14, "over_lower": -1, "pile": 3, "card": 1,
}
# fmt: on


def paid(moves: Sequence[Move]) -> int:
    """The moves onto piles. Only these count, as every win makes the same number of the rest."""
    return sum(move.target in PILE_INDEX for move in moves)


def weights_for(rules: Rules) -> Weights:
    if rules.has_foundations:
        return RUNS if rules.move_runs else SINGLES
    return LONG_PILES if rules.goal == "king-to-ace" else SHORT_PILES


def beams(rules: Rules) -> Iterator[tuple[Weights, int]]:
    """Ever wider. One that charges more for a move finds a shorter win, if it finds one at all."""
    weights, width = weights_for(rules), 8
    for charge in cycle(_CHARGES):
        if width > addresses.MOST_WIDTH // 2:  # its short list must fit too
            return
        yield {**weights, "step": round(weights["step"] * charge)}, width
        width += width // 2


def beam_plan(weights: Weights, width: int, under: int, sooner: bytes) -> Plan:
    costs = {name: weight for name, weight in weights.items() if name in addresses.COSTS.names}
    learned = max(weights.get("learned", 0), 0)
    return Plan(
        costs,
        width,
        patience=max(weights.get("patience", 1), 1),
        alike=max(weights.get("alike", 1), 1),
        shortlist=2 * width if learned else 0,
        learned=learned,
        under=min(under, MOST_PAID),
        sooner=sooner,
    )


def proof_share(position: Position) -> float:
    """How many nodes the proof gets for each of a beam's. With many cards it seldom finishes."""
    cards = len(position.stock) + sum(map(len, (*position.tableau, *position.wastes)))
    return 4 if cards <= 32 else 0.02


def proof_plan(rules: Rules, under: int) -> Plan:
    """Its costs never exceed what a win must still pay."""
    costs: Costs = {"step": 1}
    if not rules.has_foundations:
        # A run may carry many cards, but mends only one break in the order.
        costs = {**costs, "fault" if rules.move_runs else "misplaced": 1}
    return Plan(costs, under=under)


def sooner_cards(position: Position) -> bytes:
    """For each card, the set of cards that should go up before it, given the stock's order."""
    rules = position.rules
    if not rules.has_foundations:
        return b""
    arrivals: defaultdict[Card, list[int]] = defaultdict(list)
    for draws, card in enumerate(position.stock, 1):
        arrivals[card].append(draws)
    due: dict[Card, float] = {}
    for suit in SUITS:
        cards = [Card(rank, suit) for rank in range(1, rules.ranks + 1)]
        # A copy that is not in the stock has come already.
        copies = [([0] * rules.decks + arrivals[card])[-rules.decks :] for card in cards]
        ready = zip(*(accumulate(times, max) for times in zip(*copies, strict=True)), strict=True)
        due |= {
            c: sum(times) + _DRAWS_A_RANK * c.rank for c, times in zip(cards, ready, strict=True)
        }
    sets, sooner = [0] * (len(SUITS) * addresses.SUIT_STEP), 0
    for code in encoding.card_bytes(rules, sorted(due, key=due.__getitem__)):
        sets[code], sooner = sooner, sooner | 1 << code
    return pack(f"<{len(sets)}Q", *sets)
