"""A lesson in line mode. While it lasts, it takes the moves."""

from manche.engine.rules import Rules
from manche.play import lessons, steps, wording
from manche.terminal.line.presenter import Presenter
from manche.words import lessons as words


def begin(presenter: Presenter, game: Rules) -> None:
    presenter.lesson = lessons.begin(presenter.table, game)
    presenter.leave_puzzle()
    presenter.look_away()
    presenter.show()


def attempt(presenter: Presenter, stage: lessons.Stage, move: str) -> None:
    presenter.lesson = stage = lessons.attempt(stage, move)
    moved = steps.Moved("played", stage.before, stage.moves)
    presenter.console.say(stage.refused or wording.words(moved, typed=True))
    presenter.show()
    if not stage.asked:
        presenter.lesson = None
        presenter.console.say(words.NOW_PLAY())
        presenter.do(lessons.play_on(presenter.table, stage.game))
