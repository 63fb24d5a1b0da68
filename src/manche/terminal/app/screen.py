"""The table's screen: which key or click does what, and the dialogs that it opens."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.engine.moves import STOCK, Move
from manche.engine.rules import Rules
from manche.play.table import Table
from manche.terminal import news
from manche.terminal.app import dialogs, pages
from manche.terminal.app.board import Board
from manche.terminal.app.coach import Coach
from manche.terminal.app.hand import Hand
from manche.terminal.app.keys import ACTIONS, key_name, spot_of
from manche.terminal.app.look import Look
from manche.terminal.app.new_game import NewGame, Order
from manche.terminal.app.review import ReviewDialog
from manche.terminal.app.sitting import Sitting
from manche.terminal.app.view import TableView

T = TypeVar("T")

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
    def __init__(self, table: Table, rules: Rules, deal: int | None, look: Look) -> None:
        super().__init__()
        self.table = table
        self.view = TableView(table, look)
        self.sitting = Sitting(table, self.view, rules)
        self.coach = Coach(self.sitting)
        self._opening = rules, deal
        self._on_held = False

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        with self.sitting.refusals_told():
            self.sitting.open(*self._opening)
        self.set_interval(0.5, self._tick)
        self.app.app_suspend_signal.subscribe(self, lambda _: self.table.pause(), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self._back_from_the_shell())

    def _tick(self) -> None:
        if self.table.has_game and self.is_active:
            if not self.coach.showing:
                self.sitting.catch_up()
            self.view.draw_figures()

    def _back_from_the_shell(self) -> None:
        self.app.screen.refresh(layout=True)
        if self.table.has_game and self.is_active:
            self.table.unpause()

    # Keys

    def on_key(self, event: events.Key) -> None:
        if self.is_active:  # else it was typed ahead of a dialog that has opened since
            self.action_press(key_name(event))

    def action_press(self, key: str) -> None:
        if self.coach.showing and key in ("space", "p"):
            self.coach.pause_or_go_on()
        elif self.coach.showing and key in ("right", "enter"):
            self.coach.step()
        elif self.coach.showing and key in ("escape", "s"):
            self.coach.stop()
        elif key == "q":
            self.app.exit()
        elif self.table.has_game:
            with self.sitting.refusals_told():
                self._press(key)

    def _press(self, key: str) -> None:
        spot = spot_of(key, self.table.game.rules)
        if not (spot or key in ACTIONS or key in _GESTURES):
            return
        self.coach.stop()
        if key in ACTIONS:
            getattr(self, f"action_{ACTIONS[key]}")()
        elif self.view.board.places is None:
            return  # nobody should move cards that they cannot see
        elif spot:
            self.sitting.hand.cursor_shown = False
            self.sitting.handle(lambda hand: hand.press(spot))
        elif key == "enter" and self.sitting.hint:
            self.sitting.play(self.sitting.hint)
        else:
            if key == "escape":
                self.sitting.forget_question()
            self.sitting.handle(_GESTURES[key])

    # The mouse

    def on_board_pressed(self, message: Board.Pressed) -> None:
        hit, hand = message.hit, self.sitting.hand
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
        hand, spot = self.sitting.hand, message.spot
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
            self.coach.stop()
            with self.sitting.refusals_told():
                self.sitting.handle(gesture)

    # Commands

    def action_undo(self) -> None:
        self.sitting.undo()

    def action_redo(self) -> None:
        self.sitting.redo()

    def action_hint(self) -> None:
        self.coach.hint()

    def action_outlook(self) -> None:
        self.coach.outlook()

    def action_show_me(self) -> None:
        self.coach.show_me()

    def action_review(self) -> None:
        def show(review: Review) -> None:
            self.view.say(review.summary, "advice")
            dialog = ReviewDialog(review, self.table.game.record())
            self._open(dialog, lambda moves: self.coach.rewind(review, moves))

        self.coach.review(show)

    def action_restart(self) -> None:
        self._giving_up(self.table.game.rules, self.sitting.restart)

    def action_new_game(self) -> None:
        def begin(order: Order) -> None:
            rules, which = order
            if which == "resume":
                self.sitting.go_to(rules)
            else:
                self._giving_up(rules, partial(self.sitting.deal, rules, which))

        self._open(NewGame(self.table), begin)

    def action_look(self) -> None:
        position = self.table.game.position
        if not position.wastes:
            raise MancheError(f"{position.rules.title} has no waste")
        self._open(pages.WastePage(position, self.view.board.look), clock_runs=True)

    def action_pause(self) -> None:
        self._open(dialogs.Pause())

    def action_statistics(self) -> None:
        self._open(pages.StatisticsPage(self.table))

    def action_settings(self) -> None:
        def apply() -> None:
            self.sitting.watch_outlook()
            self.sitting.redraw(self.view.message)

        self._open(dialogs.Options(self.table, apply))

    def action_record(self) -> None:
        self._open(pages.RecordPage(self.table.game))

    def action_help(self) -> None:
        self._open(pages.HelpPage(self.table.game.rules))

    def action_menu(self) -> None:
        self._open(dialogs.Menu(), self.action_press)

    def _giving_up(self, rules: Rules, action: Callable[[], None]) -> None:
        if stake := news.stake_in(self.table, rules):
            self._open(dialogs.GiveUp(stake), lambda _: action())
        else:
            action()

    def _open(
        self,
        dialog: dialogs.Dialog[T],
        then: Callable[[T], None] | None = None,
        clock_runs: bool = False,
    ) -> None:
        """`then` gets the player's choice. A dialog that is merely closed gives none."""

        def closed(choice: T | None) -> None:
            overtaken = self.sitting.catch_up()
            self.table.unpause()
            if then and choice is not None and not overtaken:
                with self.sitting.refusals_told():
                    then(choice)

        self.sitting.forget_question()
        if not clock_runs:
            self.table.pause()
        self.app.push_screen(dialog, closed)
