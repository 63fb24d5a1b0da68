"""Where did I lose it? Unlike chances and mistakes, proofs look at the stock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from manche.coach.hints import hint_moves
from manche.coach.rollouts import effort
from manche.engine.moves import Move
from manche.engine.naming import move_name
from manche.engine.position import Position
from manche.records.record import Record
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.solve import Solution, Verdict, search
from manche.words import Argument, Fact, sentences
from manche.words import verdicts as said

# Rounds of search, in nodes a position: most are settled in the first.
_ROUNDS = (50_000, 400_000, 1_500_000)
# The last round is slow, so it looks only this far past the last known win.
_LAST_REACH = 4
# No search starts that could take a game past so many nodes: for its graph, and for its proofs.
_QUICK_NODES, _NODES = 750_000, 5_000_000


@dataclass(frozen=True, slots=True)
class Proofs:
    """`verdicts[n]` is for the position after n moves. Moves are numbered from 1."""

    verdicts: tuple[Verdict, ...]
    reason: Fact | None = None  # the solver's, for the first position that is proved lost
    losing_move: int | None = None  # proved: winnable before it, lost after it
    last_winnable: int | None = None  # the last position that is known to be winnable
    better_move: Move | None = None  # from there, it keeps the win
    played_move: Move | None = None  # from there, it lost the game
    turning: Position | None = None  # that position

    @property
    def rewind_to(self) -> int | None:
        """How many moves to keep to be in a winnable game again, if that takes a rewind."""
        return None if self.verdicts[-1] == "winnable" else self.last_winnable

    def told(self, name: Callable[[Position, Move], Argument] = move_name) -> Fact:
        """The summary, with a move as `name` calls it. It leaves better moves to the mistakes."""
        won, turning, reason, proved = self.last_winnable, self.turning, self.reason, None
        if turning and self.rewind_to is None:
            return said.WON() if turning.status == "won" else said.NOTHING_LOST()
        if reason:
            if not (lost := self.verdicts.index("unwinnable")):
                return said.NEVER_WINNABLE(reason=reason)
            proved = said.PROVED_LOST(move=lost, reason=reason)
        if not turning:
            return sentences(said.NEVER_KNOWN(), proved)
        if reason and self.played_move:
            played = name(turning, self.played_move)
            return said.LOSING_MOVE(move=lost, played=played, reason=reason)
        return sentences(said.LAST_WINNABLE(move=won) if won else said.WINNABLE_AT_DEAL(), proved)


class Bracket(NamedTuple):
    """What is known of a game's positions, by their indices."""

    won: int  # the last known to be winnable, or -1
    lost: int  # the first known to be lost, or one past the end
    found: dict[int, Solution]

    def verdict(self, index: int) -> Verdict:
        return (
            "winnable" if index <= self.won else "unwinnable" if index >= self.lost else "unknown"
        )


def bracket(
    positions: Sequence[Position], cancelled: Cancelled, quick: bool = False, won: int = -1
) -> Bracket:
    """Every position before a winnable one is winnable, and all after a lost one are lost.

    So the turning point is found by halving, with longer searches where short ones fail.
    """
    lost = len(positions)
    left = (_QUICK_NODES if quick else _NODES) * (effort(positions[0].rules) if positions else 0)
    found: dict[int, Solution] = {}

    def settle(index: int, nodes: int) -> Verdict:
        nonlocal won, lost, left
        if nodes > left:
            return "unknown"
        found[index] = search(positions[index], Budget(nodes=nodes, cancelled=cancelled), not quick)
        left -= found[index].nodes
        if found[index].verdict == "winnable":
            won = index
        elif found[index].verdict == "unwinnable":
            lost = index
        return found[index].verdict

    for nodes in _ROUNDS:
        if lost == len(positions) and won < lost - 1:
            settle(lost - 1, nodes)
        # Halve towards the last win, then towards the first proved loss.
        ceiling = min(lost, len(positions) - 1)
        if nodes == _ROUNDS[-1]:
            ceiling = min(ceiling, won + _LAST_REACH)
        while ceiling - won > 1:
            middle = (won + ceiling) // 2
            if settle(middle, nodes) != "winnable":
                ceiling = middle
        floor = ceiling
        while lost - floor > 1 and nodes != _ROUNDS[-1]:
            middle = (floor + lost) // 2
            if settle(middle, nodes) != "unwinnable":
                floor = middle
    return Bracket(won, lost, found)


def prove(record: Record, retry: int | None = None, cancelled: Cancelled = never) -> Proofs:
    """After `retry` moves, the hints have been played to a win."""
    positions = record.positions()
    won, lost, found = known = bracket(positions, cancelled, won=-1 if retry is None else retry)
    verdicts = tuple(map(known.verdict, range(len(positions))))
    if won == len(record.moves):
        return Proofs(verdicts, last_winnable=won, turning=positions[won])
    reason = found[lost].fact if lost in found else None
    if won < 0:
        return Proofs(verdicts, reason)
    losing, played = (lost, record.moves[won]) if lost == won + 1 else (None, None)
    win = found[won].moves if won in found else hint_moves(positions[won], cancelled)
    return Proofs(verdicts, reason, losing, won, win[0], played, positions[won])
