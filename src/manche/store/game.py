"""One attempt at one deal: its turns, with undo and redo, and its clock."""

import os
import time
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from manche.engine.automatic import automatic_moves
from manche.engine.deadend import is_dead_end
from manche.engine.deals import deal
from manche.engine.moves import FOUNDATION, Move
from manche.engine.position import Position, Status, after
from manche.engine.rules import Rules
from manche.records.record import Record, unchecked
from manche.store.statistics import Outcome

# "stuck": moves remain, but only back and forth.
State = Literal["playing", "won", "lost", "stuck"]


class Clock:
    """A stopwatch that starts stopped."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else time.monotonic() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = time.monotonic()

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None


@dataclass
class Turn:
    """A move and the automatic moves after it: what one undo takes back."""

    moves: tuple[Move, ...]
    position: Position
    moves_so_far: int
    text: str = ""  # the moves, as they are stored

    @cached_property
    def status(self) -> Status:
        return self.position.status

    @cached_property
    def stuck(self) -> bool | None:
        """None where a quick search cannot tell. A longer one may then set it."""
        return is_dead_end(self.position)


@dataclass
class Game:
    """Tables read this, and change it only through `Table`, which saves each change.

    `turns[0]` is the deal. `turns[cursor]` is the present, and later turns can be redone.
    """

    deal: int | None
    turns: list[Turn]
    cursor: int = 0
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    changes: int = 0
    clock: Clock = field(default_factory=Clock)
    begun: bool = False  # the player has moved, so leaving it unwon is a loss
    counted: bool = True  # false for a record that came won, and for play after a win
    outcome: Outcome | None = None  # a loss stands while the game goes on, until it is won
    ended: float | None = None
    helped: bool = False
    opened: bool = False  # it came from a record or a layout, and so is kept even unplayed
    imported: bool = False  # it came half played, so its time says nothing
    shown: bool = False  # the solver has shown a win of this deal, or part of one
    day: date | None = None  # it is the deal of that day
    late: bool = False  # and was not played then
    # These two are not stored.
    paused: bool = False  # until the player says otherwise or moves
    lost_at: int | None = None  # the turn at which the player was told that it is proved lost

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        """A record's game, with each move and the automatic moves that follow it as one turn."""
        imported = bool(record.moves) or (record.deal is None and not _looks_dealt(record.start))
        game = cls(record.deal, [Turn((), record.start, 0)], imported=imported)
        moves = record.moves
        while (done := game.move_count) < len(moves):
            turn = moves[done : done + 1]
            if done + 1 < len(moves) and moves[done + 1].target == FOUNDATION:
                automatic = tuple(automatic_moves(after(game.position, moves[done])))
                if moves[done + 1 : done + 1 + len(automatic)] == automatic:
                    turn += automatic
            game.add_turn(turn)
        if game.position.status == "won":
            game.counted, game.outcome = False, "won"
        return game

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        return self.turns[0].position

    @property
    def turn(self) -> Turn:
        return self.turns[self.cursor]

    @property
    def position(self) -> Position:
        return self.turn.position

    @property
    def state(self) -> State:
        return "stuck" if self.turn.stuck else self.turn.status

    @property
    def last_moves(self) -> tuple[Move, ...]:
        """The latest move, then its automatic moves."""
        return self.turn.moves

    @property
    def move_count(self) -> int:
        return self.turn.moves_so_far

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.turns)

    @property
    def settled(self) -> bool:
        """Whether nothing that is done now can change its result."""
        return not self.counted or self.outcome in ("won", "shown")

    @property
    def at_stake(self) -> bool:
        """Whether leaving it for a restart or another deal would count as a loss."""
        return self.begun and self.counted and self.outcome is None

    @property
    def unfinished(self) -> bool:
        """Whether there is play to come back to, the player's own or an opened record's."""
        return (self.begun or self.opened) and self.turn.status != "won"

    @property
    def doomed(self) -> bool:
        return self.lost_at is not None and self.cursor >= self.lost_at

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs while the player looks: from their first change to the end."""
        touched = self.begun or self.changes > 1
        return touched and not self.paused and self.turn.status == "playing"

    @property
    def revision(self) -> str:
        """Differs after every change to the turns, and between any two games."""
        return f"{self.id}.{self.changes}"

    def turn_after(self, moves: int) -> int:
        """The turn that holds that move, and so ends with it or with its automatic moves."""
        return bisect_left(self.turns, moves, key=lambda turn: turn.moves_so_far)

    def landing(self, moves: int) -> int:
        """How many moves a rewind to that move would keep."""
        return self.turns[self.turn_after(moves)].moves_so_far

    def record(self) -> Record:
        moves = tuple(move for turn in self.turns[: self.cursor + 1] for move in turn.moves)
        return unchecked(self.start, self.deal, moves)

    def add_turn(self, moves: Iterable[Move]) -> Turn:
        """Plays moves that are known to be legal, and forgets what could be redone."""
        moves, position = tuple(moves), self.position
        for move in moves:
            position = after(position, move)
        turn = Turn(moves, position, self.move_count + len(moves), "+".join(map(str, moves)))
        self.lost_at = self.lost_at if self.doomed else None
        self.cursor += 1
        self.turns[self.cursor :] = [turn]
        return turn


def _looks_dealt(layout: Position) -> bool:
    """Whether each pile and waste has as many cards as a deal gives it."""
    dealt = deal(layout.rules, 1)
    piles = zip((*layout.tableau, *layout.wastes), (*dealt.tableau, *dealt.wastes), strict=True)
    return all(len(ours) == len(theirs) for ours, theirs in piles) and (
        layout.rules.deal_to_foundations or not layout.foundations
    )
