"""The full screen's drawing: the steps of `play`, shown."""

from collections.abc import Callable
from typing import TypeVar

from textual.screen import Screen

from manche.coach.hints import Advice
from manche.coach.reasons import Cards
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.moves import DRAW, Move
from manche.play import lessons, playing, review_wording, steps, wording
from manche.play.explain import goal
from manche.play.loop import Loop
from manche.play.table import Table
from manche.terminal.app import dialogs
from manche.terminal.app.board import BoardView
from manche.terminal.app.hand import Gesture, Hand, what_next
from manche.terminal.app.keys import table_cues
from manche.terminal.app.look import Look
from manche.terminal.app.show_me import ShowMe
from manche.terminal.app.view import TableView, Tone
from manche.words import Argument, Fact, say, screen, sentences, verbatim
from manche.words.lessons import PRESS_FOR_LESSON
from manche.words.playing import NOT_YOUR_WIN

T = TypeVar("T")


class Presenter:
    def __init__(self, table: Table, look: Look) -> None:
        self.table = table
        self.hand = Hand(deal("dieppe", 1))  # until there is a game
        self.view = TableView(table, BoardView(look, self.hand, self.handle))
        self.loop = Loop(table, self.view.call_later, self._draw)
        self.hint: Move | None = None
        self._named: Cards = ()  # the cards that a reason names
        self.show_me = ShowMe(self.view, self.loop)
        self._reminder: str | None = None  # that there is no second pass
        self._shown = ""  # the revision on the screen
        self._resting: tuple[Argument, Tone] = ("", "")  # the message while nothing is in hand

    def _draw(self, step: steps.Step) -> None:
        text = _told(step) if isinstance(step, steps.News) else sentences()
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
                self.redraw(what_next(self.hand))
            case steps.Opened(how, game, caution=caution):
                if lessons.is_offered(self.table, game.rules):
                    text = sentences(PRESS_FOR_LESSON(game=game.rules), goal(game.rules))
                elif how == "dealt":
                    text = sentences(goal(game.rules), screen.HOW_TO_MOVE())
                elif how == "resumed":
                    text = sentences(text, screen.PRESS_FOR_HELP())
                self.redraw(caution or text, "refusal" if caution else "")
            case steps.DailyOffered():
                self.redraw(sentences(verbatim(self.view.message), text), self._resting[1])
            case steps.DrewPast():
                self._reminder = say(text)
                self.redraw(text, "advice")
            case steps.Moved("played", moves=(move, *_)) if (
                move == DRAW and self.view.message == self._reminder
            ):
                self.redraw(self._reminder, "advice")  # or a quick player would draw past it too
                self.view.animate_turn(step)
            case steps.Moved(how):
                self.redraw(text)
                if how in ("played", "corrected"):
                    self.view.animate_turn(step)
            case steps.Rewound(better=move):
                self._point_out(text, move)
            case steps.Hinted(advice=given):
                self._point_out(text, given.move, given.cards)
            case steps.Judged(position, outlook, standing=True):
                badge = screen.CAN_WIN_SEEING_STOCK if position.stock else screen.CAN_WIN
                self.view.badge = say(badge(answer=outlook.answer))
                self.view.draw_figures()
            case steps.Judged(_, outlook):
                lost = outlook.verdict == "unwinnable"
                self._point_out(text, None, outlook.cards, "refusal" if lost else "advice")
            case steps.Showing(_, move, given):
                text = sentences(text, NOT_YOUR_WIN() if step.first else None)
                self._point_out(text, move, given.cards)
                self.show_me.announce(step)
            case steps.Doomed(reason):
                self._point_out(text, None, reason.cards, "refusal")
            case steps.Chanced(chance, rough):
                meter = screen.ROUGH_METER if rough else screen.METER
                self.view.meter = say(meter(chance=review_wording.chance(chance)))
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

    def open(self, dialog: Screen[T | None], then: Callable[[T], None] | None = None) -> None:
        """Stops the clock. `then` gets the player's choice, unless the dialog is merely closed."""

        def closed(choice: T | None) -> None:
            seen = self._shown
            self.catch_up()
            if then and choice is not None and seen == self._shown:
                then(choice)

        self.loop.forget()
        self.stop_showing()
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
            self.redraw(*((what_next(self.hand), "") if self.hand.source else self._resting))

    def redraw(self, text: Argument, tone: Tone = "") -> None:
        self._face_the_game()
        self.view.say(text, tone)
        if self.table.has_game:
            self.view.draw(self.hand, self.hint, self._named)

    def catch_up(self) -> None:
        """Shows what another table has done to the game, or to its clock."""
        self.loop.do(playing.catch_up(self.table, self._shown))
        self.table.look_back()

    def stop_showing(self) -> None:
        if self.show_me.showing:
            self.show_me.stop()
            self.hint, self._named = None, ()
            self.view.keys.show(table_cues(self.table.game.rules))
            self.redraw(screen.STOPPED())

    def _face_the_game(self) -> None:
        """Whatever was said or marked about an earlier position goes."""
        if self.table.has_game and (game := self.table.game).revision != self._shown:
            self._shown, self._resting = game.revision, ("", "")
            self.hand.face(game.position)
            self.hint, self._named, self.view.badge = None, (), ""
            self.view.keys.show(table_cues(game.rules))

    def _point_out(
        self, text: Fact, move: Move | None, cards: Cards = (), tone: Tone = "advice"
    ) -> None:
        self._face_the_game()
        self.hand.drop()
        self.hint, self._named = move, cards
        self.redraw(text, tone)


def _told(news: steps.News) -> Fact:
    """With the key to press next."""
    cue = screen.OFFERS.get(getattr(news, "offers", ()))
    match news:
        case steps.Rewound(better=Move()) | steps.Hinted(advice=Advice(move=Move())) if not cue:
            cue = screen.ENTER_PLAYS
    return sentences(verbatim(wording.words(news)), cue() if cue else None)
