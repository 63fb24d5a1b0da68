"""The cards that a printed table counts but does not show, worked out from its deal."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count

from manche.engine.cards import Card
from manche.engine.deals import deal, unshuffled_pack
from manche.engine.errors import PositionError, quoted
from manche.engine.moves import WASTE_SPOTS
from manche.engine.rules import Rules
from manche.words import Message, all_of, names, reading, sentences

_MOST_STEPS = 20_000
_SPOTS = {"stock": "d", "foundations": "f"}
_Areas = dict[str, list[Card]]


def with_unseen(
    rules: Rules, shown: _Areas, unseen: Mapping[str, int], seen: list[Card], number: int | None
) -> _Areas:
    """The areas in full, if only one way fits. Otherwise says what is missing."""
    left = Counter(unshuffled_pack(rules, 1)) - Counter(seen)
    if not set(unseen) <= {"stock", *WASTE_SPOTS[rules.wastes]}:
        raise _missing(unseen, reading.HIDDEN)
    if (absent := left.total()) != (hidden := sum(unseen.values())):
        raise PositionError(reading.HIDDEN_COUNT(count=hidden, absent=absent, game=rules))
    if len(left) == 1:
        cards = list(left)
        return shown | {area: cards * size + shown[area] for area, size in unseen.items()}
    if number is None:
        raise _missing(unseen, reading.HIDDEN_WITH_NO_DEAL)
    dealt = deal(rules, number)
    stock = list(dealt.stock)
    size = unseen.get("stock", len(shown.get("stock", [])))
    cut = max(len(stock) - size, 0)
    if "stock" in unseen:
        shown = shown | {"stock": stock[cut:]}
        left.subtract(stock[cut:])
    wastes = {spot: shown.get(spot, []) for spot in WASTE_SPOTS[rules.wastes]}
    ways = _ways([*chain(*dealt.wastes), *stock[:cut]], wastes, unseen, left)
    if len(ways) > 1:
        raise _missing({w: unseen[w] for w in wastes if w in unseen}, reading.HIDDEN_IN_DOUBT)
    if not ways or size > len(stock):
        raise PositionError(reading.OTHER_DEAL(deal=number, game=rules))
    return shown | ways[0]


def _missing(unseen: Mapping[str, int], fault: Message) -> PositionError:
    spots = {area: names.spot(_SPOTS.get(area, area)) for area in unseen}
    cards = all_of(reading.CARDS_OF(count=size, spot=spots[area]) for area, size in unseen.items())
    keys = all_of(quoted(f"{area}:") for area in unseen)
    return PositionError(sentences(fault(cards=cards), reading.ADD_HIDDEN(keys=keys)))


def _ways(
    drawn: list[Card], shown: _Areas, unseen: Mapping[str, int], left: Counter[Card]
) -> list[_Areas]:
    """How the `shown` wastes can lie: no way, one, or two. A search that runs out gives two.

    A waste keeps the order of its draws, so the only doubt is which of two twins has left it.
    """
    spots, steps = list(shown), count()
    wanted = Counter([*left.elements(), *chain(*shown.values())])

    def search(draws: int, wastes: _Areas) -> Iterator[_Areas]:
        """From the last card drawn to the first, each is either still there or has been played."""
        if not draws:
            yield wastes
        if not draws or next(steps) > _MOST_STEPS:
            return
        card, spot = drawn[draws - 1], spots[(draws - 1) % len(spots)]
        below = len(wastes[spot]) - len(shown[spot])  # how far beneath the cards that show
        fits = shown[spot][-below - 1] == card if below < 0 else below < unseen.get(spot, 0)
        if wanted[card] and fits:
            wanted[card] -= 1
            yield from search(draws - 1, wastes | {spot: [card, *wastes[spot]]})
            wanted[card] += 1
        if wanted[card] <= drawn[: draws - 1].count(card):
            yield from search(draws - 1, wastes)

    ways: list[_Areas] = []
    if min(left.values()) >= 0 and wanted <= Counter(drawn):
        for way in search(len(drawn), {spot: [] for spot in spots}):
            if ways and way != ways[0]:
                return [ways[0], way]
            ways = [way]
    return ways if next(steps) <= _MOST_STEPS else [{}, {}]
