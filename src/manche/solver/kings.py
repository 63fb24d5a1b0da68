"""Losses that the Kings prove, with foundations, where no space takes a card from the tableau.

There a King leaves its pile only for a foundation, and until then it locks in the cards under it.
Suppose that every other card were free. The first King of a suit to go up would still need one of
each lower card of that suit, and the last would need them all. If no order of the Kings allows
that, the game is lost. With fewer ranks, the top rank plays the King's part.
"""

from collections import Counter
from functools import cache

from manche.engine.cards import Card, Pile
from manche.engine.naming import Reason, about, stacks
from manche.engine.position import Position
from manche.words import all_of, names, one_of, verdicts


def stuck_kings(position: Position) -> Reason | None:
    """Why the position cannot be won, if its Kings show it."""
    rules = position.rules
    if rules.spaces == "any":
        return None

    def to_top_king(pile: Pile) -> Pile:
        while pile and pile[-1].rank != rules.ranks:
            pile = pile[:-1]
        return pile if len(pile) > 1 else ()

    @cache
    def left_stuck(piles: tuple[Pile, ...], gone: Pile) -> Pile:
        """The fewest Kings that any order leaves on top of these piles."""
        locked = Counter(card for pile in piles for card in pile[:-1])
        fewest = tuple(pile[-1] for pile in piles if pile)
        for index, pile in enumerate(piles):
            if pile and _can_go(pile[-1], locked, spare=rules.decks - 1 - gone.count(pile[-1])):
                rest = (*piles[:index], to_top_king(pile[:-1]), *piles[index + 1 :])
                fewest = min(left_stuck(rest, tuple(sorted((*gone, pile[-1])))), fewest, key=len)
        return fewest

    stuck = left_stuck(tuple(map(to_top_king, position.tableau)), position.foundations)
    return _in_words(position, stuck) if stuck else None


def _in_words(position: Position, stuck: tuple[Card, ...]) -> Reason:
    suits = {king.suit for king in stuck}
    kings, locked = [], []
    for pile in stacks(position).values():
        for king in pile:
            under = [c for c in pile[: king.index] if c.card.suit in suits and c.rank < king.rank]
            if king.card in stuck and under and not king.in_waste:
                kings.append(king)
                locked += under
    named = all_of(
        verdicts.BOTH_TWINS(rank=names.rank(k.rank), suit=names.suit(k.suit)) if n > 1 else k
        for k, n in Counter(king.card for king in kings).items()
    )
    cards = one_of(dict.fromkeys(card.card for card in locked))
    fact = verdicts.STUCK_KINGS(kings=named, cards=cards, count=len(kings))
    return about(fact, *kings, *dict.fromkeys(locked))


def _can_go(king: Card, locked: Counter[Card], spare: int) -> bool:
    """`spare` is how many copies of each lower card it can do without."""
    return all(locked[Card(rank, king.suit)] <= spare for rank in range(1, king.rank))
