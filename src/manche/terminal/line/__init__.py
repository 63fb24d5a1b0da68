"""Line mode: typed moves and commands, from a terminal or a pipe."""

from manche.engine.rules import Rules
from manche.play.lessons import is_offered
from manche.play.opening import Which, open_game
from manche.play.table import Table
from manche.terminal.line.commands import obey
from manche.terminal.line.console import Console
from manche.terminal.line.presenter import Presenter
from manche.words import typed
from manche.words.lessons import TYPE_LESSON


def play_lines(table: Table, rules: Rules, which: Which) -> None:
    """Plays until `quit` or the end of input."""
    console = Console()
    presenter = Presenter(table, console)
    console.handle_ctrl_z(table.look_away, table.look_back)
    try:
        with presenter.turn():
            presenter.do(open_game(table, rules, which))
        if console.interactive:
            console.say(typed.WELCOME_WITH_STOCK() if rules.wastes else typed.WELCOME())
            if is_offered(table, rules):
                console.say(TYPE_LESSON(game=rules))
        for line in console.lines():
            with presenter.turn():
                obey(presenter, line)
            if presenter.over:
                break
    finally:
        presenter.close()
