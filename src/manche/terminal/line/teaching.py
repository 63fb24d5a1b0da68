"""Line mode's commands for going over a game, and for being shown a win."""

from manche.engine.errors import MancheError
from manche.play import practising, reviewing, showing, steps, wording
from manche.terminal.line.history import measure, past_id
from manche.terminal.line.presenter import Presenter
from manche.words import typed
from manche.words.playing import NOT_YOUR_WIN


def review(presenter: Presenter, number: int | None) -> None:
    """Of the game on the table, or of one that `past` lists."""
    presenter.past = None if number is None else past_id(presenter, number)
    presenter.leave_puzzle()
    presenter.do(reviewing.review(presenter.table, presenter.past), patient=False)


def mistake(presenter: Presenter, number: int | None) -> None:
    _see_answer(presenter, number or 1)
    presenter.do(reviewing.mistake(presenter.table, number or 1, presenter.past))


def step(presenter: Presenter, to: int | None) -> None:
    """The next move of the better line, for the mistake that was last shown."""
    number, shown = presenter.stepped
    _see_answer(presenter, number)
    presenter.do(reviewing.better_line(presenter.table, number, to or shown + 1, presenter.past))


def learn(presenter: Presenter, number: int | None) -> None:
    presenter.do(practising.puzzle(presenter.table, number or 1, presenter.past))


def practise(presenter: Presenter, number: int | None) -> None:
    table, kind = presenter.table, practising.kind_numbered(measure(presenter), number or 1)
    presenter.do(practising.practise(table, table.game.rules, kind))


def attempt(presenter: Presenter, puzzle: steps.Puzzle, move: str) -> None:
    number = puzzle.listed.number
    tried = presenter.do(
        practising.attempt(presenter.table, number, presenter.past, lambda _: move)
    )
    if isinstance(tried, steps.Tried) and tried.judgement.good:
        _go_on(presenter, number)


def answer(presenter: Presenter) -> None:
    if presenter.puzzle is None:
        raise MancheError(typed.NO_PUZZLE())
    listed = presenter.puzzle.listed
    _see_answer(presenter, listed.number)
    presenter.console.say(wording.words(listed, typed=True))
    _go_on(presenter, listed.number)


def _see_answer(presenter: Presenter, number: int) -> None:
    if presenter.puzzle:
        practising.see_answer(presenter.table, number, presenter.past)


def stop(presenter: Presenter) -> None:
    presenter.lesson = presenter.puzzle = None
    presenter.table.look_back()
    presenter.console.say(typed.BACK_TO_GAME())
    presenter.show()


def _go_on(presenter: Presenter, done: int) -> None:
    posed = presenter.do(practising.next_puzzle(presenter.table, done, presenter.past))
    if isinstance(posed, steps.PuzzlesDone | steps.Practised):
        stop(presenter)


def show_me(presenter: Presenter, most: int | None) -> None:
    """Each move with its reason. Fewer moves are a step at a time, and `undo` is a step back."""
    if isinstance(shown := presenter.do(showing.show_me(presenter.table)), steps.Showing):
        presenter.console.say(NOT_YOUR_WIN())
        for _ in range(shown.left)[:most]:
            presenter.do(showing.show_next(presenter.table))
        presenter.showing = None


def skip(presenter: Presenter) -> None:
    """To the next puzzle, or else to the end of the solver's win."""
    if presenter.puzzle:
        _go_on(presenter, presenter.puzzle.listed.number)
    elif isinstance(presenter.do(showing.show_me(presenter.table)), steps.Showing):
        presenter.showing = None
        presenter.do(showing.show_rest(presenter.table))
