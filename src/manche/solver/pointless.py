"""Dropping moves that only change which pile is which.

Such a move takes a whole pile into a space, or cards from one pile onto a twin of what they leave.
"""

from collections.abc import Iterable
from dataclasses import replace

from manche.engine.moves import PILE_SPOTS, Move
from manche.engine.position import Position, replay


def without_shuffling(position: Position, moves: Iterable[Move]) -> tuple[Move, ...]:
    """The line ends as before, but for the order of the piles."""
    heights = dict(zip(PILE_SPOTS, map(len, position.tableau), strict=False))
    renamed: dict[str, str] = {}
    kept: list[Move] = []
    made = 0  # `position` is brought up to date only when the heights look suspect
    for given in moves:
        source = renamed.get(given.source, given.source)
        target = renamed.get(given.target, given.target)
        if heights.get(source, 0) - given.count == heights.get(target) and not given.place:
            position, made = replay(position, kept[made:]), len(kept)
            if position.cards_at(source)[: -given.count] == position.cards_at(target):
                renamed[given.source], renamed[given.target] = target, source
                continue
        kept.append(replace(given, source=source, target=target) if renamed else given)
        if source in heights:
            heights[source] -= given.count
        if target in heights:
            heights[target] += given.count
    return tuple(kept)
