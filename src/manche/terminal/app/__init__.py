"""The full-screen table."""

from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play.table import Table
from manche.terminal.app.shell import MancheApp
from manche.terminal.line.console import Console
from manche.terminal.line.session import Session


def play_full_screen(table: Table, rules: Rules, deal: int | None) -> None:
    """Plays until the player quits. Without a `deal`, the saved game is resumed."""
    table.thinker.warm()
    app = MancheApp(table, rules, deal)
    app.run_on_terminal()
    # Back on the ordinary screen, an unsaved game is printed as line mode prints it.
    Session(table, Console()).close()
    if app.return_code:
        raise MancheError("The table closed unexpectedly")
