"""The dialog of statistics and past games."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from manche.play import history, history_wording, opening, steps, wording
from manche.play.games import title
from manche.play.loop import Loop
from manche.play.table import Table
from manche.store.statistics import statistics
from manche.terminal.app import texts
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import cue
from manche.terminal.text import details, statistics_text
from manche.words import say, screen
from manche.words.history import ABOUT

_PAST_GAMES = 200
_SIDES = 6  # columns: the border and its padding


class StatisticsDialog(Dialog[steps.Flow | int]):
    """Gives the player's intent, or the number of the past game to review."""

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

    def body(self) -> ComposeResult:
        games = statistics(self._results)
        text = statistics_text(games)
        figures: list[Static] = [Static(Content(text))]
        if games and max(map(cell_len, text.splitlines())) > min(self.app.size.width, 80) - _SIDES:
            figures = []  # a paragraph for each, where the table would not fit
            for rules in games:
                listed = texts.items(history_wording.figures(games[rules]).items())
                figures += [texts.heading(title(rules, games)), listed]
        yield VerticalScroll(*figures, self._details)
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
            self._draw(steps.Measured())
            Loop(self._table, self.call_later, self._draw).do(
                history.measure(self._table, self._rules)
            )

    def _draw(self, step: steps.Step) -> None:
        """The accuracy of the game on the table comes in, a past game at a time."""
        if isinstance(step, steps.Refused):
            self._details.update(Content(wording.words(step)))
        elif isinstance(step, steps.Measured) and (results := self._table.results(self._rules)):
            self._details.update(Content(f"\n{say(details(title(self._rules), results))}"))

    def on_option_list_option_selected(self) -> None:
        self.pressed("enter")

    def pressed(self, key: str) -> None:
        if not self._past:
            return
        table, result = self._table, self._past[self._list.highlighted or 0]
        if key == "e" and (game := table.store.past_game(result.number)):
            self.app.push_screen(texts.RecordDialog(game))
        elif key == "enter" and result.number:
            self.close(result.number)
        elif key in ("c", "a"):
            self.close(
                (opening.take_up if key == "c" else history.play_again)(table, result.number)
            )
        elif key == "x":
            self.close(history.reset(table, result.rules))
