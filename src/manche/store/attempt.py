"""An attempt as the store keeps it, and the join of its copies from several devices."""

from collections.abc import Iterable
from typing import NamedTuple


class Attempt(NamedTuple):
    """A row of `attempts`. One that was played on in two ways has a row for each line of play."""

    number: int | None  # the row's, in this store alone
    id: str
    rules: str  # see `rows.rules_key`
    name: str
    deal: str | None
    day: str | None  # it is the deal of that day
    late: int  # and was not played then
    opened: int  # it came from a record or a layout
    imported: int  # it came half played
    begun: int
    helped: int
    shown: int
    counted: int  # false for play that goes on after a win
    outcome: str | None
    ended: float | None
    played: float  # when it was last on a table
    listed: int  # under past games
    on_table: int
    changes: int
    move_count: int  # the moves beyond these can be redone
    seconds: float
    accuracy: float | None
    checksum: int | None  # see `schema.checksum`. None once damage has cost the moves
    layout: str | None
    turns: str | None  # such as `3-1 d+w-f`, where + joins a move to its automatic moves

    @property
    def content(self) -> tuple[object, ...]:
        """All but its number."""
        return self[1:]

    @property
    def won(self) -> bool:
        """By the player or by the solver. Such a line never changes again."""
        return self.outcome in ("won", "shown")

    @property
    def rank(self) -> int:
        """Of its outcome: an attempt's result is the highest that any of its lines has."""
        return (None, "lost", "shown", "won").index(self.outcome) if self.counted else 0

    @property
    def worth_keeping(self) -> bool:
        """A deal that was only looked at is not."""
        return bool(self.rank or (self.checksum is not None and (self.begun or self.opened)))

    @property
    def moves(self) -> str:
        return f"{self.turns.replace('+', ' ')} " if self.turns else ""

    def extends(self, other: "Attempt") -> bool:
        return self.moves.startswith(other.moves)


def by_id(attempts: Iterable[Attempt]) -> dict[str, list[Attempt]]:
    lines: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        lines.setdefault(attempt.id, []).append(attempt)
    return lines


def join(lines: list[Attempt]) -> list[Attempt]:
    """All that these copies of one attempt hold: the same in any order, grouping or repetition.

    A line takes the place of its own beginning, also on the table. Lines that have parted all stay.
    """
    if len(lines) < 2:
        return lines
    kept: list[Attempt] = []
    for line in sorted(lines, key=_precedence, reverse=True):
        longer = next((n for n, other in enumerate(kept) if other.extends(line)), None)
        if longer is None:
            kept.append(line)
        elif line.on_table:
            kept[longer] = kept[longer]._replace(on_table=True, changes=line.changes)
    best = max(lines, key=lambda line: (line.rank, line.counted, -(line.ended or 0)))
    counted = [line for line in lines if line.counted]
    for n, line in enumerate(kept):
        if not (line.won and line.counted):
            outcome = line.outcome if line.won else "lost" if best.rank == 1 else None
            ended = best.ended if outcome == "lost" else None
            line = line._replace(counted=best.counted > best.won, outcome=outcome, ended=ended)
        kept[n] = line._replace(
            begun=any(each.begun for each in lines),
            helped=any(each.helped for each in counted),
            shown=any(each.shown for each in counted),
            listed=len(kept) > 1 or any(each.listed for each in lines),
        )
    return kept


def _precedence(line: Attempt) -> tuple[object, ...]:
    """A win, then length, then the first to win or the last to be played, then content."""
    win = line.won and line.rank
    when = -line.played if win else line.played
    rest = line.move_count, line.seconds, line.accuracy is not None, line.accuracy, line.late
    words = line.name, line.won, line.turns or ""
    return win, len(line.moves), line.checksum is not None, when, rest, words
