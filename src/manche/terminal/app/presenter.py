"""The full screen's drawing: the steps of `play`, shown."""

from collections.abc import Callable
from typing import TypeVar

from textual.screen import Screen

from manche.coach.reasons import Cards
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.play import playing, review_wording, steps, wording
from manche.play.explain import goal as goal_of
from manche.play.loop import Loop
from manche.play.table import Table
from manche.terminal.app import dialogs
from manche.terminal.app.board import Board
from manche.terminal.app.hand import Gesture, Hand, advice
from manche.terminal.app.keys import table_cues
from manche.terminal.app.look import Look
from manche.terminal.app.show_me import ShowMe
from manche.terminal.app.view import TableView, Tone
from manche.words import say
from manche.words.playing import NOT_YOUR_WIN

T = TypeVar("T")

_OFFERS: dict[steps.Offer, str] = {
    "review": "Press v to review.",
    "undo": "Press u to undo.",
    "new": "Press n for a new game.",
    "show_me": "Press s to be shown.",
    "outlook": "Press c to ask the solver.",
}


class Presenter:
    def __init__(self, table: Table, look: Look) -> None:
        self.table = table
        self.hand = Hand(deal("dieppe", 1))  # until there is a game
        self.view = TableView(table, Board(look, self.hand, self.handle))
        self.loop = Loop(table, self.view.call_later, self._draw)
        self.hint: Move | None = None
        self._named: Cards = ()  # the cards that a reason names
        self.show_me = ShowMe(self.view, lambda intent: self.loop.do(intent(table)))
        self._shown = ""  # the revision on the screen
        self._resting: tuple[str, Tone] = ("", "")  # what it says when nothing is in hand

    def _draw(self, step: steps.Step) -> None:
        text = _words(step) if isinstance(step, steps.News) else ""
        match step:
            case steps.Wait(doing):
                self.view.say(wording.waiting(doing), "advice")
            case steps.GiveUp() | steps.Reset():
                self.redraw(self.view.message)
                self.open(dialogs.Confirm(step), self.loop.answer)
            case steps.Refused():
                self.stop_showing()
                self.hand.drop()
                self.redraw(text, "refusal")
            case steps.Undecided():
                self.redraw(advice(self.hand))
            case steps.Opened(how, game, caution=caution):
                if how == "dealt":
                    goal = say(goal_of(game.rules))
                    text = f"{goal} Press a pile's key, then where to, or use the mouse."
                text += " Press ? for how to play." * (how == "resumed")
                self.redraw(say(caution or text), "refusal" if caution else "")
            case steps.Moved(how):
                self.redraw(text)
                if how in ("played", "corrected"):
                    self.view.animate_turn(step)
            case steps.Rewound(better=move):
                self._point_out(text, move)
            case steps.Hinted(advice=given):
                self._point_out(text, given.move, given.cards)
            case steps.Judged(position, outlook, standing=True):
                question = "Can win (sees stock):" if position.stock else "Can win:"
                self.view.badge = f"{question} {str(outlook.answer).lower()}"
                self.view.draw_figures()
            case steps.Judged(_, outlook):
                lost = outlook.verdict == "unwinnable"
                self._point_out(text, None, outlook.cards, "refusal" if lost else "advice")
            case steps.Showing(_, move, given):
                note = f" {say(NOT_YOUR_WIN())}" * step.first
                self._point_out(text + note, move, given.cards, cue=False)
                self.show_me.announce(step)
            case steps.Doomed(reason):
                self._point_out(text, None, reason.cards, "refusal")
            case steps.Chanced(chance, rough):
                self.view.meter = f"Chance {'~' * rough}{review_wording.chance(chance)}"
                self.view.draw_figures()
            case steps.Ended(game):
                self.show_me.stop()
                self._resting = text, "good" if game.state == "won" else "refusal"
                self.view.meter = ""
                self.view.keys.show(table_cues(game.rules))
                self.redraw(*self._resting)
            case steps.SettingsChanged():
                self.view.meter = self.view.badge = ""
                self.redraw(self.view.message)
            case _:
                self.redraw(text, "refusal" if isinstance(step, steps.Warned) else "advice")

    def open(
        self,
        dialog: Screen[T | None],
        then: Callable[[T], None] | None = None,
        timed: bool = False,
    ) -> None:
        """`then` gets the player's choice. A dialog that is merely closed gives none."""

        def closed(choice: T | None) -> None:
            seen = self._shown
            self.catch_up()
            if then and choice is not None and seen == self._shown:
                then(choice)

        self.loop.forget()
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
        try:
            meant = gesture(self.hand)
        except MancheError as error:
            self._draw(steps.Refused(error))
            return
        if meant:
            self.loop.do(playing.move(self.table, meant))
        else:
            self.redraw(*((advice(self.hand), "") if self.hand.source else self._resting))

    def redraw(self, text: str, tone: Tone = "") -> None:
        self._face_the_game()
        self.view.say(text, tone)
        if self.table.has_game:
            self.view.draw(self.hand, self.hint, self._named)

    def catch_up(self) -> None:
        """With what another table has done to the game, and to its clock."""
        self.loop.do(playing.catch_up(self.table, self._shown))
        self.table.look_back()

    def stop_showing(self) -> None:
        if self.show_me.showing:
            self.show_me.stop()
            self.hint, self._named = None, ()
            self.view.keys.show(table_cues(self.table.game.rules))
            self.redraw("Stopped. The game is yours again.")

    def _face_the_game(self) -> None:
        """Whatever was said or marked about an earlier position goes."""
        if self.table.has_game and (game := self.table.game).revision != self._shown:
            self._shown, self._resting = game.revision, ("", "")
            self.hand.face(game.position)
            self.hint, self._named, self.view.badge = None, (), ""
            self.view.keys.show(table_cues(game.rules))

    def _point_out(
        self,
        text: str,
        move: Move | None,
        cards: Cards = (),
        tone: Tone = "advice",
        cue: bool = True,
    ) -> None:
        self._face_the_game()
        self.hand.drop()
        self.hint, self._named = move, cards
        self.redraw(text + " Enter plays it." * (cue and bool(move)), tone)


def _words(news: steps.News) -> str:
    return " ".join([wording.words(news), *map(_OFFERS.__getitem__, getattr(news, "offers", ()))])
