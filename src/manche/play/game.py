"""One attempt at one deal: its turns, with undo and redo, and its clock."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from manche.engine.automatic import safe_moves
from manche.engine.deadend import is_dead_end
from manche.engine.deals import deal
from manche.engine.moves import FOUNDATION, Move
from manche.engine.position import Position, after
from manche.engine.rules import Rules
from manche.play.clock import Clock
from manche.records.record import Record

# "stuck": moves remain, but only back and forth.
State = Literal["playing", "won", "lost", "stuck"]


@dataclass(frozen=True)
class Turn:
    """A move and the automatic moves after it: what one undo takes back."""

    moves: tuple[Move, ...]
    position: Position
    moves_so_far: int

    @cached_property
    def state(self) -> State:
        return "stuck" if is_dead_end(self.position) else self.position.status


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
    settled: bool = False  # it has had its one result
    helped: bool = False
    imported: bool = False  # it came half played, so its time says nothing

    @classmethod
    def from_record(cls, record: Record) -> "Game":
        """A record's game, with each move and the automatic moves that follow it as one turn."""
        imported = bool(record.moves) or (record.deal is None and not _looks_dealt(record.start))
        game = cls(record.deal, [Turn((), record.start, 0)], imported=imported)
        moves = record.moves
        while (done := game.move_count) < len(moves):
            turn = moves[done : done + 1]
            if done + 1 < len(moves) and moves[done + 1].target == FOUNDATION:
                automatic = tuple(safe_moves(after(game.position, moves[done])))
                if moves[done + 1 : done + 1 + len(automatic)] == automatic:
                    turn += automatic
            game.add_turn(turn)
        game.settled = game.position.status == "won"
        return game

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        return self.turns[0].position

    @property
    def position(self) -> Position:
        return self.turns[self.cursor].position

    @property
    def state(self) -> State:
        return self.turns[self.cursor].state

    @property
    def last_moves(self) -> tuple[Move, ...]:
        """The latest move, then its automatic moves."""
        return self.turns[self.cursor].moves

    @property
    def move_count(self) -> int:
        return self.turns[self.cursor].moves_so_far

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.turns)

    @property
    def at_stake(self) -> bool:
        """Whether leaving it for a restart or another deal would count as a loss."""
        return self.begun and not self.settled

    @property
    def revision(self) -> str:
        """Differs after every change to the turns, and between any two games."""
        return f"{self.id}.{self.changes}"

    def record(self) -> Record:
        moves = tuple(move for turn in self.turns[: self.cursor + 1] for move in turn.moves)
        return Record(self.start, self.deal, moves)

    def add_turn(self, moves: Iterable[Move]) -> Turn:
        """Plays moves that are known to be legal, and forgets what could be redone."""
        moves, position = tuple(moves), self.position
        for move in moves:
            position = after(position, move)
        turn = Turn(moves, position, self.move_count + len(moves))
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


def state_message(game: Game) -> str | None:
    """What to tell the player when the game has ended, or as good as ended."""
    return {
        "won": "The game is won.",
        "lost": "The game is lost: no moves are left.",
        "stuck": "Only back-and-forth moves remain: this position cannot be won.",
    }.get(game.state)
