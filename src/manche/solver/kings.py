"""Losses that the Kings prove, with foundations, where no space takes a card from the tableau.

There a King leaves its pile only for a foundation, and until then it locks in the cards under it.
Suppose that every other card were free. The first King of a suit to go up would still need one of
each lower card of that suit, and the last would need them all. If no order of the Kings allows
that, the game is lost. With fewer ranks, the top rank plays the King's part.
"""

from collections import Counter
from functools import cache

from manche.engine.cards import SUIT_NAMES, Card, Pile, rank_name
from manche.engine.position import Position


def stuck_kings(position: Position) -> str | None:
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
                fewest = min(fewest, left_stuck(rest, tuple(sorted((*gone, pile[-1])))), key=len)
        return fewest

    stuck = left_stuck(tuple(map(to_top_king, position.tableau)), position.foundations)
    return _reason(position, stuck) if stuck else None


def _reason(position: Position, stuck: Pile) -> str:
    king = stuck[0]
    if len(stuck) == 1 and sum(king in pile[1:] for pile in position.tableau) == 2:
        both = f"Both {rank_name(king.rank)}s of {SUIT_NAMES[king.suit]}"
        return f"{both} can only move to a foundation, and the last covers a card that it needs"
    names = " and the ".join(card.name for card in dict.fromkeys(stuck))
    cover = "it covers a card" if len(set(stuck)) == 1 else "they cover cards"
    return f"The {names} can only move to a foundation, and {cover} that must go first"


def _can_go(king: Card, locked: Counter[Card], spare: int) -> bool:
    """`spare` is how many copies of each lower card it can do without."""
    return all(locked[Card(rank, king.suit)] <= spare for rank in range(1, king.rank))
