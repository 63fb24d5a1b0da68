"""Your habits: which kinds of mistake keep coming back, and whether they are getting rarer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from math import comb
from typing import NamedTuple, get_args

from manche.coach.kinds import Kind
from manche.store.reviews import Findings

ENOUGH_GAMES = 5
_MOST_HABITS = 2
_FEWEST_TIMES, _LEAST_SHARE = 2, 0.1  # of the games, for a kind to be a habit
_BY_CHANCE = 0.05  # a fall that luck would give more often than this is not told


class Trend(NamedTuple):
    """It was made in `now` of the `later` games, and in `before` of all the `earlier` ones."""

    now: int
    later: int
    before: int
    earlier: int

    @property
    def is_falling(self) -> bool:
        """By Fisher's exact test, on one side."""
        now, later, before, earlier = self
        as_low = sum(comb(later, n) * comb(earlier, now + before - n) for n in range(now + 1))
        return as_low <= _BY_CHANCE * comb(later + earlier, now + before)


class Habit(NamedTuple):
    kind: Kind
    games: int
    trend: Trend | None  # once each half has enough games


@dataclass(frozen=True)
class Habits:
    """What a game's recent results show."""

    recent: Sequence[Findings | None]  # the latest first. None for one that is yet to be reviewed

    @property
    def to_go(self) -> int:
        return self.recent.count(None)

    @property
    def counts(self) -> dict[Kind, int]:
        """In how many of the reviewed games each kind was made."""
        reviewed = [*filter(None, self.recent)]
        return {kind: sum(map(bool, _costs(kind, reviewed))) for kind in get_args(Kind)}

    @property
    def games(self) -> list[Findings]:
        """Those that can be called "your last games": an unbroken run, if it is long enough."""
        run = [*filter(None, takewhile(bool, self.recent))]
        return run if len(run) >= ENOUGH_GAMES else []

    @property
    def commonest(self) -> list[Habit]:
        """Of two that are as common, the costlier comes first."""
        games, found = self.games, {}
        for kind in get_args(Kind):
            costs, half = _costs(kind, games), len(games) // 2
            made = [*map(bool, costs)]
            if sum(made) >= max(_FEWEST_TIMES, _LEAST_SHARE * len(games)):
                trend = Trend(sum(made[:half]), half, sum(made[half:]), len(games) - half)
                habit = Habit(kind, sum(made), trend if half >= ENOUGH_GAMES else None)
                found[habit] = -habit.games, -sum(costs)
        return sorted(found, key=found.__getitem__)[:_MOST_HABITS]


def _costs(kind: Kind, games: Sequence[Findings]) -> list[float]:
    return [sum(slip.cost for slip in game.slips if slip.kind == kind) for game in games]
