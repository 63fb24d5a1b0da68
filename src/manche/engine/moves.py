"""A move, and the spots that it names.

A spot is written as in the notation: a pile `1` to `10`, a waste `w` or `w1` to `w3`, the
foundations `f`, the stock `d`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from manche.words import names

STOCK = "d"
FOUNDATION = "f"
PILE_SPOTS = tuple(str(number) for number in range(1, 11))
PILE_INDEX = {spot: index for index, spot in enumerate(PILE_SPOTS)}
# By the number of wastes in the game.
WASTE_SPOTS: tuple[tuple[str, ...], ...] = ((), ("w",), ("w1", "w2"), ("w1", "w2", "w3"))
WASTE_INDEX = {"w": 0, "w1": 0, "w2": 1, "w3": 2}


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """`count` cards from one spot to another. `str` gives the full notation.

    `place` is set for a buried card only, and counts from 1 at the bottom of its pile.
    """

    source: str
    target: str
    count: int = 1
    place: int | None = None

    def __str__(self) -> str:
        if self.source == STOCK:
            return STOCK
        place = "" if self.place is None else f".{self.place}"
        count = "" if self.count == 1 else f"x{self.count}"
        return f"{self.source}{place}-{self.target}{count}"

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move(STOCK, "w")


@cache
def spot_indices(piles: int, wastes: int) -> Mapping[str, int]:
    """A game's piles and then its wastes, numbered from 0."""
    return {spot: index for index, spot in enumerate(PILE_SPOTS[:piles] + WASTE_SPOTS[wastes])}


def briefly(moves: Sequence[Move]) -> str:
    """A line of any length, for a `repr`: `2-3 d`, or `2-3 d w-f 4-1 ... (290 moves)`."""
    if len(moves) <= 6:
        return " ".join(map(str, moves)) or "no moves"
    return f"{briefly(moves[:4])} ... ({names.MOVES(count=len(moves))})"
