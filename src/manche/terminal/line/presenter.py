"""Line mode's drawing: the steps of `play`, printed."""

from concurrent.futures import wait
from functools import partial

from manche.engine.errors import MancheError, counted
from manche.engine.picture import Picture
from manche.engine.position import Position
from manche.play import coaching, history, history_wording, opening, review_wording, steps, wording
from manche.play.catalogue import title
from manche.play.table import Table
from manche.records.record import write_record
from manche.terminal import graph
from manche.terminal.line.console import Console
from manche.terminal.line.words import describe_table

# How long an answer is awaited at a terminal before the prompt comes back without it.
_MOMENT = 0.4
_GRAPH_WIDTH = 70


class Presenter:
    def __init__(self, table: Table, console: Console) -> None:
        self.table = table
        self.console = console
        self.over = False
        self.past: int | None = None  # the game that was last reviewed, if not this one
        self.puzzle: steps.Puzzle | None = None  # while there is one, it takes the moves
        self._shown = ""  # the revision that the player last saw
        self._heard: list[str] = []  # that table, in words

    @property
    def picture(self) -> Picture:
        return Picture(self.console.unicode, self.console.colour, self.table.settings.four_colour)

    def close(self) -> None:
        """However play ends, a game that could not be saved is not lost."""
        self.table.look_away()
        self.console.close()
        self._tell_notices()
        if self.table.saves.failure and self.table.has_game:
            self.console.say('This game is not saved. Here is its record, for "manche import":')
            self.print_record()

    def print_record(self) -> None:
        self.console.draw(write_record(self.table.game.record()).rstrip("\n"))

    def settle(self, step: steps.Step) -> steps.Step:
        """Takes a flow through its waits and questions, and gives its last step."""
        while isinstance(step, steps.Wait | steps.Question):
            if isinstance(step, steps.Wait):
                if not _arrives(step, _MOMENT) and self.console.interactive:
                    self.console.say(f"{wording.WAITS[step.doing]}...")
                while not _arrives(step, _MOMENT):  # on Windows, an endless wait is deaf to Ctrl-C
                    pass
                step = step.then()
            elif self.console.agrees(step):
                step = step.agree()
            else:
                self.table.look_back()
                self.console.say("The game goes on.")
                return None
        return step

    def follow(self, step: steps.Step, reason: str = "") -> steps.Step:
        step = self.settle(step)
        # Only now, with the change saved, is anything said about it.
        self._tell_notices()
        if isinstance(step, steps.Opened):
            self._opened(step)
        elif isinstance(step, steps.Lesson | steps.Puzzle):
            self._teach(step)
        elif isinstance(step, steps.Message):
            self.console.say(_words(step) + reason)
        return step

    def ask(self, step: steps.Step, lead: str = "", quietly: bool = False) -> None:
        """For advice. At a terminal a slow answer follows later, and play goes on meanwhile."""

        def later(wait: steps.Wait, _: object) -> None:
            tell(wait, waited=True)

        def tell(step: steps.Step, waited: bool = False) -> None:
            try:
                while isinstance(step, steps.Wait):
                    if _arrives(step, 0 if waited else _MOMENT):
                        step = step.then()
                    elif self.console.interactive:
                        if not (quietly or waited):
                            self.console.say("Thinking. The answer will follow, unless you move.")
                        step.future.add_done_callback(partial(later, step))
                        return
                if isinstance(step, steps.Reviewed):
                    self.console.interject(*self._review(step))
                elif isinstance(step, steps.Message):
                    self.console.interject(lead + _words(step))
            except MancheError as error:
                self.console.interject(wording.sentence(error))

        tell(step)

    def show(self, in_words: bool = False) -> None:
        game = self.table.game
        self._tell_notices()
        figures = counted(game.move_count, "move")
        if not self.table.settings.hide_clock:
            figures += f", {history_wording.clock(game.clock.seconds)}"
        self.console.draw("")
        self.console.say(f"{title(game.rules)}, {wording.graded_deal(game)}: {figures}")
        self._draw(game.position, in_words)
        self._conclude()

    def show_changes(self) -> None:
        """Shows the table if it has changed since the player last saw it."""
        game = self.table.game
        self._tell_notices()
        if game.revision == self._shown:
            return
        if not self.table.settings.in_words or not self._shown.startswith(game.id):
            self.show()
            return
        # Hearing the whole table again after each move would be slow.
        for line in describe_table(game.position):
            if line not in self._heard:
                self.console.draw(line)
        self._conclude()

    def _draw(self, position: Position, in_words: bool = False) -> None:
        if in_words or self.table.settings.in_words:
            self.console.draw("\n".join(describe_table(position)))
        else:
            self.console.draw(f"\n{self.picture.table(position)}\n")

    def _teach(self, step: steps.Lesson | steps.Puzzle) -> None:
        self.puzzle = step if isinstance(step, steps.Puzzle) else None
        lesson = step.lesson if isinstance(step, steps.Puzzle) else step
        self.console.draw("")
        kind = "Puzzle" if self.puzzle else "Mistake"
        self.console.say(
            f"{kind} {lesson.number} of {lesson.count}, before move {lesson.mistake.move}:"
        )
        self._draw(lesson.position)
        self.console.say(_words(step))

    def _review(self, reviewed: steps.Reviewed) -> list[str]:
        lines = [", ".join(f"{k} {v}" for k, v in review_wording.scores(reviewed).items()) + "."]
        if not self.table.settings.in_words:
            width = min(_GRAPH_WIDTH, 3 * len(reviewed.positions))
            rows = graph.chance_rows(reviewed, width, 4, self.console.unicode)
            lines += [
                f"{scale:>5} {row}" for scale, row in zip(("100%", "", "", "0%"), rows, strict=True)
            ]
            lines += [f"      {graph.mistake_row(reviewed, width)}"]
            lines += [f"      {graph.proof_row(reviewed, width)}"]
            lines += [f"      {review_wording.proof_label(reviewed)}: {graph.PROOF_KEY}"]
        lessons = [f"{each.number}. {_words(each)}" for each in reviewed.lessons]
        return [*(line.rstrip() for line in lines), *lessons, _words(reviewed)]

    def _opened(self, opened: steps.Opened) -> None:
        if opened.left and not self.console.interactive:
            self.console.warn(wording.fate(opened.left, history.place_of(self.table, opened.left)))
        if opened.caution or opened.how != "dealt":
            self.console.say(opened.caution or wording.words(opened))
        self.show()
        if opened.unchecked:
            self.ask(opening.warning(self.table), quietly=True)

    def _tell_notices(self) -> None:
        for notice in self.table.saves.take_notices():
            self.console.say(_words(notice))

    def _conclude(self) -> None:
        game = self.table.game
        self._shown, self._heard = game.revision, describe_table(game.position)
        self.past = self.puzzle = None
        if ending := self.table.ending(game):
            self.console.say(_words(ending))
        self.ask(coaching.loss(self.table), quietly=True)
        self.ask(coaching.meter(self.table), quietly=True)
        self.ask(coaching.standing_outlook(self.table), "Can I still win? ", quietly=True)


def _words(message: steps.Message) -> str:
    """With what to type next."""
    cue = ""
    match message:
        case steps.SaveFailed():
            cue = " Type record to get it."
        case steps.Ended(game) if game.state == "won":
            cue = " Type new for another deal, or review."
        case steps.Ended() | steps.Doomed():
            cue = " Type review to see where it went wrong, or undo, restart or new."
        case steps.Puzzle():
            cue = " Type it, or answer, or stop."
        case steps.Reviewed():
            if message.lessons:
                cue = " Type mistake 1 to see the table as it was, or learn to try again."
            if message.rewind_to is not None and not message.past:
                cue += f" Type rewind to go back to {wording.moment(message.rewind_to)}."
    return wording.words(message, typed=True) + cue


def _arrives(step: steps.Wait, seconds: float) -> bool:
    return step.future.done() or bool(wait([step.future], seconds).done)
