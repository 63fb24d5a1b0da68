"""A sitting in line mode: the game, and what is printed about it."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from manche.coach.dealer import Wish
from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.position import after
from manche.engine.rules import Rules
from manche.play.explain import describe_move, rules_warning
from manche.play.statistics import clock_text
from manche.play.table import Table
from manche.records.record import write_record
from manche.terminal import news
from manche.terminal.line.console import Console
from manche.terminal.line.picture import Picture
from manche.terminal.line.words import describe_table
from manche.terminal.text import counted, sentence

T = TypeVar("T")

# How long an answer is awaited before the prompt comes back without it.
_MOMENT = 0.4
# A pipe may end at once, so a warning about the deal gets this long to arrive first.
_WARNING_WAIT = 5.0
_NEXT = {
    "won": "Type new for another deal.",
    "lost": "Type review to see where it went wrong, or undo, restart or new.",
}


class Session:
    def __init__(self, table: Table, console: Console) -> None:
        self.table = table
        self.console = console
        self.over = False
        self.first_rules: Rules | None = None  # house rules come only from the command line
        self._shown: str | None = None  # the revision that the player last saw
        self._heard: list[str] = []  # that table, in words
        self._review: tuple[str, Future[Review]] | None = None

    @property
    def picture(self) -> Picture:
        return Picture(self.console.unicode, self.console.colour, self.table.settings.four_colour)

    def open(self, rules: Rules, deal: int | None) -> None:
        self.first_rules = rules
        if self.console.interactive:
            self.table.thinker.warm()
        if deal is not None:
            if stake := news.stake_in(self.table, rules):
                self.console.say(f"The game in progress ({stake}) counts as a loss.")
            self.deal(rules, deal)
        elif news.resume_unwon(self.table, rules):
            self.resumed()
        else:
            self.deal(rules, None)
        if self.console.interactive:
            example = "3-5, w-f or d to draw" if rules.wastes else "3-5 or 6H-7S"
            self.console.say(f"Type a move, like {example}. Also: help, rules, words, quit.")

    def close(self) -> None:
        """However the sitting ends, a game that could not be saved is not lost."""
        self.table.pause()
        self.tell_notices()
        if self.table.save_failure and self.table.has_game:
            self.console.say('This game is not saved. Here is its record, for "manche import":')
            self.print_record()

    def print_record(self) -> None:
        self.console.draw(write_record(self.table.game.record()).rstrip("\n"))

    # Starting

    def deal(self, rules: Rules, which: int | Wish | None) -> None:
        note = None
        if isinstance(which, int):
            number = which
        else:
            choice = self.wait_for(self.table.choose_deal(rules, which), "Looking for a deal...")
            number, note = choice.number, choice.note
        self.table.start(rules, number)
        if warning := rules_warning(rules) or note:
            self.console.say(warning)
        self.show()
        if isinstance(which, int) and not warning:
            future = self.table.adviser.deal_warning()
            game = self.table.game
            patience = _MOMENT if self.console.interactive else _WARNING_WAIT
            self.mention(future, lambda text: text if self.table.game is game else None, patience)

    def resumed(self) -> None:
        self.table.unpause()
        self.console.say(rules_warning(self.table.game.rules) or "Resuming your game.")
        self.show()

    # Showing

    def play(self, move: Move | str, by_solver: bool = False) -> None:
        position = self.table.game.position
        first, *automatic = self.table.play(move, by_solver=by_solver).moves
        # Only now, with the move saved, is anything said about it.
        self.tell_notices()
        self.console.say(f"{first}: {describe_move(position, first)}.")
        position, sent = after(position, first), []
        for each in automatic:
            sent.append(position.cards_moved(each)[0].name)
            position = after(position, each)
        if sent:
            cards = ", ".join(sent) if len(sent) <= 8 else counted(len(sent), "card")
            self.console.say(f"To the foundations: {cards}.")

    def show(self, in_words: bool = False) -> None:
        game = self.table.game
        self.tell_notices()
        figures = f"{counted(game.move_count, 'move')}, {clock_text(game.clock.seconds)}"
        self.console.draw("")
        self.console.say(f"{game.rules.title}, {news.deal_title(game)}: {figures}")
        if in_words or self.table.settings.in_words:
            self.console.draw("\n".join(describe_table(game.position)))
        else:
            self.console.draw(f"\n{self.picture.table(game.position)}\n")
        self._conclude()

    def show_changes(self) -> None:
        """Shows the table if it has changed since the player last saw it."""
        game = self.table.game
        self.tell_notices()
        if game.revision == self._shown:
            return
        if not self.table.settings.in_words or not (self._shown or "").startswith(game.id):
            self.show()
            return
        # Hearing the whole table again after each move would be slow.
        for line in describe_table(game.position):
            if line not in self._heard:
                self.console.draw(line)
        self._conclude()

    def tell_notices(self) -> None:
        for notice in self.table.take_notices():
            advice = " Type record to get it." if notice == self.table.save_failure else ""
            self.console.say(notice + advice)

    def _conclude(self) -> None:
        game = self.table.game
        self._shown, self._heard = game.revision, describe_table(game.position)
        if ending := news.ending(self.table):
            self.console.say(ending)
            self.console.say(_NEXT.get(game.state, _NEXT["lost"]))
        elif self.table.settings.always_outlook:
            position = game.position
            patience = _MOMENT if self.console.interactive else None
            self.mention(
                self.table.adviser.outlook(),
                lambda found: f"Can I still win? {found.text(position)}",
                patience,
            )

    # Thinking

    def review(self) -> Future[Review]:
        """Kept while the game stands still, so that a rewind goes where the review said."""
        revision, found = self._review or (None, None)
        if found is None or revision != self.table.game.revision or _failed(found):
            found = self.table.adviser.review()
            self._review = self.table.game.revision, found
        return found

    def wait_for(self, future: Future[T], meanwhile: str = "Thinking...") -> T:
        """The answer to a question without which the command cannot go on."""
        if not _arrives(future, _MOMENT):
            if self.table.adviser.compiling:
                self.console.say(news.COMPILING)
            elif self.console.interactive:
                self.console.say(meanwhile)
            _arrives(future, None)
        return future.result()

    def answer(self, future: Future[T], words: Callable[[T], str]) -> None:
        """Answers the player's question. At a terminal play goes on while the solver thinks."""
        if not self.console.interactive or _arrives(future, _MOMENT):
            self.console.say(words(self.wait_for(future)))
            return
        delay = news.COMPILING if self.table.adviser.compiling else "Thinking."
        self.console.say(f"{delay} The answer will follow, unless you move first.")
        self.mention(future, words, 0)

    def mention(
        self, future: Future[T], words: Callable[[T], str | None], patience: float | None
    ) -> None:
        """Says the answer whenever it comes, having waited for it only if no compile is due."""

        def finish(_: Future[T]) -> None:
            if future.cancelled():
                return
            try:
                text = words(future.result())
            except MancheError as error:
                text = sentence(error)
            if text:
                self.console.interject(text)

        if not self.table.adviser.compiling:
            _arrives(future, patience)
        future.add_done_callback(finish)


def _failed(future: Future[T]) -> bool:
    return future.cancelled() or (future.done() and future.exception() is not None)


def _arrives(future: Future[T], seconds: float | None) -> bool:
    if seconds is not None:
        return bool(wait([future], seconds).done)
    # On Windows, Ctrl-C does not interrupt a wait that has no time limit.
    while not _arrives(future, 0.2):
        pass
    return True
