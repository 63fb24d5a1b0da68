"""Line mode's drawing: the steps of `play`, printed."""

from concurrent.futures import wait

from manche.engine.errors import MancheError, counted
from manche.play import coaching, opening, steps, wording
from manche.play.catalogue import title
from manche.play.table import Table
from manche.records.record import write_record
from manche.terminal.line.console import Console
from manche.terminal.line.picture import Picture
from manche.terminal.line.words import describe_table

# How long an answer is awaited at a terminal before the prompt comes back without it.
_MOMENT = 0.4


class Presenter:
    def __init__(self, table: Table, console: Console) -> None:
        self.table = table
        self.console = console
        self.over = False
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

    def follow(self, step: steps.Step) -> steps.Step:
        """Takes a flow to its end, and gives its last step."""
        while isinstance(step, steps.Wait | steps.GiveUp):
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
        # Only now, with the change saved, is anything said about it.
        self._tell_notices()
        if isinstance(step, steps.Opened):
            self._opened(step)
        elif step:
            self.console.say(_words(step))
        return step

    def ask(self, step: steps.Step, lead: str = "", quietly: bool = False) -> None:
        """For advice. At a terminal a slow answer follows later, and play goes on meanwhile."""

        def tell(step: steps.Step) -> None:
            try:
                step = step.then() if isinstance(step, steps.Wait) else step
                if isinstance(step, steps.Message):
                    self.console.interject(lead + _words(step))
            except MancheError as error:
                self.console.interject(wording.sentence(error))

        while isinstance(step, steps.Wait) and not _arrives(step, _MOMENT):
            if self.console.interactive:
                if not quietly:
                    self.console.say("Thinking. The answer will follow, unless you move first.")
                step.future.add_done_callback(lambda _: tell(step))
                return
        tell(step)

    def show(self, in_words: bool = False) -> None:
        game = self.table.game
        self._tell_notices()
        figures = f"{counted(game.move_count, 'move')}, {wording.clock(game.clock.seconds)}"
        self.console.draw("")
        self.console.say(f"{title(game.rules)}, {wording.graded_deal(game)}: {figures}")
        if in_words or self.table.settings.in_words:
            self.console.draw("\n".join(describe_table(game.position)))
        else:
            self.console.draw(f"\n{self.picture.table(game.position)}\n")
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

    def _opened(self, opened: steps.Opened) -> None:
        if opened.lost and not self.console.interactive:
            self.console.say(wording.fate(opened.lost))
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
        if ending := self.table.ending(game):
            self.console.say(_words(ending))
        self.ask(coaching.dead_end(self.table), quietly=True)
        self.ask(coaching.standing_outlook(self.table), "Can I still win? ", quietly=True)


def _words(message: steps.Message) -> str:
    """With what to type next."""
    cue = ""
    match message:
        case steps.SaveFailed():
            cue = " Type record to get it."
        case steps.Ended(game) if game.state == "won":
            cue = " Type new for another deal."
        case steps.Ended():
            cue = " Type review to see where it went wrong, or undo, restart or new."
        case steps.Reviewed(_, review) if review.rewind_to is not None:
            cue = f" Type rewind to go back to {wording.moment(review.rewind_to)}."
    return wording.words(message, typed=True) + cue


def _arrives(step: steps.Wait, seconds: float) -> bool:
    return step.future.done() or bool(wait([step.future], seconds).done)
