"""Mistakes as puzzles: those of one review, or a round of one kind from the player's own games."""

from collections.abc import Callable

from manche.coach.kinds import Kind
from manche.coach.mistakes import Judgement, judge
from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play import history, kept, reviewing
from manche.play.coaching import think
from manche.play.gestures import Meant, Sent, lifted, obvious_move, typed_move
from manche.play.habits import ENOUGH_GAMES, Habits
from manche.play.rounds import Exercise, Round
from manche.play.steps import Flow, Practised, Puzzle, PuzzlesDone, Tried, Undecided
from manche.play.table import Table
from manche.store.notes import MISSED, PUZZLE
from manche.words import habits

_PUZZLES = 5  # in a round


def puzzle(table: Table, number: int = 1, past: int | None = None) -> Flow:
    """A review's mistake to put right. Nothing about it is saved or counted."""
    table.practice = None
    yield Puzzle.of((yield from reviewing.listed_mistake(table, number, past)))


def practise(table: Table, rules: Rules, kind: Kind) -> Flow:
    """First those that were missed, then new ones, and last those that were solved longest ago."""
    results, missed = table.store.results(rules), table.store.with_missed_puzzles()
    recent = history.recent(results)
    older = [each for each in results if each.id in missed and each not in recent]
    found: dict[Exercise, tuple[int, ...]] = {}
    for past, (line, notes) in table.store.notes_on(recent + older).items():
        slips = known.slips if (known := kept.findings(notes)) else ()
        # Each game's worst comes before any game's second worst.
        for rank, slip in enumerate(each for each in slips if each.kind == kind):
            note = notes.get(PUZZLE.format(slip.move))
            again, last_set = note is not None and note.value == MISSED, note.stamp if note else 0
            if again or past in recent:
                found[Exercise(past, line, slip.move, again)] = not again, last_set, rank
    if not found:
        raise MancheError(habits.NO_PUZZLES())
    table.practice = Round(sorted(found, key=found.__getitem__)[:_PUZZLES])
    yield from _go_on(table, table.practice)


def kind_numbered(found: Habits, number: int) -> Kind:
    """That of the habit which statistics name in that place, from 1."""
    if not found.games:
        raise MancheError(habits.TOO_FEW_GAMES(count=ENOUGH_GAMES))
    if not (named := found.commonest):
        raise MancheError(habits.NONE(count=len(found.games)))
    if not 0 < number <= len(named):
        raise MancheError(habits.NO_SUCH_HABIT(count=len(named)))
    return named[number - 1].kind


def next_puzzle(table: Table, done: int, past: int | None = None) -> Flow:
    """What follows that game's mistake number `done`. With 0, a review's own puzzles begin."""
    if done and (practice := table.practice):
        if practice.is_at(past, done):
            yield from _go_on(table, practice)
        elif practice.shown:  # it was asked for twice, as by a double click
            yield practice.shown
        return
    table.practice = None
    left = (yield from reviewing.listed_mistakes(table, past))[done:]
    yield Puzzle.of(left[0]) if left else PuzzlesDone()


def attempt(
    table: Table, number: int, past: int | None, meant: Callable[[Position], Meant]
) -> Flow:
    """Tries a move in a puzzle. `meant` reads it, given the puzzle's position."""
    listed = yield from reviewing.listed_mistake(table, number, past)
    position, move = listed.position, meant(listed.position)
    tried = obvious_move(position, *move) if isinstance(move, Sent) else typed_move(position, move)
    if tried:
        judgement = Judgement(listed.mistake.cost, good=False)
        if tried != listed.played:
            judgement = yield from think(table, "hint", judge, position, tried)
        if not judgement.changes_nothing:
            _score(table, number, past, judgement.good)
        yield Tried(listed, tried, judgement)
    elif isinstance(move, Sent):
        yield Undecided(position, lifted(position, *move))


def see_answer(table: Table, number: int, past: int | None) -> None:
    """In a round of practice, to look before the first try is a miss."""
    _score(table, number, past, good=False)


def _score(table: Table, number: int, past: int | None, good: bool) -> None:
    practice = table.practice
    if practice and practice.is_at(past, number) and (first := practice.untried):
        practice.untried = None
        practice.solved += good
        practice.missed += not good
        kept.mark_puzzle(table.store, first.line, first.move, solved=good)


def _go_on(table: Table, practice: Round) -> Flow:
    while practice.left:
        past, _, move, again = exercise = practice.left.pop(0)
        for listed in (yield from reviewing.listed_mistakes(table, past.number)):
            if listed.mistake.move == move:  # unless its review had to be worked out again
                practice.posed += 1
                total = practice.posed + len(practice.left)
                practice.shown = Puzzle(listed, practice.posed, total, past, again)
                practice.untried = exercise
                yield practice.shown
                return
    if not practice.posed:
        raise MancheError(habits.NO_PUZZLES())
    practice.shown = Practised(practice.solved, practice.missed, practice.posed)
    yield practice.shown
