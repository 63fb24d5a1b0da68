"""The full-screen table."""

from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play.opening import Which, open_game
from manche.play.table import Table
from manche.terminal.app.shell import MancheApp
from manche.terminal.line.console import Console
from manche.terminal.line.presenter import Presenter
from manche.words.screen import CLOSED


def play_full_screen(table: Table, rules: Rules, which: Which) -> None:
    """Plays until the player quits."""
    app = MancheApp(table, open_game(table, rules, which))
    app.run_on_terminal()
    # Back on the ordinary screen, an unsaved game is printed as line mode prints it.
    Presenter(table, Console()).close()
    if app.return_code:
        raise MancheError(CLOSED())
