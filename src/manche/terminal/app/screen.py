"""The table's screen: which key or click does what, and the dialogs that it opens."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from manche.play.opening import new_game
from manche.play.steps import Step
from manche.play.table import Table
from manche.terminal.app import dialogs, pages
from manche.terminal.app.calendar import CalendarDialog
from manche.terminal.app.keys import ACTIONS, GESTURES, key_name, spot_of
from manche.terminal.app.look import Look
from manche.terminal.app.new_game import NewGame
from manche.terminal.app.presenter import Presenter
from manche.terminal.app.statistics import StatisticsPage


class TableScreen(Screen[None]):
    def __init__(self, table: Table, first: Step, look: Look) -> None:
        super().__init__()
        self.table = table
        self.presenter = Presenter(table, look)
        self.view = self.presenter.view
        self._first = first

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self.presenter.follow(self._first)
        self.set_interval(0.5, self._tick)
        self.app.app_suspend_signal.subscribe(self, lambda _: self.table.look_away(), True)
        self.app.app_resume_signal.subscribe(self, lambda _: self._back_from_the_shell())

    def _tick(self) -> None:
        if self.table.has_game and self.is_active:
            if not self.presenter.show_me.showing:
                self.presenter.catch_up()
            self.view.draw_figures()

    def _back_from_the_shell(self) -> None:
        self.app.screen.refresh(layout=True)
        if self.table.has_game and self.is_active:
            self.table.look_back()

    def on_key(self, event: events.Key) -> None:
        if self.is_active:  # else it was typed ahead of a dialog that has opened since
            self.action_press(key_name(event))

    def action_press(self, key: str) -> None:
        if self.presenter.show_me.press(key):
            return
        if self.presenter.show_me.showing and key in ("escape", "s"):
            self.presenter.stop_showing()
        elif key == "q":
            self.app.exit()
        elif self.table.has_game:
            with self.presenter.refusals_told():
                self._press(key)

    def _press(self, key: str) -> None:
        spot = spot_of(key, self.table.game.rules)
        if not (spot or key in ACTIONS or key in GESTURES):
            return
        self.presenter.stop_showing()
        if isinstance(action := ACTIONS.get(key), str):
            self._open(action)
        elif action:
            self.presenter.follow(action(self.table))
        elif spot:
            self.presenter.hand.cursor_shown = False
            self.presenter.handle(lambda hand: hand.press(spot))
        elif key == "enter" and self.presenter.hint and self.view.board.places:
            self.presenter.follow(self.table.play(self.presenter.hint))
        else:
            if key == "escape":
                self.presenter.forget_question()
            self.presenter.handle(GESTURES[key])

    def _open(self, name: str) -> None:
        table, presenter, game = self.table, self.presenter, self.table.game
        match name:
            case "new_game":
                presenter.open(NewGame(table), lambda begin: presenter.follow(begin()))
            case "menu":
                presenter.open(dialogs.Menu(), self.action_press)
            case "look":
                presenter.open(pages.WastePage(game.position, self.view.board.look), timed=True)
            case "settings":
                presenter.open(dialogs.Options(table, presenter.settings_changed))
            case "pause":
                presenter.open(dialogs.Pause())
            case "statistics":
                presenter.open(StatisticsPage(table), lambda flow: presenter.follow(flow()))
            case "calendar":
                deal = partial(new_game, table, game.rules)
                presenter.open(CalendarDialog(table), lambda day: presenter.follow(deal(day)))
            case "record":
                presenter.open(pages.RecordPage(game))
            case "help":
                presenter.open(pages.HelpPage(game.rules))
