"""Going over a game, present or past: its review, its mistakes, and the way back."""

from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar

from manche.coach.mistakes import Trial, assemble, confirm
from manche.coach.proofs import prove
from manche.coach.reasons import reason
from manche.coach.retry import retry_from
from manche.coach.sketch import sketch
from manche.engine.errors import MancheError
from manche.engine.position import replay
from manche.play.coaching import think
from manche.play.kept import KeptReview
from manche.play.opening import past_game
from manche.play.steps import (
    Flow,
    LineMove,
    ListedMistake,
    Reviewed,
    Rewound,
    Step,
    Wait,
    Waiting,
    wait_for,
)
from manche.play.table import Table
from manche.records.record import Record
from manche.store.game import Game
from manche.words import reviews

T = TypeVar("T")
Ask = Callable[..., Generator[Step, None, Any]]  # gets a job's answer, given what is known


def review(table: Table, past: int | None = None) -> Flow:
    """What is known at once, and then more each time, until it is `finished`.

    `past` is the number of a past game. Without it, the game is the one on the table.
    """
    kept = _subject(table, past)
    yield from _in_parts(kept.known, partial(_ask, table), kept.keep)


def whole_review(record: Record) -> Reviewed:
    """The same with no table, worked out here and now."""

    def ask(known: Reviewed, job: Callable[..., T], *about: object) -> Generator[Step, None, T]:
        yield known
        return job(*about)

    *_, whole = _in_parts(Reviewed(record, None), ask, lambda _: None)
    assert isinstance(whole, Reviewed)
    return whole


def quiet_review(table: Table, game: Game, past: int) -> Waiting[Reviewed]:
    """As far as the mistakes. Nobody asked for it, so it lets every other question go first."""

    def ask(known: Reviewed, job: Callable[..., T], *about: object) -> Generator[Step, None, T]:
        yield known
        while other := table.analysis.pending():
            yield Wait("review", other)
            if other.cancelled():  # play has gone on
                raise CancelledError
        return (yield from wait_for("review", table.analysis.ask(job, *about)))

    return (yield from _until(KeptReview(table.store, game, past), ask, attrgetter("settled")))


def mistake(table: Table, number: int, past: int | None = None) -> Flow:
    yield (yield from listed_mistake(table, number, past))


def better_line(table: Table, number: int, step: int, past: int | None = None) -> Flow:
    """One move of the line that was better than that mistake, counting from 1."""
    listed = _numbered((yield from listed_mistakes(table, past, enough=number)), number)
    line = listed.mistake.line
    if not 0 < step <= len(line):
        raise MancheError(reviews.LINE_IS_OVER(count=len(line)))
    position, rest = replay(listed.position, line[: step - 1]), line[step - 1 :]
    yield LineMove(listed, step, position, rest[0], reason(position, rest))


def listed_mistake(table: Table, number: int, past: int | None) -> Waiting[ListedMistake]:
    return _numbered((yield from listed_mistakes(table, past)), number)


def listed_mistakes(
    table: Table, past: int | None, enough: int | None = None
) -> Waiting[list[ListedMistake]]:
    """All of them, or with `enough` at least so many."""

    def have(known: Reviewed) -> bool:
        return known.settled or (enough is not None and len(known.listed_mistakes) >= enough)

    return (yield from _until(_subject(table, past), partial(_ask, table), have)).listed_mistakes


def rewind(table: Table, moves: int | None = None) -> Flow:
    """Back to just after that many moves, or else to where the review says."""
    review = _subject(table, None) if moves is None else KeptReview(table.store, table.game, None)
    known = yield from _until(review, partial(_ask, table), lambda _: moves is not None)
    if (landing := known.rewind_to if moves is None else moves) is None:
        raise MancheError(reviews.NO_WAY_BACK())
    table.rewind(landing)
    kept, position, proofs = table.game.move_count, table.game.position, known.proofs
    better = next(
        (each.mistake.better for each in known.listed_mistakes if each.before == kept), None
    )
    # A move that was chosen by looking at the stock could be at odds with the hints.
    if proofs and proofs.rewind_to == kept and not position.stock:
        better = better or proofs.better_move
    table.analysis.advised = better
    yield Rewound(position, kept, better, hints_win=known.retry == kept, lost=known.is_lost(kept))


def _subject(table: Table, past: int | None) -> KeptReview:
    if past is None and table.game.state == "playing":  # it also tells whether that can be won
        table.mark_helped()
    return KeptReview(table.store, table.game if past is None else past_game(table, past), past)


def _in_parts(known: Reviewed, ask: Ask, keep: Callable[[Reviewed], None]) -> Flow:
    """Whatever is not yet known: the graph, each mistake, the way back, and last the proofs."""
    record, trials = known.record, list[Trial]()
    if not known.settled:
        first = yield from ask(known, sketch, record)
        while True:
            found = assemble(first, trials)
            tried = tuple(trial.suspect.move for trial in trials if trial.story)
            known = replace(known, assessment=found, tried=tried)
            if not found.pending:
                break
            trials.append((yield from ask(known, confirm, found.pending)))
        keep(known)
    if not known.finished:
        known = replace(known, retry=(yield from ask(known, retry_from, record, known.assessment)))
        keep(known := known.with_proofs((yield from ask(known, prove, record, known.retry))))
    yield known


def _ask(
    table: Table, known: Reviewed, job: Callable[..., T], *about: object
) -> Generator[Step, None, T]:
    """While an answer is awaited, the table draws what is known."""
    if not table.analysis.knows(job, *about):
        yield known
    return (yield from think(table, "review", job, *about))


def _until(kept: KeptReview, ask: Ask, enough: Callable[[Reviewed], bool]) -> Waiting[Reviewed]:
    """Reviews without a word, until enough is known or all is."""
    known = kept.known
    for step in _in_parts(known, ask, kept.keep):
        if isinstance(step, Wait):
            yield step
        elif isinstance(step, Reviewed) and enough(known := step):
            break
    return known


def _numbered(listed_mistakes: list[ListedMistake], number: int) -> ListedMistake:
    if not listed_mistakes:
        raise MancheError(reviews.NO_MISTAKE_TO_SHOW())
    if not 0 < number <= len(listed_mistakes):
        raise MancheError(reviews.MISTAKE_NUMBERS(count=len(listed_mistakes)))
    return listed_mistakes[number - 1]
