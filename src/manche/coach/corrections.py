"""From a sketch's noisy estimates, and the few moves that were played out, to the graph.

Two estimates of one chance can be 25 points apart. So the graph is level from one card to the next,
at the mean of the estimates there. It steps only at a mistake, or where the step is beyond doubt.
"""

from collections.abc import Iterator, Mapping, Set
from statistics import fmean

from manche.coach.chance import Estimate
from manche.coach.rollouts import FEW, Comparison, as_estimate
from manche.coach.sketch import NOISE, Chances, Sketch

_FAR_FALL, _DISAGREEMENT = 0.4, 0.15


class Graph:
    """`tried` is by the index of the move, in the order of the trials. Some are `mistakes`."""

    def __init__(self, first: Sketch, tried: Mapping[int, Comparison], mistakes: Set[int]) -> None:
        self._first, self._tried, self._mistakes = first, tried, mistakes
        self._played_out: dict[Estimate, float] = {}
        for index, found in tried.items():
            if not self._is_exact(index):
                # A move that was cleared has one chance, and the games of both sides tell it.
                both = found[:2] if found.clear else [fmean(found[:2])] * 2
                sides = zip(self._sides(index), both, strict=True)
                self._played_out |= {side: chance for side, chance in sides if side.chance}
        stretches = [part for each in self._stretches() for part in self._parts(each)]
        self._stretch = [number for number, each in enumerate(stretches) for _ in each]
        self._settled: dict[int, float] = {}  # by stretch
        self._blind: dict[int, float] = {}  # by draw: the chance before its card was seen
        for index in tried:
            if index in mistakes and not self._is_exact(index):
                self._settle(index)
        levels = [self._settled.get(n, self._mean(each)) for n, each in enumerate(stretches)]
        self.chances: Chances = (*(levels[number] for number in self._stretch), *first.proved)
        for index in first.draws.keys() - self._blind.keys():
            self._blind[index] = self._left(index, levels[self._stretch[index]])

    def figures(self, index: int) -> tuple[float, float]:
        """The chances on either side of a mistake."""
        if self._is_exact(index):
            return self._tried[index][:2]
        before, reached = self.chances[index : index + 2]
        return before or 0, self._blind.get(index, reached or 0)

    def lucks(self) -> dict[int, float]:
        """By each draw's index: what its card added to the chance."""
        return {
            index: round(reached - blind, 3)
            for index, blind in sorted(self._blind.items())
            if (reached := self.chances[index + 1]) is not None
        }

    def _sides(self, index: int) -> tuple[Estimate, Estimate]:
        estimates = self._first.estimates
        return estimates[index], self._first.draws.get(index) or estimates[index + 1]

    def _is_exact(self, index: int) -> bool:
        return index >= len(self._first.estimates) or self._first.estimates[index].unseen <= FEW

    def _chance(self, index: int) -> float:
        estimate = self._first.estimates[index]
        return self._played_out.get(estimate, estimate.chance)

    def _stretches(self) -> Iterator[range]:
        """Of positions that share a level. A far rise is a line that the hints had missed."""
        start, count = 0, len(self._first.estimates)
        for index in range(count):
            best = max(map(self._chance, range(start, index + 1)))
            if (
                index + 1 == count
                or index in self._first.draws
                or index in self._mistakes
                or self._is_a_far_fall(index)
                or self._is_exact(index)
                or self._chance(index + 1) == 0 < self._chance(index)  # a loss is proved
                or self._chance(index + 1) > best + 2 * NOISE
            ):
                yield range(start, index + 1)
                start = index + 1

    def _parts(self, stretch: range) -> tuple[range, ...]:
        """Two mistakes share no level if their trials disagree. It steps where the estimates do."""
        one, other = stretch.start - 1, stretch.stop - 1
        if len(stretch) > 1 and {one, other} <= self._mistakes and one not in self._first.draws:
            gap = self._tried[other].better - self._tried[one].played
            if abs(gap) > _DISAGREEMENT:
                at = max(stretch[1:], key=lambda i: gap * (self._chance(i) - self._chance(i - 1)))
                return range(stretch.start, at), range(at, stretch.stop)
        return (stretch,)

    def _is_a_far_fall(self, index: int) -> bool:
        """A repeat of a worse mistake is not listed, but no one level is true on both its sides."""
        found = self._tried.get(index)
        return found is not None and found.clear and found.cost > _FAR_FALL

    def _mean(self, stretch: range) -> float:
        points = dict.fromkeys(self._first.estimates[index] for index in stretch)
        played_out = [self._played_out[each] for each in points if each in self._played_out]
        return round(fmean(played_out or [each.chance for each in points]), 3)

    def _settle(self, index: int) -> None:
        """A chance that an earlier mistake gave stays, and then this gives only the difference."""
        found, settled = self._tried[index], self._settled
        sides = {self._stretch[index]: found.better}
        if index not in self._first.draws:
            sides[self._stretch[index + 1]] = found.played
        shift = next((settled[side] - new for side, new in sides.items() if side in settled), 0)
        for side, chance in sides.items():
            settled.setdefault(side, chance and as_estimate(chance + shift))
        if index in self._first.draws:
            self._blind[index] = found.played and as_estimate(found.played + shift)

    def _left(self, index: int, level: float) -> float:
        """What a draw that is no listed mistake left of the chance."""
        before, drawn = self._sides(index)
        if self._is_exact(index) or not drawn.chance:
            return drawn.chance
        if found := self._tried.get(index):
            return min(level, as_estimate(level - found.cost))
        fall = before.chance - drawn.chance
        if fall <= NOISE:
            # Many small costs would pass for bad luck. The quick player finds too little of them,
            # and the network too much. A rise counts too, so that the noise cancels.
            fall = (fall + before.promise - drawn.promise) / 2
        return as_estimate(level - fall) if fall else level
