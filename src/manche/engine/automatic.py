"""Foundation moves that cannot cost the game."""

from manche.engine.finish import finishing_moves, foundation_ranks
from manche.engine.moves import FOUNDATION, Move, spot_indices
from manche.engine.position import Position, replay, require_position

# In positions: a few milliseconds, which a move can wait for.
QUICK = 1000


def safe_moves(position: Position) -> list[Move]:
    """What automatic play would do now, in order. It never makes a winnable position lost.

    Once the stock is out and foundation moves alone win, these are the moves that do.
    """
    require_position("safe_moves", position)
    return automatic_moves(position, budget=None)


def automatic_moves(position: Position, budget: int | None = QUICK) -> list[Move]:
    """`safe_moves`, less a finish that takes more than `budget` positions to find."""
    if not position.rules.has_foundations:
        return []
    moves = _unneeded_cards(position)
    return moves + (finishing_moves(replay(position, moves), budget) or [])


def _unneeded_cards(position: Position) -> list[Move]:
    spots = spot_indices(position.rules.piles, position.rules.wastes)
    piles = dict(zip(spots, (*position.tableau, *position.wastes), strict=True))
    ranks = foundation_ranks(position)
    moves: list[Move] = []
    while True:
        # Any card that could be laid on one of this rank can go up instead, so none needs a base.
        unneeded = min(ranks.values())[0] + 2
        for spot, pile in piles.items():
            # On the lower foundation of its suit, a card takes no place that its twin may need.
            if pile and pile[-1].rank == ranks[pile[-1].suit][0] + 1 <= unneeded:
                ranks[pile[-1].suit][0] += 1
                ranks[pile[-1].suit].sort()
                piles[spot] = pile[:-1]
                moves.append(Move(spot, FOUNDATION))
                break
        else:
            return moves
