"""The full-screen table."""

from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play.opening import Which, cautioned, open_game
from manche.play.table import Table
from manche.terminal.app.shell import MancheApp
from manche.terminal.line.console import Console
from manche.terminal.line.presenter import Presenter


def play_full_screen(table: Table, rules: Rules, which: Which, cautions: list[str]) -> None:
    """Plays until the player quits. The screen covers any `cautions` that have been printed."""
    app = MancheApp(table, cautioned(table, open_game(table, rules, which), cautions))
    app.run_on_terminal()
    # Back on the ordinary screen, an unsaved game is printed as line mode prints it.
    Presenter(table, Console()).close()
    if app.return_code:
        raise MancheError("The table closed unexpectedly")
