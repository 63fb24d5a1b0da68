"""A sitting at the full-screen table: what each action does to the game."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

from manche.coach.dealer import Choice, Wish
from manche.coach.outlook import Outlook
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.rules import Rules
from manche.play.explain import describe_move, explain, rules_warning
from manche.play.store import StaleGameError
from manche.play.table import Table
from manche.terminal import news
from manche.terminal.app.hand import Hand, advice
from manche.terminal.app.keys import table_cues
from manche.terminal.app.view import TableView, Tone
from manche.terminal.text import counted, sentence

T = TypeVar("T")


class Sitting:
    def __init__(self, table: Table, view: TableView, rules: Rules) -> None:
        self.table = table
        self.view = view
        self.hand = Hand(deal(rules, 1))  # until there is a game
        self.hint: Move | None = None
        self._shown = ""  # the revision on the screen
        self._awaited: object = None  # the one question whose answer is still wanted

    @contextmanager
    def refusals_told(self) -> Iterator[None]:
        try:
            yield
        except StaleGameError as error:
            self.changed(sentence(error), "refusal")
        except MancheError as error:
            self.redraw(sentence(error), "refusal")

    def redraw(self, text: str | None = None, tone: Tone = "") -> None:
        if text is not None:
            self.view.say(text, tone)
        if self.table.has_game:
            self.view.draw(self.hand, self.hint)

    def changed(self, text: str = "", tone: Tone = "") -> None:
        """Shows a position that is new to the player."""
        game = self.table.game
        self._shown = game.revision
        self.hand.face(game.position)
        self.hint = self._awaited = None
        ending, mood = self._ending()
        if ending:
            text, tone = f"{text if tone else ''} {ending}", mood
        self.view.keys.show(table_cues(game.rules))
        self.watch_outlook()
        self.redraw(text, tone)

    def _ending(self) -> tuple[str, Tone]:
        if (ending := news.ending(self.table)) is None:
            return "", ""
        if self.table.game.state == "won":
            return f"{ending} Press n for a new game.", "good"
        return f"{ending} Press v to see where it went wrong, or u to undo.", "refusal"

    # Starting

    def open(self, rules: Rules, number: int | None) -> None:
        if number is None:
            self.go_to(rules)
        else:
            stake = news.stake_in(self.table, rules)
            self.deal(rules, number, f"The game in progress ({stake}) is lost." if stake else "")

    def go_to(self, rules: Rules) -> None:
        if news.resume_unwon(self.table, rules):
            self.table.unpause()
            self._greet("Resuming your game. Press ? for how to play.")
        else:
            self.deal(rules, None)

    def deal(self, rules: Rules, which: int | Wish | None, note: str = "") -> None:
        def start(choice: Choice) -> None:
            self.table.start(rules, choice.number)
            goal = explain(rules)["Goal"][0]
            self._greet(note or f"{goal} Press a pile's key, then where to, or use the mouse.")
            if choice.note:
                self.view.say(choice.note, "refusal")

        if not isinstance(which, int):
            self.ask(self.table.choose_deal(rules, which), start, "Looking for a winnable deal...")
            return
        start(Choice(which))
        game = self.table.game

        def warn(warning: str | None) -> None:
            if warning and self.table.game is game and not rules_warning(rules):
                self.view.say(warning, "refusal")

        self._when_answered(self.table.adviser.deal_warning(), warn)

    def _greet(self, text: str) -> None:
        warning = rules_warning(self.table.game.rules)
        self.changed(warning or text, "refusal" if warning else "")

    def restart(self) -> None:
        self.table.restart()
        self._greet("Back to the deal.")

    def catch_up(self) -> bool:
        """Shows what another table has done to the game, and says whether one has."""
        self.table.refresh()
        behind = self.table.game.revision != self._shown
        if behind:
            self.changed("This game was changed at another table.", "advice")
        return behind

    # Moving

    def handle(self, gesture: Callable[[Hand], Move | None]) -> None:
        """Does something with the hand, and makes the move that this completes, if any."""
        self.hint = None
        if move := gesture(self.hand):
            self.play(move)
        elif self.hand.source:
            self.redraw(advice(self.hand))
        else:
            self.redraw(*self._ending())

    def play(self, move: Move, by_solver: bool = False) -> None:
        before, settled = self.table.game.position, self.table.game.settled
        turn = self.table.play(move, by_solver=by_solver)
        automatic = len(turn.moves) - 1
        went_up = f" {counted(automatic, 'card')} went up." if automatic else ""
        self.changed(f"{describe_move(before, move)}.{went_up}")
        self.view.animate_turn(turn.state == "won" and not (by_solver or settled))

    def undo(self) -> None:
        move = self.table.undo().moves[0]
        self.changed(f"Took back: {describe_move(self.table.game.position, move)}.")

    def redo(self) -> None:
        before = self.table.game.position
        self.changed(f"Again: {describe_move(before, self.table.redo().moves[0])}.")

    # Thinking

    def ask(self, future: Future[T], then: Callable[[T], None], meanwhile: str) -> None:
        """Acts on the answer, unless the player has moved or asked something else by then."""
        self._awaited = future

        def answered(answer: T) -> None:
            if self._awaited is future:
                self._awaited = None
                then(answer)

        if not future.done():
            compiling = f" {news.COMPILING}" if self.table.adviser.compiling else ""
            self.view.say(meanwhile + compiling, "advice")
        self._when_answered(future, answered)

    def forget_question(self) -> None:
        self._awaited = None

    def watch_outlook(self) -> None:
        game = self.table.game
        position, self.view.badge = game.position, ""
        if not self.table.settings.always_outlook or game.state == "won":
            return
        question = "Can win (sees stock):" if position.stock else "Can win:"

        def show(found: Outlook) -> None:
            if self.table.game.position == position and self.view.badge:
                self.view.badge = f"{question} {found.answer.lower()}"
                self.view.draw_figures()

        self.view.badge = f"{question} {'compiling' if self.table.adviser.compiling else '...'}"
        self._when_answered(self.table.adviser.outlook(), show)

    def _when_answered(self, future: Future[T], then: Callable[[T], None]) -> None:
        def deliver() -> None:
            if not future.cancelled():
                with self.refusals_told():
                    then(future.result())

        if future.done():
            deliver()
        else:
            # The answer comes on another thread, which may only post a message.
            future.add_done_callback(lambda _: self.view.call_later(deliver))
