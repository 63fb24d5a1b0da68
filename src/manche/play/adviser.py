"""The coach at a table: answers about the present position, none of which block."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from manche.coach.dealer import deal_warning, quick_warning
from manche.coach.hints import Step, hint_steps
from manche.coach.outlook import Outlook, outlook
from manche.coach.review import Review, review
from manche.engine.position import Position, after
from manche.play.game import Game
from manche.play.thinker import Thinker, answered
from manche.solver.compiling import is_compiled

T = TypeVar("T")


class Adviser:
    """Each future is cancelled when the position changes, and fails only with a `MancheError`."""

    def __init__(
        self, thinker: Thinker, game: Callable[[], Game], mark_helped: Callable[[], None]
    ) -> None:
        self._thinker = thinker
        self._game = game
        self._mark_helped = mark_helped
        self._pending: dict[Callable[..., Any], Future[Any]] = {}
        # Lines already found, kept for as long as the player stays on them.
        self._hints: dict[Position, list[Step]] = {}
        self._outlooks: dict[Position, Outlook] = {}

    @property
    def compiling(self) -> bool:
        """Whether an answer must wait for the solver's one compile: say so to the player."""
        return not is_compiled()

    def position_changed(self) -> None:
        pending, self._pending = self._pending, {}
        for future in pending.values():
            future.cancel()

    def hint(self) -> Future[list[Step]]:
        """A fair line from here. Show the first step; its move is None if nothing helps."""
        self._mark_helped()
        position = self._game().position
        if steps := self._hints.get(position):
            return answered(steps)
        return self._ask(hint_steps, position, then=lambda found: self._keep_hints(position, found))

    def outlook(self) -> Future[Outlook]:
        """Can I still win? For "Show me", play its moves in turn with `by_solver=True`."""
        self._mark_helped()
        position = self._game().position
        if known := self._outlooks.get(position):
            return answered(known)
        return self._ask(outlook, position, then=lambda found: self._keep_outlook(position, found))

    def review(self) -> Future[Review]:
        """Where did I lose it? Pass its `rewind_to` to `Table.rewind`."""
        if self._game().state == "playing":  # then it also tells whether the game can be won
            self._mark_helped()
        return self._ask(review, self._game().record())

    def deal_warning(self) -> Future[str | None]:
        """A line for a deal that is quickly proved lost. Later moves do not cancel this one."""
        game = self._game()
        known, warning = quick_warning(game.start, game.deal)
        return answered(warning) if known else self._thinker.submit(deal_warning, game.start)

    def _ask(
        self, question: Callable[..., T], subject: object, then: Callable[[T], None] | None = None
    ) -> Future[T]:
        if (earlier := self._pending.get(question)) and not earlier.done():
            return earlier
        thought = self._thinker.submit(question, subject)
        answer = self._pending[question] = Future[T]()

        def finish(_: Future[T]) -> None:
            # The line is kept before anyone hears of it, so that the next question finds it.
            if thought.cancelled():
                answer.cancel()
            elif answer.set_running_or_notify_cancel():
                if error := thought.exception():
                    answer.set_exception(error)
                    return
                if then:
                    then(thought.result())
                answer.set_result(thought.result())

        answer.add_done_callback(lambda _: thought.cancel())
        thought.add_done_callback(finish)
        return answer

    def _keep_hints(self, position: Position, steps: list[Step]) -> None:
        hints = {}
        for index, step in enumerate(steps):
            hints[position] = steps[index:]
            position = after(position, step.move) if step.move else position
        self._hints = hints

    def _keep_outlook(self, position: Position, found: Outlook) -> None:
        outlooks = {position: found}
        for index, move in enumerate(found.moves, 1):
            position = after(position, move)
            outlooks[position] = Outlook("winnable", found.moves[index:])
        self._outlooks = outlooks
