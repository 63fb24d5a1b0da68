"""Results of finished attempts, and the figures derived from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from manche.engine.rules import Rules

# "shown": the solver played it out, which counts as played and not as won.
Outcome = Literal["won", "lost", "shown"]


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    rules: Rules
    deal: int | None
    outcome: Outcome
    helped: bool
    moves: int
    seconds: float | None  # unknown for a game that was imported half played
    ended: float  # seconds since the epoch
    shown: bool = False  # the solver had shown a win of this deal, or part of one


@dataclass(slots=True)
class Statistics:
    played: int = 0
    won: int = 0
    helped: int = 0  # of the wins
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None

    @property
    def rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def add(self, result: Result) -> None:
        self.played += 1
        if result.outcome != "won":
            self.streak = 0
            return
        self.won += 1
        self.helped += result.helped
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


def figures_of(results: Iterable[Result]) -> Statistics:
    """The figures of one game."""
    return next(iter(statistics(results).values()), Statistics())


def statistics(results: Iterable[Result]) -> dict[Rules, Statistics]:
    """The figures of each game, from results that come oldest first."""
    games: dict[Rules, Statistics] = {}
    for result in results:
        games.setdefault(result.rules, Statistics()).add(result)
    return games
