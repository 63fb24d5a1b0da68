"""The dialog of statistics and past games."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from manche.engine.errors import MancheError
from manche.play import history, history_wording, opening, reviewing, steps, wording
from manche.play.catalogue import title
from manche.play.table import Table
from manche.store.statistics import statistics
from manche.terminal.app import pages
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import Cue
from manche.terminal.text import details, statistics_text

_PAST_GAMES = 200
_SIDES = 6  # columns: the border and its padding


class StatisticsPage(Dialog[Callable[[], steps.Step]]):
    """Gives the flow that the player chose."""

    heading = "Statistics"
    cues = (
        *(Cue("Enter", "review", "enter"), Cue("c", "continue", "c"), Cue("a", "again", "a")),
        *(Cue("e", "export", "e"), Cue("x", "reset", "x"), CLOSE),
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
                listed = pages.items(history_wording.figures(games[rules]).items(), lead=14)
                figures += [pages.heading(title(rules, games)), listed]
        yield VerticalScroll(*figures, self._details)
        if self._past:
            yield pages.heading("Past games")
            among = {each.rules for each in self._past}
            rows = (f"{title(each.rules, among)}. {wording.result(each)}" for each in self._past)
            yield self._list.add_options([Option(Content(row)) for row in rows])

    def on_mount(self) -> None:
        if self._past:
            self._list.focus().highlighted = 0
            self._measure(None)

    def _measure(self, wait: steps.Wait | None) -> None:
        """The accuracy of the game on the table comes in, a past game at a time."""
        try:
            step = wait.then() if wait else None
            if results := self._table.results(self._rules):
                listed = " ".join(f"{name}: {value}." for name, value in details(results).items())
                self._details.update(Content(f"\n{title(self._rules)}. {listed}"))
            step = history.measure(self._table, self._rules) if step or not wait else None
        except MancheError as error:
            self._details.update(Content(wording.sentence(error)))
            return
        if isinstance(step, steps.Wait):
            step.future.add_done_callback(lambda _: self.call_later(self._measure, step))
        elif step:
            self.call_later(self._measure, None)

    def on_option_list_option_selected(self) -> None:
        self.pressed("enter")

    def pressed(self, key: str) -> None:
        if not self._past:
            return
        table, result = self._table, self._past[self._list.highlighted or 0]
        flows: dict[str, Callable[[Table, int], steps.Step]]
        flows = {"enter": reviewing.review, "c": opening.take_up, "a": history.play_again}
        if key == "e" and (game := table.store.past_game(result.number)):
            self.app.push_screen(pages.RecordPage(game))
        elif key in flows:
            self.close(partial(flows[key], table, result.number))
        elif key == "x":
            self.close(partial(history.reset, table, result.rules))
