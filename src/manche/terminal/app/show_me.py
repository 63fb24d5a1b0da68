"""The keys of "Show me", and its timer."""

from textual.timer import Timer

from manche.play.loop import Loop
from manche.play.showing import SPEEDS, show_back, show_next, show_rest
from manche.play.steps import Showing
from manche.terminal.app.keys import Cue, cue
from manche.terminal.app.view import TableView
from manche.words import screen

_INTENTS = {"right": show_next, "enter": show_next, "left": show_back, "end": show_rest}
_FASTER = {"up": 1, "+": 1, "down": -1, "-": -1}


class ShowMe:
    def __init__(self, view: TableView, loop: Loop) -> None:
        self.showing: Showing | None = None
        self._view, self._loop = view, loop
        self._running = False
        self._speed = SPEEDS.index(1)
        self._timer: Timer | None = None

    def announce(self, showing: Showing) -> None:
        self.showing = showing
        self._go_on(self._running or showing.first)

    def press(self, key: str) -> bool:
        """Says whether the key was one of its own."""
        if self.showing is None or key not in (*_INTENTS, *_FASTER, "space", "p"):
            return False
        if key in _FASTER:
            self._speed = min(max(self._speed + _FASTER[key], 0), len(SPEEDS) - 1)
        self._go_on(self._running if key in _FASTER else not (key in _INTENTS or self._running))
        if key in _INTENTS and (key != "left" or self.showing.can_step_back):
            self._loop.do(_INTENTS[key](self._loop.table))
        return True

    def stop(self) -> None:
        self.showing = None
        self._go_on(False)

    def _go_on(self, running: bool) -> None:
        if self._timer:
            self._timer.stop()
        self._running, speed = running, SPEEDS[self._speed]
        if self.showing:
            seconds = self.showing.seconds / speed
            self._timer = self._view.set_timer(seconds, self._beat) if running else None
            left = Cue(screen.SHOWING(), screen.TO_GO(count=self.showing.left), "space")
            toggle = cue("Space", "pause" if running else "go on")
            others = map(cue, ("←", "→", "End", "Esc"), ("back", "step", "skip", "take over"))
            self._view.keys.show([[left, Cue("↑↓", screen.SPEED(speed=speed))], [toggle, *others]])

    def _beat(self) -> None:
        if self._running:  # it may have been stopped with this call already on its way
            self._loop.do(show_next(self._loop.table))
