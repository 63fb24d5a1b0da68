"""Going over a game, present or past: its review, its mistakes as puzzles, and the way back."""

from collections.abc import Callable

from manche.coach.chance import is_rough
from manche.coach.mistakes import assess, judge
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.play.coaching import think
from manche.play.gestures import Meant, Sent, lifted, obvious_move, typed_move
from manche.play.opening import past_game
from manche.play.steps import (
    Flow,
    ListedMistake,
    Puzzle,
    PuzzlesDone,
    Reviewed,
    Rewound,
    Tried,
    Undecided,
    Waiting,
)
from manche.play.table import Table
from manche.records.record import Record
from manche.words import reviews


def review(table: Table, past: int | None = None) -> Flow:
    """What is known at once, and then more each time, until it is `finished`.

    `past` is the number of a past game. Without it, the game is the one on the table.
    """
    record = _subject(table, past)
    while not (known := _known(table, record, past)).finished:
        yield known
        yield from _next_part(table, known)
    yield known


def mistake(table: Table, number: int, past: int | None = None) -> Flow:
    """The worst mistake is number 1."""
    yield _numbered((yield from _listed_mistakes(table, past)), number)


def puzzle(table: Table, number: int = 1, past: int | None = None) -> Flow:
    """A mistake to put right. Nothing about a puzzle is saved or counted."""
    yield Puzzle(_numbered((yield from _listed_mistakes(table, past)), number))


def next_puzzle(table: Table, done: int, past: int | None = None) -> Flow:
    """They come worst first."""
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
    while not (known := _known(table, record, None)).finished and moves is None:
        yield from _next_part(table, known)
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
    lost = proofs is not None and proofs.verdicts[kept] == "unwinnable"
    yield Rewound(position, kept, better, hints_win=known.retry == kept, lost=lost)


def _subject(table: Table, past: int | None) -> Record:
    if past is not None:
        return past_game(table, past).record()
    if table.game.state == "playing":  # then it also tells whether the game can be won
        table.mark_helped()
    return table.game.record()


def _known(table: Table, record: Record, past: int | None) -> Reviewed:
    answer = table.analysis.answer_to
    assessment = answer(assess, record)
    retry, proofs = answer(retry_from, record, assessment), answer(prove, record)
    return Reviewed(record, past, is_rough(record.rules), assessment, retry, proofs)


def _next_part(table: Table, known: Reviewed) -> Waiting[None]:
    record = known.record
    if known.assessment is None:
        yield from think(table, "review", assess, record)
    elif not table.analysis.knows(retry_from, record, known.assessment):
        yield from think(table, "review", retry_from, record, known.assessment)
    else:
        yield from think(table, "review", prove, record)


def _listed_mistakes(table: Table, past: int | None) -> Waiting[list[ListedMistake]]:
    record = _subject(table, past)
    yield from think(table, "review", assess, record)
    return _known(table, record, past).listed_mistakes


def _numbered(listed_mistakes: list[ListedMistake], number: int) -> ListedMistake:
    if not listed_mistakes:
        raise MancheError(reviews.NO_MISTAKE_TO_SHOW())
    if not 0 < number <= len(listed_mistakes):
        raise MancheError(reviews.MISTAKE_NUMBERS(count=len(listed_mistakes)))
    return listed_mistakes[number - 1]
