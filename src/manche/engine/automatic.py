"""Foundation moves that cannot cost the game."""

from manche.engine.finish import finishing_moves, foundation_ranks
from manche.engine.moves import FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position, after, require_position


def safe_moves(position: Position) -> list[Move]:
    """What automatic play would do now, in order. It never makes a winnable position lost.

    Once the stock is out and foundation moves alone win, these are the moves that do.
    """
    require_position("safe_moves", position)
    if not position.rules.has_foundations:
        return []
    moves: list[Move] = []
    while move := _safe_move(position):
        moves.append(move)
        position = after(position, move)
    return moves + finishing_moves(position)


def _safe_move(position: Position) -> Move | None:
    rules = position.rules
    lowest = {suit: low for suit, (low, _) in foundation_ranks(position).items()}
    # Any card that could be laid on one of this rank can go up instead, so none needs it as a base.
    unneeded = min(lowest.values()) + 2
    spots = (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes])
    for spot, pile in zip(spots, (*position.tableau, *position.wastes), strict=True):
        # On the lower foundation of its suit, a card takes no place that its twin may need first.
        if pile and pile[-1].rank == lowest[pile[-1].suit] + 1 <= unneeded:
            return Move(spot, FOUNDATION)
    return None
