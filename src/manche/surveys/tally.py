"""Counting outcomes, and how sure they make us."""

import math
from statistics import NormalDist

from manche.words import Fact, series, surveying

_Z = NormalDist().inv_cdf(0.975)


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which stays sound for shares close to 0 or 1."""
    middle = successes + _Z**2 / 2
    reach = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((middle + sign * reach) / (trials + _Z**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


class Tally:
    """How many deals had each outcome. The first outcome is the win."""

    def __init__(self, outcomes: tuple[str, ...]) -> None:
        self.counts = dict.fromkeys(outcomes, 0)

    def as_fact(self) -> Fact:
        return series(surveying.OUTCOMES[name](count=count) for name, count in self.counts.items())

    def add(self, codes: bytes | bytearray) -> None:
        for code, outcome in enumerate(self.counts):
            self.counts[outcome] += codes.count(code)

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def interval(self) -> tuple[float, float]:
        """For the share of wins: unknown deals are losses at its low end, and wins at its high."""
        won, unknown = next(iter(self.counts.values())), self.counts.get("unknown", 0)
        return wilson(won, self.deals)[0], wilson(won + unknown, self.deals)[1]
