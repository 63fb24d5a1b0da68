"""Where to go back to for a fair second try."""

from collections.abc import Iterator, Sequence

from manche.coach.hints import hint_moves
from manche.coach.mistakes import Assessment
from manche.engine.automatic import automatic_moves
from manche.engine.moves import FOUNDATION, Move
from manche.engine.position import Position, after, replay
from manche.records.record import Record
from manche.solver.budget import Budget, Cancelled, never

_GOOD_SHARE = 0.8  # of the best chance that the player had had
_MOST_TRIES = 8  # before the deal itself


def retry_from(record: Record, assessment: Assessment, cancelled: Cancelled = never) -> int | None:
    """How many moves to keep: a point before things went wrong, from which the hints win.

    None if the game was won, or if there is no such point. Where nothing has gone wrong yet, it
    is the whole game so far.
    """
    positions = record.positions()
    if positions[-1].status == "won":
        return None
    hints = _Hints(cancelled)
    for kept in _candidates(record, positions, assessment):
        if hints.win_whole(positions[kept]) and hints.win_with_automatic_play(positions[kept]):
            return kept
    return None


def _candidates(record: Record, positions: list[Position], assessment: Assessment) -> Iterator[int]:
    """From the worst mistake backwards in ever longer steps, and last the deal."""
    mistakes, chances = assessment.mistakes, [chance or 0.0 for chance in assessment.chances]
    latest = mistakes[0].move - 1 if mistakes else len(record.moves)
    least = _GOOD_SHARE * max(chances[: latest + 1])
    step, tries = 1, 0
    for kept in range(latest, 0, -1):
        if kept > latest or not chances[kept] or chances[kept] < least or tries == _MOST_TRIES:
            continue
        if _ends_a_turn(record.moves, positions, kept):
            yield kept
            latest, step, tries = kept - step, step * 2, tries + 1
    if assessment.chances[0] != 0 or record.start.stock:
        yield 0


def _ends_a_turn(moves: Sequence[Move], positions: list[Position], kept: int) -> bool:
    """A rewind lands after a move's automatic moves, and never among them."""
    if kept == len(moves) or moves[kept].target != FOUNDATION:
        return True
    return automatic_moves(positions[kept])[:1] != [moves[kept]]


class _Hints:
    """Follows hints as players do. Their games share many positions, so hints are kept."""

    def __init__(self, cancelled: Cancelled) -> None:
        self._cancelled = cancelled
        self._lines: dict[Position, tuple[Move, ...]] = {}

    def win_whole(self, position: Position) -> bool:
        """As a program plays them, and a table without automatic play."""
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

    def _line(self, position: Position) -> tuple[Move, ...]:
        Budget(cancelled=self._cancelled).spent()
        if position not in self._lines:
            self._lines[position] = hint_moves(position, self._cancelled)
        return self._lines[position]
