"""The deals that are still to do, handed out in batches of a useful size."""

from collections import deque
from collections.abc import Iterable

from manche.surveys.out_file import Stretch
from manche.surveys.tally import Tally
from manche.surveys.task import Batch

# Long enough to hide the cost of sending a batch, short enough to lose little when stopped.
_BATCH_SECONDS = 0.25
_LARGEST_BATCH = 50_000


class Backlog:
    """Holds ranges, never lists of deals, so it costs the same for a hundred or for 10^20."""

    def __init__(self, spans: Iterable[range], done: Iterable[Stretch], tally: Tally) -> None:
        """`spans` ascend. Deals that are `done` already go into the tally instead, each once."""
        gaps, stretches = [], deque(sorted(done, key=lambda stretch: stretch[0]))
        for span in spans:
            reached = span.start
            while stretches and stretches[0][0] < span.stop:
                first, codes = stretches[0]
                start, stop = max(first, reached), min(first + len(codes), span.stop)
                if start < stop:
                    gaps.append(range(reached, start))
                    tally.add(codes[start - first : stop - first])
                    reached = stop
                if stop == span.stop:
                    break  # it may reach into the next span
                stretches.popleft()
            gaps.append(range(reached, span.stop))
        self._gaps = deque(filter(None, gaps))
        self.left = sum(gap.stop - gap.start for gap in self._gaps)
        self._timed, self._seconds = 0, 0.0

    def take(self, workers: int) -> range:
        # One deal can take a million times as long as the next. So a batch is never larger than
        # the sample that it was sized by, and batches shrink at the end to keep all workers busy.
        in_time = int(_BATCH_SECONDS * self._timed / (self._seconds or 1e-9))
        size = max(1, min(in_time, self._timed, self.left // (2 * workers), _LARGEST_BATCH))
        gap = self._gaps.popleft()
        if rest := gap[size:]:
            self._gaps.appendleft(rest)
        self.left -= len(gap[:size])
        return gap[:size]

    def learn_from(self, batch: Batch) -> None:
        self._timed += len(batch.codes)
        self._seconds += batch.seconds
