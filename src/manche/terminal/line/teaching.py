"""Line mode's commands for going over a game, and for being shown a win."""

from manche.engine.errors import MancheError
from manche.play import reviewing, showing, steps, wording
from manche.terminal.line.history import past_id
from manche.terminal.line.presenter import Presenter


def review(presenter: Presenter, number: int | None) -> None:
    """Of the game on the table, or of one that `past` lists."""
    presenter.past = None if number is None else past_id(presenter, number)
    presenter.ask(reviewing.whole_review(presenter.table, presenter.past))


def mistake(presenter: Presenter, number: int | None) -> None:
    presenter.follow(reviewing.lesson(presenter.table, number or 1, presenter.past))


def learn(presenter: Presenter, number: int | None) -> None:
    presenter.follow(reviewing.puzzle(presenter.table, number or 1, presenter.past))


def attempt(presenter: Presenter, puzzle: steps.Puzzle, move: str) -> None:
    tried = presenter.follow(reviewing.attempt(presenter.table, puzzle, move))
    if isinstance(tried, steps.Tried) and tried.judgement.good:
        _next_puzzle(presenter, puzzle.lesson)


def answer(presenter: Presenter) -> None:
    if presenter.puzzle is None:
        raise MancheError("There is no puzzle to answer. Type learn for one")
    presenter.console.say(wording.words(presenter.puzzle.lesson, typed=True))
    _next_puzzle(presenter, presenter.puzzle.lesson)


def stop(presenter: Presenter) -> None:
    presenter.console.say("Back to the game, which is as you left it.")
    presenter.show()


def _next_puzzle(presenter: Presenter, lesson: steps.Lesson) -> None:
    if lesson.number < lesson.count:
        learn(presenter, lesson.number + 1)
    else:
        presenter.console.say("That was the last one.")
        stop(presenter)


def show_me(presenter: Presenter, most: int | None) -> None:
    """Each move with its reason. Fewer moves are a step at a time, and `undo` is a step back."""
    table, made = presenter.table, 0
    while made != most and (not made or table.game.state != "won"):
        shown = presenter.settle(showing.show_me(table))
        if not isinstance(shown, steps.Showing):
            return
        if not made:
            presenter.console.say(wording.NOT_YOUR_WIN)
        moved, made = showing.show_next(table), made + 1
        presenter.follow(moved, f" {wording.sentence(shown.step.fact)}")


def skip(presenter: Presenter) -> None:
    if presenter.settle(showing.show_me(presenter.table)):
        showing.show_rest(presenter.table)
