"""The full screen's drawing: the steps of `play`, shown."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from textual.screen import Screen

from manche.coach.reasons import Cards
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.play import coaching, opening, review_wording, sending, showing, steps, wording
from manche.play.explain import explain
from manche.play.table import Table
from manche.store.store import StaleGameError
from manche.terminal.app import dialogs
from manche.terminal.app.board import Board
from manche.terminal.app.hand import Gesture, Hand, Sent, advice
from manche.terminal.app.keys import table_cues
from manche.terminal.app.look import Look
from manche.terminal.app.review import ReviewScreen
from manche.terminal.app.show_me import ShowMe
from manche.terminal.app.view import TableView, Tone

T = TypeVar("T")

_AFTER_A_LOSS = " Press v to see where it went wrong, or u to undo."
_VERDICT_CUES = {"winnable": " Press s to be shown.", "unwinnable": " Press v to review."}


class Presenter:
    def __init__(self, table: Table, look: Look) -> None:
        self.table = table
        self.hand = Hand(deal("dieppe", 1))  # until there is a game
        self.view = TableView(table, Board(look, self.hand, self.handle))
        self.hint: Move | None = None
        self._named: Cards = ()  # the cards that a reason names
        self.show_me = ShowMe(self.view, self._take_step)
        self._shown = ""  # the revision on the screen
        self._awaited: steps.Wait | None = None  # the one question whose answer is still wanted

    @contextmanager
    def refusals_told(self) -> Iterator[None]:
        try:
            yield
        except MancheError as error:
            self.stop_showing()
            self.hand.drop()
            tell = self._changed if isinstance(error, StaleGameError) else self.redraw
            tell(wording.sentence(error), "refusal")

    def follow(self, step: steps.Step) -> None:
        match step:
            case steps.Wait(doing):
                self._awaited = step
                self.view.say(f"{wording.WAITS[doing]}...", "advice")
                self._when_answered(step, self.follow, lambda: self._awaited is step)
            case steps.GiveUp() | steps.Reset():
                if isinstance(step, steps.GiveUp) and step.resumed:
                    self._changed()
                self.open(dialogs.Confirm(step), lambda _: self.follow(step.agree()))
            case steps.Opened():
                self._opened(step)
            case steps.Moved(how):
                self._changed(wording.words(step))
                if how in ("played", "corrected"):
                    self.view.animate_turn(step)
            case steps.Rewound(better=move):
                self._changed(wording.words(step))
                if move:
                    self._point_out(wording.words(step), move)
            case steps.Hinted():
                self._point_out(wording.words(step), step.step.move, step.step.cards)
            case steps.Judged(_, outlook):
                text = wording.words(step) + _VERDICT_CUES.get(outlook.verdict, "")
                lost = outlook.verdict == "unwinnable"
                self._point_out(text, None, outlook.cards, "refusal" if lost else "advice")
            case steps.Showing(_, move, reasoned):
                first = "" if self.show_me.showing else f" {wording.NOT_YOUR_WIN}"
                self._point_out(wording.words(step) + first, move, reasoned.cards, cue=False)
                self.show_me.announce(step)
            case steps.Reviewed():
                self.redraw(*self._ending())
                screen = ReviewScreen(self.table, step, self.view.board.look)
                self.open(screen, lambda go_back: self.follow(go_back()))
            case steps.Doomed(reason):
                self._point_out(wording.words(step) + _AFTER_A_LOSS, None, reason.cards, "refusal")
            case steps.Chanced(chance, rough):
                self.view.meter = f"Chance {'~' * rough}{review_wording.chance(chance)}"
                self.view.draw_figures()
            case steps.Ended():
                self.redraw(*self._ending())
            case steps.Cleared():
                self.redraw(wording.words(step), "advice")
            case steps.Warned(caution):
                self.redraw(caution, "refusal")

    def open(
        self,
        dialog: Screen[T | None],
        then: Callable[[T], None] | None = None,
        timed: bool = False,
    ) -> None:
        """`then` gets the player's choice. A dialog that is merely closed gives none."""

        def closed(choice: T | None) -> None:
            overtaken = self.catch_up()
            self.table.look_back()
            if then and choice is not None and not overtaken:
                with self.refusals_told():
                    then(choice)

        self.forget_question()
        self.stop_showing()
        if not timed:
            self.table.look_away()
        self.view.app.push_screen(dialog, closed)

    def handle(self, gesture: Gesture) -> None:
        """Does something with the hand, and makes the move that this completes, if any."""
        if self.view.board.places is None:
            return  # nobody should move cards that they cannot see
        self.stop_showing()
        self.hint, self._named = None, ()
        with self.refusals_told():
            meant = gesture(self.hand)
            if isinstance(meant, Move):
                self.follow(self.table.play(meant))
            elif isinstance(meant, Sent) and (moved := sending.send(self.table, *meant)):
                self.follow(moved)
            else:
                self.redraw(*((advice(self.hand), "") if self.hand.source else self._ending()))

    def redraw(self, text: str, tone: Tone = "") -> None:
        self.view.say(text, tone)
        if self.table.has_game:
            self.view.draw(self.hand, self.hint, self._named)

    def catch_up(self) -> bool:
        """Shows what another table has done to the game, and says whether one has."""
        self.table.refresh()
        behind = self.table.game.revision != self._shown
        if behind:
            self._changed(wording.sentence(StaleGameError()), "advice")
        return behind

    def forget_question(self) -> None:
        self._awaited = None

    def stop_showing(self) -> None:
        if self.show_me.showing:
            self.show_me.stop()
            self.hint, self._named = None, ()
            self.view.keys.show(table_cues(self.table.game.rules))
            self.redraw("Stopped. The game is yours again.")

    def settings_changed(self) -> None:
        self._ask_standing_questions()
        self.redraw(self.view.message)

    def _ask_standing_questions(self) -> None:
        def show(step: steps.Step) -> None:
            if isinstance(step, steps.Judged) and self.view.badge:
                self.view.badge = f"{question} {str(step.outlook.answer).lower()}"
                self.view.draw_figures()

        question = "Can win (sees stock):" if self.table.game.position.stock else "Can win:"
        step = coaching.standing_outlook(self.table)
        self.view.badge = f"{question} ..." if step else ""
        self._when_answered(step, show)
        step = coaching.meter(self.table)
        self.view.meter = self.view.meter if step else ""
        self._when_answered(step, self.follow)

    def _take_step(self, flow: Callable[[Table], steps.Step]) -> None:
        """One of "Show me"."""
        with self.refusals_told():
            self.follow(flow(self.table))
            if self.table.game.state == "won":
                self.show_me.stop()
            else:
                self.follow(showing.show_me(self.table))

    def _opened(self, opened: steps.Opened) -> None:
        text = wording.words(opened) + " Press ? for how to play." * (opened.how == "resumed")
        if opened.how == "dealt":
            goal = explain(opened.game.rules)["Goal"][0]
            text = f"{goal} Press a pile's key, then where to, or use the mouse."
        self._changed(opened.caution or text, "refusal" if opened.caution else "")
        if opened.unchecked:
            self._when_answered(opening.warning(self.table), self.follow)

    def _changed(self, text: str = "", tone: Tone = "") -> None:
        """Shows a position that is new to the player."""
        game = self.table.game
        self._shown = game.revision
        self.hand.face(game.position)
        self.hint, self._named, self._awaited = None, (), None
        ending, mood = self._ending()
        if ending:
            text, tone = f"{text if tone else ''} {ending}", mood
        self.view.keys.show(table_cues(game.rules))
        self._ask_standing_questions()
        self.redraw(text, tone)
        self._when_answered(coaching.loss(self.table), self.follow)

    def _ending(self) -> tuple[str, Tone]:
        if (ended := self.table.ending(self.table.game)) is None:
            return "", ""
        if ended.game.state == "won":
            return f"{wording.words(ended)} Press n for a new game, or v to review.", "good"
        return wording.words(ended) + _AFTER_A_LOSS, "refusal"

    def _point_out(
        self,
        text: str,
        move: Move | None,
        cards: Cards = (),
        tone: Tone = "advice",
        cue: bool = True,
    ) -> None:
        self.hand.drop()
        self.hint, self._named = move, cards
        self.redraw(text + " Enter plays it." * (cue and bool(move)), tone)

    def _when_answered(
        self,
        step: steps.Step,
        then: Callable[[steps.Step], None],
        wanted: Callable[[], bool] = lambda: True,
    ) -> None:
        def deliver() -> None:
            if wanted():
                with self.refusals_told():
                    then(step.then() if isinstance(step, steps.Wait) else step)

        if isinstance(step, steps.Wait):
            # The answer comes on another thread, which may only post a message.
            step.future.add_done_callback(lambda _: self.view.call_later(deliver))
        else:
            deliver()
