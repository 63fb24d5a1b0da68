"""Which moves the rules allow. This list is the only authority: `refusals` merely explains it."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from manche.engine.cards import Card, Pile, run_length
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move

if TYPE_CHECKING:
    from manche.engine.position import Position

# Shared instances make listing cheap, and let a move be found by identity.
_move = cache(Move)


def foundation_accepts(foundations: Pile, card: Card) -> bool:
    return card.rank == 1 or (card.rank - 1, card.suit) in foundations


def with_card_up(foundations: Pile, card: Card) -> Pile:
    """The top cards once `card` has gone to a foundation that accepts it."""
    tops = list(foundations)
    if card.rank > 1:
        tops.remove(Card(card.rank - 1, card.suit))
    return tuple(sorted([*tops, card], key=str))


def is_won(position: Position) -> bool:
    rules = position.rules
    if rules.has_foundations:
        return not (position.stock or any(position.tableau) or any(position.wastes))
    whole = rules.goal == "king-to-ace"
    for pile in position.tableau:
        if pile and ((whole and len(pile) != rules.ranks) or run_length(pile) != len(pile)):
            return False
    return True


def list_moves(position: Position) -> list[Move]:
    if is_won(position):
        return []
    rules, foundations = position.rules, position.foundations
    has_foundations = rules.has_foundations
    spaces: list[str] = []
    takers: dict[int, list[str]] = {}  # the piles that take each rank
    for spot, pile in zip(PILE_SPOTS, position.tableau, strict=False):
        if pile:
            takers.setdefault(pile[-1].rank - 1, []).append(spot)
        else:
            spaces.append(spot)

    moves: list[Move] = []
    open_spaces = spaces if rules.spaces == "any" else []
    for spot, pile in zip(PILE_SPOTS, position.tableau, strict=False):
        if not pile:
            continue
        if has_foundations and foundation_accepts(foundations, pile[-1]):
            moves.append(_move(spot, FOUNDATION))
        for count in range(1, run_length(pile) + 1 if rules.move_runs else 2):
            for target in takers.get(pile[-count].rank, ()):
                moves.append(_move(spot, target, count))
            for target in open_spaces:
                moves.append(_move(spot, target, count))
        if rules.move_buried:
            for place, card in enumerate(pile[:-1], 1):
                if open_spaces or card.rank in takers:
                    for target in (*takers.get(card.rank, ()), *open_spaces):
                        if target != spot:
                            moves.append(_move(spot, target, 1, place))

    open_spaces = spaces if rules.spaces != "none" else []
    for spot, waste in zip(WASTE_SPOTS[rules.wastes], position.wastes, strict=True):
        if waste:
            if foundation_accepts(foundations, waste[-1]):
                moves.append(_move(spot, FOUNDATION))
            for target in (*takers.get(waste[-1].rank, ()), *open_spaces):
                moves.append(_move(spot, target, 1))
    if position.stock:
        moves.append(DRAW)
    return moves
