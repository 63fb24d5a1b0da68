"""The table's screen: which key or click does what, and the dialogs that it opens."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from manche.engine.moves import STOCK, Move
from manche.play.steps import Step
from manche.play.table import Table
from manche.terminal.app import dialogs, pages
from manche.terminal.app.board import Board
from manche.terminal.app.hand import Hand
from manche.terminal.app.keys import ACTIONS, key_name, spot_of
from manche.terminal.app.look import Look
from manche.terminal.app.new_game import NewGame
from manche.terminal.app.presenter import Presenter
from manche.terminal.app.view import TableView

_GESTURES: dict[str, Callable[[Hand], Move | None]] = {
    "left": lambda hand: hand.sideways(-1),
    "right": lambda hand: hand.sideways(1),
    "up": lambda hand: hand.vertical(-1),
    "down": lambda hand: hand.vertical(1),
    "enter": Hand.press_cursor,
    "space": Hand.press_cursor,
    "escape": Hand.drop,
    "backspace": Hand.drop,
}


class TableScreen(Screen[None]):
    def __init__(self, table: Table, first: Step, look: Look) -> None:
        super().__init__()
        self.table = table
        self.view = TableView(table, look)
        self.presenter = Presenter(table, self.view)
        self._first = first
        self._on_held = False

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

    # Keys

    def on_key(self, event: events.Key) -> None:
        if self.is_active:  # else it was typed ahead of a dialog that has opened since
            self.action_press(key_name(event))

    def action_press(self, key: str) -> None:
        show_me = self.presenter.show_me
        if show_me.showing and key in ("space", "p"):
            show_me.pause_or_go_on()
        elif show_me.showing and key in ("right", "enter"):
            show_me.step()
        elif show_me.showing and key in ("escape", "s"):
            self.presenter.stop_showing()
        elif key == "q":
            self.app.exit()
        elif self.table.has_game:
            with self.presenter.refusals_told():
                self._press(key)

    def _press(self, key: str) -> None:
        spot = spot_of(key, self.table.game.rules)
        if not (spot or key in ACTIONS or key in _GESTURES):
            return
        self.presenter.stop_showing()
        if isinstance(action := ACTIONS.get(key), str):
            self._open(action)
        elif action:
            self.presenter.follow(action(self.table))
        elif self.view.board.places is None:
            return  # nobody should move cards that they cannot see
        elif spot:
            self.presenter.hand.cursor_shown = False
            self.presenter.handle(lambda hand: hand.press(spot))
        elif key == "enter" and self.presenter.hint:
            self.presenter.follow(self.table.play(self.presenter.hint))
        else:
            if key == "escape":
                self.presenter.forget_question()
            self.presenter.handle(_GESTURES[key])

    # The mouse

    def on_board_pressed(self, message: Board.Pressed) -> None:
        hit, hand = message.hit, self.presenter.hand
        hand.cursor_shown = False
        # Pressing on what is held may begin a drag, so it is put back only on release.
        self._on_held = hit is not None and not hit.fold and hand.holds(hit.spot, hit.index)
        if hit is None:
            self._mouse(Hand.drop)
        elif hit.fold and hand.source in (None, hit.spot):
            self._mouse(lambda hand: hand.look_at(hit.spot, hit.index or 0))
        elif not self._on_held:
            self._mouse(lambda hand: hand.press(hit.spot, hit.index))

    def on_board_released(self, message: Board.Released) -> None:
        hand, spot = self.presenter.hand, message.spot
        if message.dragged and hand.source and spot and spot not in (STOCK, hand.source):
            self._mouse(lambda hand: hand.press(spot))
        elif hand.source and (message.dragged or self._on_held):
            self._mouse(Hand.drop)

    def on_board_double_clicked(self, message: Board.DoubleClicked) -> None:
        if self._on_held:  # else the first click completed a move, or drew
            self._mouse(lambda hand: hand.send(message.hit.spot, message.hit.index))

    def on_board_scrolled(self, message: Board.Scrolled) -> None:
        self._mouse(lambda hand: hand.scroll(message.spot, message.step))

    def _mouse(self, gesture: Callable[[Hand], Move | None]) -> None:
        if self.view.board.places:
            self.presenter.stop_showing()
            with self.presenter.refusals_told():
                self.presenter.handle(gesture)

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
                presenter.open(pages.StatisticsPage(table))
            case "record":
                presenter.open(pages.RecordPage(game))
            case "help":
                presenter.open(pages.HelpPage(game.rules))
