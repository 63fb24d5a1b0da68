"""Reading a laid-out position, and checking that the cards could lie that way."""

from collections import Counter
from collections.abc import Mapping

from manche.engine.cards import SUIT_NAMES, SUITS, Card, Pile, rank_name, read_card
from manche.engine.errors import PositionError, quoted, suggestion
from manche.engine.rules import Rules

_KEYS = ("tableau", "wastes", "stock", "foundations")
_MISSING_SHOWN = 12


def read_layout(
    rules: Rules, data: object
) -> tuple[tuple[Pile, ...], tuple[Pile, ...], Pile, Pile]:
    """The tableau, wastes, stock and foundations in a position's dict form."""
    if not isinstance(data, Mapping) or "tableau" not in data:
        raise PositionError('A position is a mapping with a "tableau"')
    for key in data:
        if key not in _KEYS:
            raise PositionError(f"A position has no {quoted(key)}. {suggestion(str(key), _KEYS)}")
    tableau = _piles(data["tableau"], "tableau")
    wastes = _piles(data.get("wastes", [[]] * rules.wastes), "wastes")
    stock = _cards(data.get("stock", []), "stock")
    foundations = tuple(sorted(_cards(data.get("foundations", []), "foundations"), key=str))
    _check_areas(rules, len(tableau), len(wastes), stock, foundations)
    loose = [card for pile in (*tableau, *wastes, stock) for card in pile]
    built = [Card(rank, top.suit) for top in foundations for rank in range(1, top.rank + 1)]
    _check_cards(rules, Counter(loose + built))
    return tableau, wastes, stock, foundations


def _piles(value: object, key: str) -> tuple[Pile, ...]:
    if not isinstance(value, list | tuple):
        raise PositionError(f"{key} must be a list of piles")
    return tuple(_cards(pile, f"Each pile of {key}") for pile in value)


def _cards(value: object, what: str) -> Pile:
    if not isinstance(value, list | tuple) or isinstance(value, Card):
        raise PositionError(f"{what} must be a list of cards")
    return tuple(map(read_card, value))


def _check_areas(rules: Rules, piles: int, wastes: int, stock: Pile, foundations: Pile) -> None:
    if piles != rules.piles:
        raise PositionError(f"{rules.title} has {rules.piles} piles, not {piles}")
    if wastes != rules.wastes:
        plural = "s" * (rules.wastes != 1)
        raise PositionError(f"{rules.title} has {rules.wastes} waste{plural}, not {wastes}")
    if stock and not rules.wastes:
        raise PositionError(f"{rules.title} has no stock")
    if foundations and not rules.has_foundations:
        raise PositionError(f"{rules.title} has no foundations")
    for suit, count in Counter(top.suit for top in foundations).items():
        if count > rules.decks:
            raise PositionError(
                f"There are {count} foundations of {SUIT_NAMES[suit]}, "
                f"but {rules.title} has {rules.decks} for each suit"
            )


def _check_cards(rules: Rules, counts: Counter[Card]) -> None:
    for card, count in counts.items():
        if card.rank > rules.ranks:
            raise PositionError(
                f"{rules.title} has no {card.name}: its top rank is {rank_name(rules.ranks)}", card
            )
        if count > rules.decks:
            nth, held = (("second", "one"), ("third", "two"))[rules.decks - 1]
            raise PositionError(f"There is a {nth} {card.name}, but the pack has only {held}", card)
    if not counts:
        raise PositionError("The position has no cards")
    if rules.has_foundations:
        pack = {Card(r, s): rules.decks for s in SUITS for r in range(1, rules.ranks + 1)}
        missing = [card.rank_label + card.suit for card in (Counter(pack) - counts).elements()]
        if missing:
            more = len(missing) - _MISSING_SHOWN
            rest = f" and {more} more" if more > 0 else ""
            raise PositionError(f"Cards are missing: {' '.join(missing[:_MISSING_SHOWN])}{rest}")
