"""Where to go back to for a fair second try."""

from collections.abc import Sequence

from manche.coach.chance import Forecaster
from manche.coach.mistakes import Assessment
from manche.engine.automatic import automatic_moves
from manche.engine.moves import FOUNDATION, Move
from manche.engine.position import Position, after, replay
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

_GOOD_SHARE = 0.8  # of the best chance that the player had had
_SPARE_TRIES = 24  # further points to try, if the hints lose even from the deal


def retry_from(record: Record, assessment: Assessment, cancelled: Cancelled = never) -> int | None:
    """How many moves to keep: a point before things went wrong, from which the hints win.

    None if the game was won, or if there is no such point. Where nothing has gone wrong yet, it
    is the whole game so far.
    """
    positions = record.positions()
    if positions[-1].status == "won":
        return None
    hints, without_automatic_play = _Hints(cancelled), None
    for kept in _candidates(record, positions, assessment):
        if hints.win_whole(positions[kept]):
            if hints.win_with_automatic_play(positions[kept]):
                return kept
            if without_automatic_play is None:
                without_automatic_play = kept
    return without_automatic_play


def _candidates(record: Record, positions: list[Position], assessment: Assessment) -> list[int]:
    """Points to try: good ones ever further before the worst mistake, the deal, then others."""
    mistakes, chances = assessment.mistakes, [chance or 0.0 for chance in assessment.chances]
    latest = mistakes[0].move - 1 if mistakes else len(record.moves)
    points = [
        kept
        for kept in range(latest, 0, -1)
        if chances[kept] and _ends_a_turn(record.moves, positions, kept)
    ]
    least = _GOOD_SHARE * max(chances[: latest + 1])
    good = [kept for kept in points if chances[kept] >= least]
    first = [good[2**power - 1] for power in range(len(good).bit_length())]
    if not record.start.stock:  # no luck is involved, so more tries would fare no better
        return first + [0] * bool(chances[0])
    return list(dict.fromkeys([*first, 0, *points[:: len(points) // _SPARE_TRIES + 1]]))


def _ends_a_turn(moves: Sequence[Move], positions: list[Position], kept: int) -> bool:
    """A rewind lands after a move's automatic moves, and never among them."""
    if kept == len(moves) or moves[kept].target != FOUNDATION:
        return True
    return automatic_moves(positions[kept])[:1] != [moves[kept]]


class _Hints:
    """Follows hints as players do."""

    def __init__(self, cancelled: Cancelled) -> None:
        self._line = Forecaster(cancelled).line  # their games share many positions

    def win_whole(self, position: Position) -> bool:
        """Plays each hint to its end, as a program does, or a table without automatic play."""
        while line := self._line(position):
            position = replay(position, line)
        return position.status == "won"

    def win_with_automatic_play(self, position: Position) -> bool:
        """A move at a time, with a fresh hint whenever automatic moves leave the line."""
        kept: dict[Position, Move] = {}
        asked = set()
        while position.status != "won":
            if position not in kept:
                if position in asked or not (line := self._line(position)):
                    return False
                asked.add(position)
                kept, reached = {}, position
                for move in line:
                    kept[reached] = move
                    reached = after(reached, move)
            position = after(position, kept[position])
            position = replay(position, automatic_moves(position))
        return True
