"""Noticing that only back-and-forth moves remain."""

from collections.abc import Hashable
from itertools import pairwise

from manche.engine.legality import is_won
from manche.engine.position import Position, after

# Past this many positions the answer is "no", which promises nothing.
_MOST_POSITIONS = 2000


def is_dead_end(position: Position) -> bool:
    """Whether moves remain, but no sequence of them makes progress or wins.

    True only after every reachable position has been visited, so never of a winnable one.
    """
    if position.stock or position.status != "playing":
        return False
    progress = _progress(position)
    seen = {_shape(position)}
    pending = [position]
    while pending:
        current = pending.pop()
        for move in current.legal_moves():
            reached = after(current, move)
            if (shape := _shape(reached)) in seen:
                continue
            if is_won(reached) or _progress(reached) != progress or len(seen) > _MOST_POSITIONS:
                return False
            seen.add(shape)
            pending.append(reached)
    return True


def _shape(position: Position) -> Hashable:
    """Equal for positions that differ only in the order of piles, or in suits that do not count."""
    if position.rules.has_foundations:
        return tuple(sorted(position.tableau)), position.wastes
    return tuple(sorted(tuple(card.rank for card in pile) for pile in position.tableau))


def _progress(position: Position) -> Hashable:
    """Counts that no move can restore once they have changed."""
    rules = position.rules
    steps = [a.rank - b.rank for pile in position.tableau for a, b in pairwise(pile)]
    # Taking a card from inside a run opens a gap, but never puts a card on a lower one.
    faults = sum(step <= 0 if rules.move_buried else step != 1 for step in steps)
    dead_piles = 0 if rules.spaces == "any" else position.tableau.count(())
    return position.foundations, position.wastes, faults, dead_piles
