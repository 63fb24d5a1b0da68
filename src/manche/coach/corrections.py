"""Mending a graph of estimates with the few chances that have been rolled out."""

from bisect import bisect_left

from manche.coach.rollouts import Comparison, as_estimate
from manche.coach.sketch import Chances, Sketch

_FADE = 0.5  # some of an estimate's error lasts: so much of it is left after each draw


class Graph:
    def __init__(self, first: Sketch) -> None:
        self._first, self._draws = first, dict(first.draws)
        self._turn_ends = list(self._draws)
        # By point: the rolled-out chance, and at which index it was found, or half a move later.
        self._rolled: dict[int, tuple[float, float]] = {}

    def learn(self, index: int, found: Comparison) -> tuple[float, float]:
        """Takes in the trial of one move, and returns the chances that now stand either side of it.

        A chance that an earlier trial gave stays, and then this one gives only the difference.
        """
        if index >= self._first.estimated:
            return found.better, found.played
        before = self._first.leads_to[index]
        left = self._draws[index] if index in self._draws else self._first.leads_to[index + 1]
        sides = (before, found.better, index), (left, found.played, index + 0.5)
        shift = next((self._rolled[p][0] - new for p, new, _ in sides if p in self._rolled), 0)
        for point, chance, where in sides:
            self._rolled.setdefault(point, (chance and as_estimate(chance + shift), where))
        return self._rolled[before][0], self._rolled[left][0]

    def chances(self) -> Chances:
        hidden = (self._mended(point, index) for index, point in enumerate(self._first.leads_to))
        return (*hidden, *self._first.proved)

    def lucks(self) -> dict[int, float]:
        """By each draw's index: what its card added to the chance."""
        chances = self.chances()
        return {
            index: round(reached - self._mended(point, index + 0.5), 3)
            for index, point in self._draws.items()
            if (reached := chances[index + 1]) is not None
        }

    def _mended(self, point: int, where: float) -> float:
        """Moved as the nearest rolled-out chance moved its own estimate."""
        points, rolled = self._first.points, self._rolled
        if point in rolled:
            return rolled[point][0]
        if where >= self._first.estimated or not (rolled and points[point]):
            return points[point]
        draws, _, nearest = min(
            (abs(self._turn(there) - self._turn(where)), abs(there - where), other)
            for other, (_, there) in rolled.items()
        )
        estimate, was, now = points[point], points[nearest], rolled[nearest][0]
        if estimate < was:
            moved = estimate * now / was
        else:
            moved = 1 - (1 - estimate) * (1 - now) / (1 - was)
        return as_estimate(estimate + (moved - estimate) * _FADE**draws)

    def _turn(self, where: float) -> int:
        return bisect_left(self._turn_ends, int(where))
