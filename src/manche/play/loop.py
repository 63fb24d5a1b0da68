"""The one driver behind every table: it takes an intent, and sends out what is to be drawn."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager

from manche.engine.errors import MancheError
from manche.play import coaching, prompts, steps
from manche.play.steps import Flow, Step
from manche.play.table import Table
from manche.store.store import StaleGameError

Post = Callable[[Callable[[], None]], object]


class Loop:
    """An intent is a flow, such as `coaching.hint(table)`, which does nothing until it is run here.

    `post` may be called from any thread, and must have its argument called on the table's own.
    Everything else, `draw` included, happens on that thread.
    """

    def __init__(self, table: Table, post: Post, draw: Callable[[Step], None]) -> None:
        self.table, self._post, self._draw = table, post, draw
        self._waiting: dict[Flow, steps.Wait | None] = {}  # None where the player did not ask
        self._asking: Flow | None = None
        self._due: dict[Callable[[Table], Flow], None] = {}  # to run next, in order
        self._held = False

    @property
    def busy(self) -> bool:
        """Whether more may be drawn, with no further intent."""
        return bool(self._waiting)

    @property
    def awaited(self) -> list[steps.Awaited]:
        """What the player has asked for, and is still to get."""
        return [wait.doing for wait in self._waiting.values() if wait]

    def awaits(self, intent: Flow) -> bool:
        return intent in self._waiting

    def do(self, intent: Flow) -> None:
        self._run(intent, asked=True)

    def answer(self, yes: bool) -> None:
        """Answers the question that was last drawn. A no changes nothing."""
        flow, self._asking = self._asking, None
        if flow and yes:
            self.do(flow)

    def forget(self) -> None:
        """The player no longer wants what they asked for."""
        self._waiting = {flow: wait for flow, wait in self._waiting.items() if not wait}

    @contextmanager
    def together(self) -> Iterator[None]:
        """For several intents in a row: the coach is asked only about where they end."""
        self._held = True
        try:
            yield
        finally:
            self._held = False
        self._follow_up()

    def _run(self, flow: Flow, asked: bool) -> None:
        try:
            for step in flow:
                if isinstance(step, steps.Wait):
                    self._waiting[flow] = step if asked else None
                    if asked:
                        self._draw(step)
                    step.future.add_done_callback(lambda _: self._post(lambda: self._go_on(flow)))
                    break
                if isinstance(step, steps.Question):
                    self._asking = flow
                    self._draw(step)
                    break
                self._tell(step)
        except CancelledError:
            pass  # play has overtaken the answer
        except MancheError as error:
            self._tell(steps.Refused(error))
        self._follow_up()

    def _go_on(self, flow: Flow) -> None:
        if flow in self._waiting:
            self._run(flow, asked=self._waiting.pop(flow) is not None)

    def _tell(self, step: Step) -> None:
        self._due |= dict.fromkeys(_following(step))
        self._draw(step)

    def _follow_up(self) -> None:
        if not self._held and self.table.has_game:
            due, self._due = self._due, {}
            for flow in due:
                self._run(flow(self.table), asked=False)


def _following(step: Step) -> list[Callable[[Table], Flow]]:
    """What the coach is asked automatically after this step."""
    standing: list[Callable[[Table], Flow]] = [coaching.meter, coaching.standing_outlook]
    match step:
        case steps.Opened(unchecked=True):
            return [coaching.ending, coaching.warning, *standing]
        case steps.Opened(arrived=True):
            return [prompts.welcome_back, *standing]
        case steps.Opened() | steps.Moved() | steps.Rewound() | steps.Refused(StaleGameError()):
            return [coaching.ending, *standing]
    return standing if isinstance(step, steps.SettingsChanged) else []
