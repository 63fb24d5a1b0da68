"""Foundation moves that cannot cost the game."""

from collections.abc import Mapping

from manche.engine.cards import Card
from manche.engine.finish import finishing_moves, foundation_ranks
from manche.engine.moves import FOUNDATION, Move, spot_indices
from manche.engine.position import Position, replay, require_position

# How many positions to search for a finish: a few milliseconds, which a move can wait for.
QUICK = 1000


def safe_moves(position: Position) -> list[Move]:
    """What automatic play would do now, in order. It never makes a winnable position lost.

    Once the stock is out and foundation moves alone win, these are the moves that do.
    """
    require_position("safe_moves", position)
    return automatic_moves(position, budget=None)


def automatic_moves(position: Position, budget: int | None = QUICK) -> list[Move]:
    """As `safe_moves`, but it stops looking for a winning finish after `budget` positions."""
    if not position.rules.has_foundations:
        return []
    moves = _unneeded_cards(position)
    return moves + (finishing_moves(replay(position, moves), budget) or [])


def is_safe(position: Position, move: Move) -> bool:
    """Whether a legal move to a foundation is known not to cost the game."""
    if _is_unneeded(position.cards_moved(move)[0], foundation_ranks(position)):
        return True
    reached = replay(position, [move])
    return replay(reached, automatic_moves(reached)).status == "won"


def _is_unneeded(card: Card, ranks: Mapping[str, list[int]]) -> bool:
    # It goes on the lower foundation of its suit, so its twin loses no place. And it is so low that
    # any card that could lie on it can go up instead.
    return card.rank == ranks[card.suit][0] + 1 <= min(ranks.values())[0] + 2


def _unneeded_cards(position: Position) -> list[Move]:
    spots = spot_indices(position.rules.piles, position.rules.wastes)
    piles = dict(zip(spots, (*position.tableau, *position.wastes), strict=True))
    ranks = foundation_ranks(position)
    moves: list[Move] = []
    while True:
        for spot, pile in piles.items():
            if pile and _is_unneeded(pile[-1], ranks):
                ranks[pile[-1].suit][0] += 1
                ranks[pile[-1].suit].sort()
                piles[spot] = pile[:-1]
                moves.append(Move(spot, FOUNDATION))
                break
        else:
            return moves
