"""The pace of "Show me", and its keys."""

from collections.abc import Callable

from textual.timer import Timer

from manche.engine.moves import PILE_SPOTS
from manche.play.showing import show_back, show_next, show_rest
from manche.play.steps import Showing, Step
from manche.play.table import Table
from manche.terminal.app.keys import Cue
from manche.terminal.app.view import TableView

PACE = 0.6
# In beats. A draw or a card going up is quicker to follow than a move between piles.
_FIRST_MOVE, _SLOW_MOVE = 4, 2.5
_SPEEDS = (0.5, 1, 2, 4, 8)
_STEPS = {"right": show_next, "enter": show_next, "left": show_back, "end": show_rest}
_FASTER = {"up": 1, "+": 1, "down": -1, "-": -1}


class ShowMe:
    def __init__(self, view: TableView, take: Callable[[Callable[[Table], Step]], None]) -> None:
        self.showing: Showing | None = None
        self._view, self._take = view, take
        self._running = False
        self._speed = _SPEEDS.index(1)
        self._timer: Timer | None = None

    def announce(self, showing: Showing) -> None:
        first, self.showing = self.showing is None, showing
        slow = _SLOW_MOVE if showing.move.target in PILE_SPOTS else 1
        self._go_on(self._running or first, _FIRST_MOVE if first else slow)

    def press(self, key: str) -> bool:
        """Says whether the key was one of its own."""
        if self.showing is None or key not in (*_STEPS, *_FASTER, "space", "p"):
            return False
        if key in _FASTER:
            self._speed = min(max(self._speed + _FASTER[key], 0), len(_SPEEDS) - 1)
        self._go_on(self._running if key in _FASTER else not (key in _STEPS or self._running))
        if key in _STEPS and (key != "left" or self.showing.can_step_back):
            self._take(_STEPS[key])
        return True

    def stop(self) -> None:
        self.showing = None
        self._go_on(False)

    def _go_on(self, running: bool, beats: float = 1) -> None:
        if self._timer:
            self._timer.stop()
        self._running, speed = running, _SPEEDS[self._speed]
        self._timer = self._view.set_timer(PACE * beats / speed, self._beat) if running else None
        if self.showing:
            left = Cue("Show me:", f"{self.showing.left} to go")
            toggle = Cue("Space", "pause" if running else "go on", "space")
            steps = [Cue("←", "back", "left"), Cue("→", "step", "right"), Cue("End", "skip", "end")]
            controls = [toggle, *steps, Cue("Esc", "take over", "escape")]
            self._view.keys.show([[left, Cue("↑↓", f"speed x{speed}", "up")], controls])

    def _beat(self) -> None:
        if self._running:  # it may have been stopped with this call already on its way
            self._take(show_next)
