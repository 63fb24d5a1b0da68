"""Results of finished attempts, and the figures derived from them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from manche.engine.rules import Rules

# "shown": the solver played it out, which counts as played and not as won.
Outcome = Literal["won", "lost", "shown"]
# A game in progress on another device, a record with no move made, or one more line of an attempt.
NoResult = Literal["playing", "opened", "parted"]


class Result(NamedTuple):
    """An entry of past games."""

    id: str
    rules: Rules
    deal: int | None
    outcome: Outcome | NoResult
    helped: bool
    moves: int
    seconds: float | None  # unknown for a game that was imported half played
    ended: float  # seconds since the epoch
    shown: bool = False  # the solver had shown a win of this deal, or part of one
    day: date | None = None  # it was the deal of that day
    late: bool = False  # and was not played then
    accuracy: float | None = None  # once the coach has worked it out
    number: int = 0  # by which the store finds its moves. 0 if damage has cost them
    unfinished: bool = False


@dataclass(slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    helped: int = 0  # of the wins
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None
    total_seconds: float = 0.0  # of every attempt
    timed_wins: int = 0
    winning_seconds: float = 0.0

    @property
    def rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    @property
    def average_seconds(self) -> float | None:
        """Of a win."""
        return self.winning_seconds / self.timed_wins if self.timed_wins else None

    def add(self, result: Result) -> None:
        self.played += 1
        self.total_seconds += result.seconds or 0
        if result.outcome != "won":
            self.streak = 0
            return
        self.won += 1
        self.helped += result.helped
        self.timed_wins += result.seconds is not None
        self.winning_seconds += result.seconds or 0
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if result.shown or (result.deal is None and result.seconds is None):
            return  # the solver's moves, or a half-played layout whose first moves are unknown
        if self.fewest_moves is None or result.moves < self.fewest_moves:
            self.fewest_moves = result.moves
        if result.seconds is not None and (
            self.best_seconds is None or result.seconds < self.best_seconds
        ):
            self.best_seconds = result.seconds


def results_among(past: Iterable[Result]) -> list[Result]:
    """One for each attempt that has ended, oldest first."""
    ended = (each for each in past if each.outcome in ("won", "lost", "shown"))
    return sorted(ended, key=attrgetter("ended", "id"))


def figures_of(results: Iterable[Result]) -> Statistics:
    """The figures of one game."""
    return next(iter(statistics(results).values()), Statistics())


def statistics(results: Iterable[Result]) -> dict[Rules, Statistics]:
    """The figures of each game, from results that come oldest first."""
    games: dict[Rules, Statistics] = defaultdict(Statistics)
    for rules, run in groupby(results, attrgetter("rules")):  # rules are slow to hash
        figures = games[rules]
        for result in run:
            figures.add(result)
    return dict(games)
