"""The table's screen: which key or click does what, and the dialogs that it opens."""

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from manche.engine.errors import MancheError
from manche.play import lessons, opening, playing
from manche.play.steps import Flow
from manche.play.table import Table
from manche.terminal.app import dialogs, texts
from manche.terminal.app.calendar import CalendarDialog
from manche.terminal.app.keys import GESTURES, INTENTS, key_name, spot_of
from manche.terminal.app.lesson import LessonScreen
from manche.terminal.app.look import Look
from manche.terminal.app.new_game import NewGame
from manche.terminal.app.presenter import Presenter
from manche.terminal.app.review import ReviewScreen
from manche.terminal.app.statistics import StatisticsDialog, Study
from manche.words.screen import HOW_TO_MOVE, MENU_ITEMS


class TableScreen(Screen[None]):
    def __init__(self, table: Table, first: Flow, look: Look) -> None:
        super().__init__()
        self.table = table
        self.presenter = Presenter(table, look)
        self.view = self.presenter.view
        self._first = first

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self.presenter.loop.do(self._first)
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
            self._press(key)

    def _press(self, key: str) -> None:
        spot = spot_of(key, self.table.game.rules)
        if not (spot or key in MENU_ITEMS or key in GESTURES):
            return
        self.presenter.stop_showing()
        if key in INTENTS:
            self.presenter.loop.do(INTENTS[key](self.table))
        elif key in MENU_ITEMS:
            self._open(key)
        elif spot:
            self.presenter.hand.cursor_shown = False
            self.presenter.handle(lambda hand: hand.press(spot))
        elif key == "enter" and self.presenter.hint and self.view.board.places:
            self.presenter.loop.do(playing.move(self.table, self.presenter.hint))
        else:
            if key == "escape":
                self.presenter.loop.forget()
            self.presenter.handle(GESTURES[key])

    def _review(self, past: int | None, practice: Flow | None = None) -> None:
        self.presenter.open(
            ReviewScreen(self.table, past, self.view.board.look, practice), self.presenter.loop.do
        )

    def _open(self, key: str) -> None:
        table, presenter, game = self.table, self.presenter, self.table.game
        do = presenter.loop.do
        match key:
            case "n":
                presenter.open(NewGame(table), do)
            case "m":
                presenter.open(dialogs.Menu(), self.action_press)
            case "l":
                try:
                    presenter.open(texts.WasteDialog(game.position, self.view.board.look))
                    table.look_back()  # looking through the waste is part of play, and is timed
                except MancheError as error:
                    presenter.redraw(error.fact, "refusal")
            case "v":
                self._review(None)
            case "o":
                presenter.open(dialogs.Options(presenter.loop))
            case "p":
                table.pause(game)
                presenter.open(dialogs.Pause(), lambda _: table.pause(game, False))
            case "t":
                presenter.open(
                    StatisticsDialog(table),
                    lambda chosen: (
                        self._review(*chosen) if isinstance(chosen, Study) else do(chosen)
                    ),
                )
            case "k":
                presenter.open(
                    CalendarDialog(table), lambda day: do(opening.new_game(table, game.rules, day))
                )
            case "e":
                presenter.open(texts.RecordDialog(game))
            case "?":
                presenter.open(texts.HelpDialog(game.rules), self.action_press)
            case "i":
                try:
                    lesson = LessonScreen(lessons.begin(table, game.rules), self.view.board)
                except MancheError as error:
                    presenter.redraw(error.fact, "refusal")
                else:
                    presenter.redraw(HOW_TO_MOVE())  # in place of the offer
                    presenter.open(lesson, lambda _: do(lessons.play_on(table, game.rules)))
