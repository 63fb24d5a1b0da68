"""The dialog of statistics and past games."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from manche.play import history, history_wording, opening, practising, steps, wording
from manche.play.games import title
from manche.play.habits import Habits
from manche.play.loop import Loop
from manche.play.table import Table
from manche.store.statistics import statistics
from manche.terminal.app import texts
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import cue
from manche.terminal.text import details, statistics_text
from manche.words import habits, say, screen
from manche.words.history import ABOUT

_PAST_GAMES = 200
_SIDES = 6  # columns: the border and its padding


class Study(NamedTuple):
    """What to open the review's screen on: a past game, or else a round of practice."""

    past: int | None
    practice: steps.Flow | None = None


class StatisticsDialog(Dialog[steps.Flow | Study]):
    """Gives the player's intent, or what they would study."""

    heading = screen.STATISTICS()
    cues = (
        cue("Enter", "review"),
        *map(cue, "caex", ("continue", "again", "export", "reset")),
        CLOSE,
    )

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table, self._rules = table, table.game.rules
        self._results = table.results()
        self._past = table.past_games()[:_PAST_GAMES]
        self._details, self._list = Static(), OptionList()
        self._habits, self._found = Static(id="habits"), Habits(())

    def body(self) -> ComposeResult:
        games = statistics(self._results)
        text = statistics_text(games)
        figures: list[Static] = [Static(Content(text))]
        if games and max(map(cell_len, text.splitlines())) > min(self.app.size.width, 80) - _SIDES:
            figures = []  # a paragraph for each, where the table would not fit
            for rules in games:
                listed = texts.items(history_wording.figures(games[rules]).items())
                figures += [texts.heading(title(rules, games)), listed]
        yield VerticalScroll(*figures, self._habits, self._details)
        if self._past:
            yield texts.heading(screen.PAST_GAMES())
            among = {each.rules for each in self._past}
            rows = (
                ABOUT(game=title(each.rules, among), details=wording.result(each))
                for each in self._past
            )
            yield self._list.add_options([Option(Content(say(row))) for row in rows])

    def on_mount(self) -> None:
        if self._past:
            self._list.focus().highlighted = 0
            Loop(self._table, self.call_later, self._draw).do(
                history.measure(self._table, self._rules)
            )

    def _draw(self, step: steps.Step) -> None:
        """The accuracy and habits of the game on the table come in, a past game at a time."""
        if isinstance(step, steps.Refused):
            self._details.update(Content(wording.words(step)))
        elif isinstance(step, steps.Measured):
            known = (result for result in self._results if result.rules == self._rules)
            if results := self._table.results(self._rules) if step.fresh else [*known]:
                self._details.update(Content(f"\n{say(details(title(self._rules), results))}"))
            self._found = step.habits
            told = history_wording.habit_paragraphs(step.habits, habits.PRESS_TO_PRACTISE)
            heading = Content.styled(say(habits.OF_GAME(game=title(self._rules))), "bold $primary")
            self._habits.update(Content("\n").join([heading, *(Content(say(t)) for t in told)]))
            self.set_class(bool(told), "with-habits")

    def on_option_list_option_selected(self) -> None:
        self.pressed("enter")

    def pressed(self, key: str) -> None:
        if not self._past:
            return
        table, result = self._table, self._past[self._list.highlighted or 0]
        named = {str(number): one for number, one in enumerate(self._found.commonest, 1)}
        if key in named:
            self.close(Study(None, practising.practise(table, self._rules, named[key].kind)))
        elif key == "e" and (game := table.store.past_game(result.number)):
            self.app.push_screen(texts.RecordDialog(game))
        elif key == "enter" and result.number:
            self.close(Study(result.number))
        elif key in ("c", "a"):
            self.close(
                (opening.take_up if key == "c" else history.play_again)(table, result.number)
            )
        elif key == "x":
            self.close(history.reset(table, result.rules))
