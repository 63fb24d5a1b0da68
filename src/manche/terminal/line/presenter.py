"""Line mode's drawing: the steps of `play`, printed."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from manche.engine.picture import Picture
from manche.engine.position import Position
from manche.play import history, history_wording, review_wording, steps, wording
from manche.play.games import title
from manche.play.habits import Habits
from manche.play.lessons import Stage
from manche.play.loop import Loop
from manche.play.table import Table
from manche.records.record import write_record
from manche.store.game import Game
from manche.terminal.graph import review_lines
from manche.terminal.line.console import Console
from manche.terminal.line.describing import describe_table
from manche.words import (
    Argument,
    Fact,
    Message,
    habits,
    labelled,
    lessons,
    names,
    sentences,
    series,
    typed,
    verbatim,
)

# How long an answer is awaited at a terminal before the player is told that it is slow.
_SLOW_SECONDS = 0.4
_CUES: dict[type, Message] = {
    steps.SaveFailed: typed.TYPE_RECORD,
    steps.Puzzle: typed.TYPE_AN_ANSWER,
}


class Presenter:
    def __init__(self, table: Table, console: Console) -> None:
        self.table = table
        self.console = console
        self.over = False
        self.past: int | None = None  # the game that was last reviewed, if not this one
        self.puzzle: steps.Puzzle | None = None  # while there is one, it takes the moves
        self.lesson: Stage | None = None  # and so does this
        self.stepped = 1, 0  # a mistake's number, and how much of its better line has been shown
        self.showing: steps.Showing | None = None
        self._loop = Loop(table, console.post, self._draw_step)
        self._drawn: list[steps.Step] | None = None  # the steps so far of what `do` is running
        self._shown = ""  # the revision that the player last saw
        self._heard: list[str] = []  # that table, in words

    @property
    def picture(self) -> Picture:
        console, settings = self.console, self.table.settings
        return Picture(console.unicode, console.colour, settings.four_colour, ticks=True)

    @property
    def position(self) -> Position:
        return (self.lesson or (self.puzzle and self.puzzle.listed) or self.table.game).position

    def leave_puzzle(self) -> None:
        if self.puzzle:
            self.puzzle = None
            self.console.say(typed.LEFT_PUZZLE())

    def look_away(self) -> None:
        """Stops the clock, and drops the answers that are on their way."""
        self._loop.forget()
        self.table.look_away()

    def close(self) -> None:
        """However play ends, a game that could not be saved is not lost."""
        self.table.look_away()
        self.console.close()
        self._tell_notices()
        if self.table.saves.failure and self.table.has_game:
            self.console.say(typed.NOT_SAVED())
            self.print_record(self.table.game)

    def print_record(self, game: Game) -> None:
        self.console.draw(write_record(game.record()).rstrip("\n"))

    @contextmanager
    def turn(self) -> Iterator[None]:
        """One typed line. After it comes the table, and what the coach has to say of that."""
        with self._loop.together():
            yield
            self.show_changes()
        self._wait(lambda: self._loop.busy, patient=not self.console.interactive)

    def do(
        self, intent: steps.Flow, patient: bool = True, later: Message = typed.THINKING
    ) -> steps.Step | None:
        """Runs an intent, and gives its last step or raises its refusal.

        Unless `patient`, a terminal gets its prompt back from a slow one, and is told `later`.
        """
        drawn = self._drawn = list[steps.Step]()
        self._loop.do(intent)
        pending = partial(self._loop.awaits, intent)  # an earlier, slower one holds nothing up
        if self.console.interactive and self._wait(pending, patient=False):
            self.console.say(wording.waiting(self._loop.awaited[-1]) if patient else later())
        if patient or not self.console.interactive:
            self._wait(pending, patient=True)
        self._drawn, last = None, drawn[-1] if drawn else None
        if isinstance(last, steps.Refused):
            raise last.error
        return last

    def _wait(self, pending: Callable[[], object], patient: bool) -> bool:
        """Runs posted calls while `pending`, briefly unless `patient`. Says if it still is."""
        deadline = time.monotonic() + _SLOW_SECONDS
        while pending() and (patient or time.monotonic() < deadline):
            self.console.run_posted()
        return bool(pending())

    def _draw_step(self, step: steps.Step) -> None:
        if self._drawn is not None:
            self._drawn.append(step)
        # Only now, with the change saved, is anything said about it.
        self._tell_notices()
        match step:
            case steps.Wait() | steps.SettingsChanged() | steps.Reviewed(finished=False):
                pass
            case steps.Measured(found):
                self.tell_habits(found)
            case steps.Refused() if self._drawn is not None:
                pass  # the line says how much of it was played
            case steps.GiveUp() | steps.Reset():
                if not (yes := self.console.agrees(step)):
                    self.table.look_back()
                    self.console.say(typed.GAME_GOES_ON())
                self._loop.answer(yes)
            case steps.Opened():
                self._opened(step)
            case steps.ListedMistake() | steps.Puzzle():
                self._teach(step)
            case steps.LineMove():
                self.leave_puzzle()
                self.stepped = step.listed.number, step.step
                self.console.draw("")
                self.console.say(review_wording.line_heading(step))
                self._draw(step.position)
                self.console.say(
                    sentences(_told(step), None if step.is_last else typed.TYPE_STEP_ON())
                )
            case steps.Showing():
                self.showing = step
            case steps.Moved() if self.showing and self.showing.position == step.before:
                self.console.say(sentences(_told(step), self.showing.advice.fact))
            case steps.Reviewed():
                graph = not self.table.settings.in_words
                self.console.say(*review_lines(step, self.console.unicode, graph))
                self.console.say(*_review_cues(step))
            case steps.Judged(standing=True):
                self.console.say(typed.STANDING_OUTLOOK(answer=wording.words(step, typed=True)))
            case _:
                self.console.say(_told(step))

    def show(self, in_words: bool = False) -> None:
        if self.lesson:
            self._show_stage(self.lesson, in_words)
            return
        if self.puzzle:
            self._teach(self.puzzle, in_words)
            return
        game = self.table.game
        self._tell_notices()
        figures: list[Argument] = [names.MOVES(count=game.move_count)]
        if not self.table.settings.hide_clock:
            figures.append(history_wording.clock(game.clock.seconds))
        self.console.draw("")
        name = series([title(game.rules), wording.graded_deal(game)])
        self.console.say(labelled(name, series(figures)))
        self._draw(game.position, in_words)
        self._conclude()

    def tell_habits(self, found: Habits) -> None:
        """Only once every game has been reviewed."""
        told = history_wording.habit_paragraphs(found, habits.TYPE_PRACTISE)
        if told and not found.to_go:
            self.console.draw("")
            self.console.say(habits.OF_GAME(game=title(self.table.game.rules)), *told)

    def _show_stage(self, stage: Stage, in_words: bool) -> None:
        self.console.draw("")
        self.console.say(labelled(lessons.TITLE(game=stage.game), stage.heading))
        self._draw(stage.position, in_words)
        self.console.say(stage.teaching)
        if stage.asked:
            self.console.say(sentences(stage.task, lessons.TYPE(move=str(stage.asked))))

    def show_changes(self) -> None:
        """Shows the table if it has changed since the player last saw it."""
        self._tell_notices()
        if self.lesson or not self.table.has_game:
            return
        if (game := self.table.game).revision == self._shown:
            return
        self.leave_puzzle()
        if not self.table.settings.in_words or not self._shown.startswith(game.id):
            self.show()
            return
        # Hearing the whole table again after each move would be slow.
        for line in describe_table(game.position):
            if line not in self._heard:
                self.console.draw(line)
        self._conclude()

    def _draw(self, position: Position, in_words: bool = False) -> None:
        if in_words or self.table.settings.in_words:
            self.console.draw("\n".join(describe_table(position)))
        else:
            self.console.draw(f"\n{self.picture.table(position)}\n")

    def _teach(self, step: steps.ListedMistake | steps.Puzzle, in_words: bool = False) -> None:
        if isinstance(step, steps.Puzzle):
            self.puzzle = step
        else:
            self.leave_puzzle()
        listed = step.listed if isinstance(step, steps.Puzzle) else step
        self.console.draw("")
        heading = typed.PUZZLE if self.puzzle else typed.MISTAKE
        self.console.say(heading(number=step.number, total=step.count, move=listed.mistake.move))
        if self.puzzle and self.puzzle.source:
            self.past = self.puzzle.source.number
        self._draw(listed.position, in_words)
        self.stepped = listed.number, 0
        cue = typed.TYPE_STEP() if listed.has_a_line and not self.puzzle else None
        self.console.say(sentences(_told(step), cue))

    def _opened(self, opened: steps.Opened) -> None:
        self.leave_puzzle()
        if opened.left and not self.console.interactive:
            self.console.warn(wording.fate(opened.left, history.place_of(self.table, opened.left)))
        if opened.caution or opened.how != "dealt":
            self.console.say(opened.caution or wording.words(opened))
        self.show()

    def _tell_notices(self) -> None:
        for notice in self.table.saves.take_notices():
            self.console.say(_told(notice))

    def _conclude(self) -> None:
        game = self.table.game
        self._shown, self._heard = game.revision, describe_table(game.position)
        self.past = None
        self.stepped = 1, 0


def _told(news: steps.News) -> Fact:
    """With what to type next."""
    cue = _CUES.get(type(news)) or typed.OFFERS.get(getattr(news, "offers", ()))
    return sentences(verbatim(wording.words(news, typed=True)), cue() if cue else None)


def _review_cues(reviewed: steps.Reviewed) -> Iterator[Fact]:
    if reviewed.listed_mistakes:
        yield typed.TYPE_MISTAKE()
    if (kept := reviewed.rewind_to) is not None and not reviewed.past:
        why = review_wording.why_rewind(reviewed)
        yield typed.TYPE_REWIND(move=kept, why=why) if kept else typed.TYPE_REWIND_TO_DEAL(why=why)
