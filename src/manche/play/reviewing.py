"""Going over a game, present or past: its review, its mistakes as puzzles, and the way back."""

from collections.abc import Callable
from typing import Any

from manche.coach.chance import is_rough
from manche.coach.mistakes import assess, judge
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.play.coaching import think
from manche.play.gestures import typed_move
from manche.play.opening import past_game
from manche.play.steps import Lesson, Puzzle, Reviewed, Rewound, Step, Tried
from manche.play.table import Table
from manche.records.record import Record

_Then = Callable[[Reviewed], Step]


def review(table: Table, past: int | None = None, then: _Then = lambda known: known) -> Step:
    """One more part of the review than the last call gave. Call again until it is `finished`.

    `past` is the number of a past game. Without it, the game is the one on the table.
    """
    record = _subject(table, past)
    assessment = table.thoughts.answer_to(assess, record)
    parts: tuple[tuple[Any, ...], ...]
    parts = (assess, record), (retry_from, record, assessment)
    job = next((job for job in parts if not table.thoughts.knows(*job)), (prove, record))
    return think(table, "review", lambda _: then(_known(table, record, past)), *job)


def whole_review(table: Table, past: int | None = None, then: _Then = lambda known: known) -> Step:
    return _review_until(table, past, lambda known: known.finished, then)


def lesson(table: Table, number: int, past: int | None = None) -> Step:
    """The worst mistake is number 1."""
    return _with_lesson(table, past, number, lambda found: found)


def puzzle(
    table: Table,
    number: int,
    past: int | None = None,
    then: Callable[[Puzzle], Step] = lambda asked: asked,
) -> Step:
    """A mistake to put right. Nothing about a puzzle is saved or counted."""
    return _with_lesson(table, past, number, lambda found: then(Puzzle(found)))


def attempt(table: Table, asked: Puzzle, move: Move | str) -> Step:
    """Tries a move in a puzzle, or raises the engine's refusal."""
    position = asked.lesson.position
    tried = typed_move(position, move)
    return think(
        table, "hint", lambda found: Tried(asked.lesson, tried, found), judge, position, tried
    )


def rewind(table: Table, moves: int | None = None) -> Step:
    """Back to just after that many moves, or else to where the review says."""

    def follow(reviewed: Reviewed) -> Step:
        if reviewed.rewind_to is None:
            raise MancheError("There is no point to go back to from which the game is known to win")
        return rewind(table, reviewed.rewind_to)

    if moves is None:
        return whole_review(table, None, follow)
    known = _known(table, table.game.record(), None)
    table.rewind(moves)
    kept, position, proofs = table.game.move_count, table.game.position, known.proofs
    better = next((each.mistake.better for each in known.lessons if each.before == kept), None)
    # A move that was chosen by looking at the stock could be at odds with the hints.
    if proofs and proofs.rewind_to == kept and not position.stock:
        better = better or proofs.better_move
    table.thoughts.advised = better
    lost = proofs is not None and proofs.verdicts[kept] == "unwinnable"
    return Rewound(position, kept, better, hints_win=known.retry == kept, lost=lost)


def _subject(table: Table, past: int | None) -> Record:
    if past is not None:
        return past_game(table, past).record()
    if table.game.state == "playing":  # then it also tells whether the game can be won
        table.mark_helped()
    return table.game.record()


def _known(table: Table, record: Record, past: int | None) -> Reviewed:
    answer = table.thoughts.answer_to
    assessment = answer(assess, record)
    retry, proofs = answer(retry_from, record, assessment), answer(prove, record)
    return Reviewed(record, past, is_rough(record.rules), assessment, retry, proofs)


def _review_until(
    table: Table, past: int | None, enough: Callable[[Reviewed], bool], then: _Then
) -> Step:
    def go_on(known: Reviewed) -> Step:
        return then(known) if enough(known) else review(table, past, go_on)

    return go_on(_known(table, _subject(table, past), past))


def _with_lesson(
    table: Table, past: int | None, number: int, then: Callable[[Lesson], Step]
) -> Step:
    def pick(reviewed: Reviewed) -> Step:
        if not (lessons := reviewed.lessons):
            raise MancheError("The coach found no mistake in this game")
        if not 0 < number <= len(lessons):
            raise MancheError(f"The mistakes are numbered 1 to {len(lessons)}")
        return then(lessons[number - 1])

    return _review_until(table, past, lambda known: known.assessment is not None, pick)
