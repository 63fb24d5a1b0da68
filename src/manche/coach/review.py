"""Where did I lose it?"""

from collections.abc import Callable
from dataclasses import dataclass

from manche.engine.moves import Move
from manche.engine.position import Position
from manche.records.record import Record
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.solve import Solution, Verdict, search

# Rounds of search, in seconds a position: most are settled in the first.
_ROUNDS = (0.05, 0.4, 2.0)
# The last round is slow, so it looks only this far past the last known win.
_LAST_REACH = 4


@dataclass(frozen=True, slots=True)
class Review:
    """`verdicts[n]` is for the position after n moves. Moves are numbered from 1."""

    verdicts: tuple[Verdict, ...]
    wording: str  # the summary, with {played} and {better} in place of those moves
    losing_move: int | None = None  # proved: winnable before it, lost after it
    last_winnable: int | None = None  # the last position that is known to be winnable
    better_move: Move | None = None  # from there, it keeps the win
    played_move: Move | None = None  # from there, it lost the game

    @property
    def rewind_to(self) -> int | None:
        """How many moves to keep to be in a winnable game again, if that takes a rewind."""
        return None if self.verdicts[-1] == "winnable" else self.last_winnable

    @property
    def summary(self) -> str:
        return self.told(str)

    def told(self, name: Callable[[Move], str]) -> str:
        """The summary, with each move as `name` calls it."""
        moves = {"played": self.played_move, "better": self.better_move}
        return self.wording.format_map({key: name(move) for key, move in moves.items() if move})


def review(record: Record, cancelled: Cancelled = never) -> Review:
    """Every position before a winnable one is winnable, and all after a lost one are lost.

    So the turning point is found by halving, with longer searches where short ones fail.
    """
    positions = record.positions()
    won, lost = -1, len(positions)  # the last known winnable, the first known lost
    found: dict[int, Solution] = {}

    def settle(index: int, seconds: float) -> Verdict:
        nonlocal won, lost
        found[index] = search(positions[index], Budget(seconds, cancelled=cancelled))
        if found[index].verdict == "winnable":
            won = index
        elif found[index].verdict == "unwinnable":
            lost = index
        return found[index].verdict

    for seconds in _ROUNDS:
        if lost == len(positions) and won < lost - 1:
            settle(lost - 1, seconds)
        # Halve towards the last win, then towards the first proved loss.
        ceiling = min(lost, len(positions) - 1)
        if seconds == _ROUNDS[-1]:
            ceiling = min(ceiling, won + _LAST_REACH)
        while ceiling - won > 1:
            middle = (won + ceiling) // 2
            if settle(middle, seconds) != "winnable":
                ceiling = middle
        floor = ceiling
        while lost - floor > 1 and seconds != _ROUNDS[-1]:
            middle = (floor + lost) // 2
            if settle(middle, seconds) != "unwinnable":
                floor = middle

    return _conclusion(record, positions, won, lost, found)


def _conclusion(
    record: Record, positions: list[Position], won: int, lost: int, found: dict[int, Solution]
) -> Review:
    verdicts: tuple[Verdict, ...] = tuple(
        "winnable" if index <= won else "unwinnable" if index >= lost else "unknown"
        for index in range(len(positions))
    )
    if won == len(record.moves):
        done = positions[-1].status == "won"
        wording = "The game was won." if done else "Nothing is lost: the game can still be won."
        return Review(verdicts, wording, last_winnable=won)
    if lost == 0:
        return Review(verdicts, f"This deal was never winnable. {found[0].reason}.")
    proved = f" It is proved lost after move {lost}." if lost < len(positions) else ""
    if won < 0:
        return Review(verdicts, f"It is not known whether this deal was ever winnable.{proved}")
    better = found[won].moves[0]
    if lost == won + 1:
        wording = f"Move {lost} ({{played}}) lost the game. Instead, {{better}} keeps the win."
        return Review(verdicts, wording, lost, won, better, record.moves[won])
    when = f"after move {won}" if won else "at the deal"
    wording = f"The game was last known to be winnable {when}, where {{better}} keeps the win."
    return Review(verdicts, wording + proved, None, won, better)
