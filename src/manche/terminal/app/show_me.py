"""The pace of "Show me", and its keys."""

from collections.abc import Callable

from textual.timer import Timer

from manche.engine.moves import PILE_SPOTS
from manche.play.steps import Showing
from manche.terminal.app.keys import Cue
from manche.terminal.app.view import TableView

PACE = 0.3
# In beats. A draw or a card going up is quicker to follow than a move between piles.
_FIRST_MOVE, _SLOW_MOVE = 4, 2.2


class ShowMe:
    def __init__(self, view: TableView, play_next: Callable[[], None]) -> None:
        self.showing: Showing | None = None
        self._view, self._play_next = view, play_next
        self._running = False
        self._timer: Timer | None = None

    def announce(self, showing: Showing) -> None:
        first, self.showing = self.showing is None, showing
        slow = _SLOW_MOVE if showing.move.target in PILE_SPOTS else 1
        self._go_on(self._running or first, _FIRST_MOVE if first else slow)

    def pause_or_go_on(self) -> None:
        self._go_on(not self._running)

    def step(self) -> None:
        self._go_on(False)
        self._play_next()

    def stop(self) -> None:
        self.showing = None
        self._go_on(False)

    def _go_on(self, running: bool, beats: float = 1) -> None:
        if self._timer:
            self._timer.stop()
        self._running = running
        self._timer = self._view.set_timer(PACE * beats, self._beat) if running else None
        if self.showing:
            toggle = Cue("Space", "pause" if running else "go on", "space")
            controls = [toggle, Cue("→", "step", "right"), Cue("Esc", "take over", "escape")]
            self._view.keys.show([[Cue("Show me:", f"{self.showing.left} to go")], controls])

    def _beat(self) -> None:
        if self._running:  # it may have been stopped with this call already on its way
            self._play_next()
