"""Reading a position's four areas from a dict, and checking that the cards could lie that way."""

from collections import Counter
from collections.abc import Mapping

from manche.engine.cards import SUITS, Card, Pile, read_card
from manche.engine.errors import PositionError, quoted, suggestion
from manche.engine.rules import Rules
from manche.words import Fact, invalid, names, refusals

_KEYS = ("tableau", "wastes", "stock", "foundations")
_MISSING_SHOWN = 12


def read_areas(rules: Rules, data: object) -> tuple[tuple[Pile, ...], tuple[Pile, ...], Pile, Pile]:
    """The tableau, wastes, stock and foundations in a position's dict form."""
    if not isinstance(data, Mapping) or "tableau" not in data:
        raise PositionError(invalid.POSITION())
    for key in data:
        if key not in _KEYS:
            raise PositionError(invalid.KEY(key=quoted(key), advice=suggestion(str(key), _KEYS)))
    tableau = _piles(data["tableau"], "tableau")
    wastes = _piles(data.get("wastes", [[]] * rules.wastes), "wastes")
    stock, tops = (_cards(data.get(key, []), invalid.CARDS(key=key)) for key in _KEYS[2:])
    foundations = tuple(sorted(tops, key=str))
    if fault := _wrong_area(rules, len(tableau), len(wastes), stock, foundations):
        raise PositionError(fault)
    loose = [card for pile in (*tableau, *wastes, stock) for card in pile]
    built = [Card(rank, top.suit) for top in foundations for rank in range(1, top.rank + 1)]
    _check_cards(rules, Counter(loose + built))
    return tableau, wastes, stock, foundations


def _piles(value: object, key: str) -> tuple[Pile, ...]:
    if not isinstance(value, list | tuple):
        raise PositionError(invalid.PILES(key=key))
    return tuple(_cards(pile, invalid.PILE(key=key)) for pile in value)


def _cards(value: object, otherwise: Fact) -> Pile:
    if not isinstance(value, list | tuple) or isinstance(value, Card):
        raise PositionError(otherwise)
    return tuple(map(read_card, value))


def _wrong_area(rules: Rules, piles: int, wastes: int, stock: Pile, tops: Pile) -> Fact | None:
    if piles != rules.piles:
        return invalid.PILE_COUNT(game=rules, count=rules.piles, given=piles)
    if wastes != rules.wastes:
        return invalid.WASTE_COUNT(game=rules, count=rules.wastes, given=wastes)
    if stock and not rules.wastes:
        return refusals.NO_STOCK(game=rules)
    if tops and not rules.has_foundations:
        return refusals.NO_FOUNDATIONS(game=rules)
    for suit, count in Counter(names.suit(top.suit) for top in tops).items():
        if count > (decks := rules.decks):
            return invalid.FOUNDATION_COUNT(count=count, suit=suit, game=rules, decks=decks)
    return None


def _check_cards(rules: Rules, counts: Counter[Card]) -> None:
    for card, count in counts.items():
        if card.rank > rules.ranks:
            top = names.rank(rules.ranks)
            raise PositionError(invalid.RANK(game=rules, card=card, rank=top), card)
        if count > rules.decks:
            extra = invalid.SECOND_COPY if rules.decks == 1 else invalid.THIRD_COPY
            raise PositionError(extra(card=card), card)
    if not counts:
        raise PositionError(invalid.NO_CARDS())
    if rules.has_foundations:
        pack = {Card(r, s): rules.decks for s in SUITS for r in range(1, rules.ranks + 1)}
        missing = [card.rank_label + card.suit for card in (Counter(pack) - counts).elements()]
        shown, more = " ".join(missing[:_MISSING_SHOWN]), len(missing) - _MISSING_SHOWN
        if more > 0:
            raise PositionError(invalid.MANY_MISSING(cards=shown, count=more))
        if missing:
            raise PositionError(invalid.MISSING(cards=shown))
