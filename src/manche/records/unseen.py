"""The cards that a printed table counts but does not show, worked out from its deal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count

from manche.engine.cards import SUITS, Card
from manche.engine.deals import deal
from manche.engine.errors import PositionError, counted
from manche.engine.moves import WASTE_SPOTS, spot_name
from manche.engine.rules import Rules

_MOST_STEPS = 20_000
_Areas = dict[str, list[Card]]


def with_unseen(
    rules: Rules, shown: _Areas, unseen: Mapping[str, int], seen: list[Card], number: int | None
) -> _Areas:
    """The areas in full, if only one way fits. Otherwise says what is missing."""
    pack = {Card(r, s): rules.decks for s in SUITS for r in range(1, rules.ranks + 1)}
    left = Counter(pack) - Counter(seen)
    if not set(unseen) <= {"stock", *WASTE_SPOTS[rules.wastes]}:
        raise _missing(unseen, "")
    if left.total() != sum(unseen.values()):
        raise PositionError(
            f"The table hides {counted(sum(unseen.values()), 'card')}, but {left.total()} of "
            f"{rules.title}'s are not on it"
        )
    if len(left) == 1:
        cards = list(left)
        return shown | {area: cards * size + shown[area] for area, size in unseen.items()}
    if number is None:
        raise _missing(unseen, ", and has no deal number")
    stock = list(deal(rules, number).stock)
    opening = [card for waste in deal(rules, number).wastes for card in waste]
    size = unseen.get("stock", len(shown.get("stock", [])))
    cut = max(len(stock) - size, 0)
    if "stock" in unseen:
        shown = shown | {"stock": stock[cut:]}
        left.subtract(stock[cut:])
    ways = _Wastes(rules, opening + stock[:cut], shown, unseen).ways(left)
    if len(ways) > 1:
        wastes = {area: size for area, size in unseen.items() if area != "stock"}
        raise _missing(wastes, f", and deal {number} does not settle their order")
    if not ways or size > len(stock):
        raise PositionError(f"The cards on this table do not fit deal {number} of {rules.title}")
    return shown | ways[0]


def _missing(unseen: Mapping[str, int], cause: str) -> PositionError:
    hidden = " and ".join(
        f"{counted(size, 'card')} of {'the stock' if area == 'stock' else spot_name(area)}"
        for area, size in unseen.items()
    )
    keys = " and ".join(f'"{area}:"' for area in unseen)
    return PositionError(
        f"The table hides {hidden}{cause}. Add {keys} with all the cards, or use the game's "
        'record, from "manche export"'
    )


class _Wastes:
    """A waste keeps the order of its draws, so the only doubt is which of two twins has left."""

    def __init__(
        self, rules: Rules, drawn: list[Card], shown: _Areas, unseen: Mapping[str, int]
    ) -> None:
        self._spots, self._drawn = WASTE_SPOTS[rules.wastes], drawn
        self._shown = {spot: shown.get(spot, []) for spot in self._spots}
        self._sizes = {spot: len(self._shown[spot]) + unseen.get(spot, 0) for spot in self._spots}
        self._steps = count()

    def ways(self, left: Counter[Card]) -> list[_Areas]:
        """None, the only one, or two of them. A search that runs out of steps gives two."""
        wanted = left.copy()
        wanted.update(card for cards in self._shown.values() for card in cards)
        ways: list[_Areas] = []
        if min(left.values()) >= 0 and wanted <= Counter(self._drawn):
            for way in self._search(len(self._drawn), wanted, {spot: [] for spot in self._spots}):
                ways += [way] * (way not in ways)
                if len(ways) > 1:
                    break
        return ways if next(self._steps) <= _MOST_STEPS else [{}, {}]

    def _search(self, drawn: int, wanted: Counter[Card], wastes: _Areas) -> Iterator[_Areas]:
        """From the last card drawn to the first, each is either still there or has been played."""
        if not drawn:
            yield wastes
        if not drawn or next(self._steps) > _MOST_STEPS:
            return
        card, spot = self._drawn[drawn - 1], self._spots[(drawn - 1) % len(self._spots)]
        waste, shown = wastes[spot], self._shown[spot]
        fits = len(waste) >= len(shown) or shown[-1 - len(waste)] == card
        if wanted[card] and fits and len(waste) < self._sizes[spot]:
            wanted[card] -= 1
            yield from self._search(drawn - 1, wanted, wastes | {spot: [card, *waste]})
            wanted[card] += 1
        if wanted[card] <= self._drawn[: drawn - 1].count(card):
            yield from self._search(drawn - 1, wanted, wastes)
