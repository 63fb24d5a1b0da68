"""Mending a graph of estimates with the few chances that have been rolled out."""

from bisect import bisect_left

from manche.coach.rollouts import Comparison, as_estimate
from manche.coach.sketch import Sketch

_FADE = 0.8  # an estimate's error lasts for some turns: so much of it is left after each draw


class Graph:
    """A sketch's chances. A turn's positions whose hints end alike share one estimate."""

    def __init__(self, first: Sketch) -> None:
        self._first, self._draws = first, dict(first.draws)
        self._turn_ends = list(self._draws)
        # By turn and estimate: the rolled-out chance, and about which position it was found.
        self._rolled: dict[tuple[int, float], tuple[float, float]] = {}

    def learn(self, index: int, found: Comparison) -> tuple[float, float]:
        """Takes in the trial of one move, and returns the chances that now stand either side of it.

        A chance that an earlier trial gave stays, and then this one gives only the difference.
        """
        if index >= self._first.estimated:
            return found.better, found.played
        turn, chances = self._turn(index), self._first.chances
        before = turn, chances[index] or 0.0
        left = turn, self._draws.get(index, chances[index + 1]) or 0.0
        sides = (before, found.better, index), (left, found.played, index + 0.5)
        shift = next((self._rolled[k][0] - new for k, new, _ in sides if k in self._rolled), 0)
        for key, chance, where in sides:
            self._rolled.setdefault(key, (chance and as_estimate(chance + shift), where))
        return self._rolled[before][0], self._rolled[left][0]

    def chances(self) -> tuple[float | None, ...]:
        return tuple(
            estimate and self._mended(estimate, index, index)
            for index, estimate in enumerate(self._first.chances)
        )

    def lucks(self) -> dict[int, float]:
        """By each draw's index: what its card added to the chance."""
        chances = self.chances()
        return {
            index: round(reached - (left and self._mended(left, index, index + 0.5)), 3)
            for index, left in self._draws.items()
            if (reached := chances[index + 1]) is not None
        }

    def _turn(self, index: int) -> int:
        return bisect_left(self._turn_ends, index)

    def _mended(self, estimate: float, index: int, where: float) -> float:
        """Moved as the nearest rolled-out chance moved its own estimate."""
        turn, rolled = self._turn(index), self._rolled
        if index >= self._first.estimated or not rolled:
            return estimate
        if (turn, estimate) in rolled:
            return rolled[turn, estimate][0]
        nearest = min(rolled, key=lambda key: (abs(key[0] - turn), abs(rolled[key][1] - where)))
        was, now = nearest[1], rolled[nearest][0]
        if estimate < was:
            moved = estimate * now / was
        else:
            moved = 1 - (1 - estimate) * (1 - now) / (1 - was)
        return as_estimate(estimate + (moved - estimate) * _FADE ** abs(nearest[0] - turn))
