"""The time spent playing."""

import time


class Clock:
    """A stopwatch that starts stopped."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else time.monotonic() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = time.monotonic()

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None
