"""Going over a game, present or past: its review, its mistakes as puzzles, and the way back."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from manche.coach.mistakes import Trial, assemble, confirm, judge
from manche.coach.proofs import prove
from manche.coach.reasons import reason
from manche.coach.retry import retry_from
from manche.coach.sketch import sketch
from manche.engine.errors import MancheError
from manche.engine.position import Position, replay
from manche.play.coaching import think
from manche.play.gestures import Meant, Sent, lifted, obvious_move, typed_move
from manche.play.opening import past_game
from manche.play.steps import (
    Flow,
    LineMove,
    ListedMistake,
    Puzzle,
    PuzzlesDone,
    Reviewed,
    Rewound,
    Step,
    Tried,
    Undecided,
    Wait,
    Waiting,
)
from manche.play.table import Table
from manche.records.record import Record
from manche.words import reviews

T = TypeVar("T")


def review(table: Table, past: int | None = None) -> Flow:
    """What is known at once, and then more each time, until it is `finished`.

    `past` is the number of a past game. Without it, the game is the one on the table.
    """
    yield from _in_parts(Reviewed(_subject(table, past), past), partial(_ask, table))


def whole_review(record: Record) -> Reviewed:
    """The same with no table, worked out here and now."""

    def ask(known: Reviewed, job: Callable[..., T], *about: object) -> Generator[Step, None, T]:
        yield known
        return job(*about)

    *_, whole = _in_parts(Reviewed(record, None), ask)
    assert isinstance(whole, Reviewed)
    return whole


def mistake(table: Table, number: int, past: int | None = None) -> Flow:
    yield _numbered((yield from _listed_mistakes(table, past)), number)


def better_line(table: Table, number: int, step: int, past: int | None = None) -> Flow:
    """One move of the line that was better than that mistake, counting from 1."""
    listed = _numbered((yield from _listed_mistakes(table, past, enough=number)), number)
    line = listed.mistake.line
    if not 0 < step <= len(line):
        raise MancheError(reviews.LINE_IS_OVER(count=len(line)))
    position, rest = replay(listed.position, line[: step - 1]), line[step - 1 :]
    yield LineMove(listed, step, position, rest[0], reason(position, rest))


def puzzle(table: Table, number: int = 1, past: int | None = None) -> Flow:
    """A mistake to put right. Nothing about a puzzle is saved or counted."""
    yield Puzzle(_numbered((yield from _listed_mistakes(table, past)), number))


def next_puzzle(table: Table, done: int, past: int | None = None) -> Flow:
    left = (yield from _listed_mistakes(table, past))[done:]
    yield Puzzle(left[0]) if left else PuzzlesDone()


def attempt(
    table: Table, number: int, past: int | None, meant: Callable[[Position], Meant]
) -> Flow:
    """Tries a move in a puzzle. `meant` reads it, given the puzzle's position."""
    listed = _numbered((yield from _listed_mistakes(table, past)), number)
    position, move = listed.position, meant(listed.position)
    tried = obvious_move(position, *move) if isinstance(move, Sent) else typed_move(position, move)
    if tried:
        yield Tried(listed, tried, (yield from think(table, "hint", judge, position, tried)))
    elif isinstance(move, Sent):
        yield Undecided(position, lifted(position, *move))


def rewind(table: Table, moves: int | None = None) -> Flow:
    """Back to just after that many moves, or else to where the review says."""
    record = table.game.record() if moves is not None else _subject(table, None)
    known = yield from _until(table, record, None, lambda _: moves is not None)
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


def _subject(table: Table, past: int | None) -> Record:
    if past is not None:
        return past_game(table, past).record()
    if table.game.state == "playing":  # then it also tells whether the game can be won
        table.mark_helped()
    return table.game.record()


def _in_parts(known: Reviewed, ask: Callable[..., Generator[Step, None, Any]]) -> Flow:
    """The graph, each mistake, the way back, and last the proofs. `ask` gets a job's answer."""
    record, trials = known.record, list[Trial]()
    first = yield from ask(known, sketch, record)
    while True:
        found, tried = assemble(first, trials), tuple(trial.suspect.move for trial in trials)
        known = replace(known, assessment=found, tried=tried)
        if not found.pending:
            break
        trials.append((yield from ask(known, confirm, found.pending)))
    known = replace(known, retry=(yield from ask(known, retry_from, record, found)))
    proofs = yield from ask(known, prove, record)
    yield replace(known, assessment=found.with_proofs(proofs.verdicts), proofs=proofs)


def _ask(
    table: Table, known: Reviewed, job: Callable[..., T], *about: object
) -> Generator[Step, None, T]:
    """While an answer is awaited, the table draws what is known."""
    if not table.analysis.knows(job, *about):
        yield known
    return (yield from think(table, "review", job, *about))


def _until(
    table: Table, record: Record, past: int | None, enough: Callable[[Reviewed], bool]
) -> Waiting[Reviewed]:
    """Reviews without a word, until enough is known or all is."""
    known = Reviewed(record, past)
    for step in _in_parts(known, partial(_ask, table)):
        if isinstance(step, Wait):
            yield step
        elif isinstance(step, Reviewed) and enough(known := step):
            break
    return known


def _listed_mistakes(
    table: Table, past: int | None, enough: int | None = None
) -> Waiting[list[ListedMistake]]:
    """All of them, or with `enough` at least so many."""

    def have(known: Reviewed) -> bool:
        return known.settled or (enough is not None and len(known.listed_mistakes) >= enough)

    return (yield from _until(table, _subject(table, past), past, have)).listed_mistakes


def _numbered(listed_mistakes: list[ListedMistake], number: int) -> ListedMistake:
    if not listed_mistakes:
        raise MancheError(reviews.NO_MISTAKE_TO_SHOW())
    if not 0 < number <= len(listed_mistakes):
        raise MancheError(reviews.MISTAKE_NUMBERS(count=len(listed_mistakes)))
    return listed_mistakes[number - 1]
