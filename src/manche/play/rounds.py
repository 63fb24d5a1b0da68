"""A round of practice, as the table holds it between puzzles. `practising` has its flows."""

from dataclasses import dataclass
from typing import NamedTuple

from manche.play.steps import Practised, Puzzle
from manche.store.notes import Line
from manche.store.statistics import Result


class Exercise(NamedTuple):
    """A mistake of a past game, to be set as a puzzle."""

    past: Result
    line: Line
    move: int
    again: bool  # it was missed last time


@dataclass
class Round:
    left: list[Exercise]
    posed: int = 0
    solved: int = 0  # at the first try
    missed: int = 0  # by a wrong first move or a look at the answer. The rest were skipped
    shown: Puzzle | Practised | None = None
    untried: Exercise | None = None  # the one that is shown, until its first try

    def is_at(self, past: int | None, number: int) -> bool:
        """Whether the puzzle on show is that game's mistake of that number."""
        shown = self.shown
        if isinstance(shown, Puzzle) and shown.source:
            return (shown.source.number, shown.listed.number) == (past, number)
        return False
