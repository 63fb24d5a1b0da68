"""What a search may spend."""

import math
import time
from collections.abc import Callable
from numbers import Integral, Real

from manche.engine.errors import MancheError, quoted
from manche.words import Fact, verdicts

DEFAULT_MEMORY_MB = 512
Cancelled = Callable[[], bool]


def never() -> bool:
    return False


class Budget:
    """Time, nodes and memory. Raises `MancheError` for a limit that is not a positive number."""

    def __init__(
        self,
        seconds: float | None = None,
        nodes: int | None = None,
        memory_mb: float = DEFAULT_MEMORY_MB,
        cancelled: Cancelled = never,
    ) -> None:
        for name, value, kind in (
            ("seconds", seconds, Real),
            ("nodes", nodes, Integral),
            ("memory_mb", memory_mb, Real),
        ):
            if value is None and name != "memory_mb":
                continue
            if isinstance(value, bool) or not isinstance(value, kind) or not value >= 0:
                bad = verdicts.BAD_WHOLE_LIMIT if kind is Integral else verdicts.BAD_LIMIT
                raise MancheError(bad(name=name, text=quoted(value)))
        self.memory = int(min(memory_mb, 2**20) * 2**20)
        self.nodes = 0
        self._seconds = math.inf if seconds is None else min(seconds, 10**9)
        self._most_nodes = 2**62 if nodes is None else nodes
        self._cancelled = cancelled
        self.start_clock()

    def start_clock(self) -> None:
        self._deadline = time.monotonic() + self._seconds

    @property
    def nodes_left(self) -> int:
        return self._most_nodes - self.nodes

    def spent(self) -> Fact | None:
        """Which limit has been reached, if any. Raises `CancelledError` if nobody is waiting."""
        if self._cancelled():
            from concurrent.futures import CancelledError  # slow to import, and seldom needed

            raise CancelledError
        if self.nodes_left <= 0:
            return verdicts.NODE_LIMIT()
        return verdicts.TIME_LIMIT() if time.monotonic() >= self._deadline else None
