"""Line mode: typed moves and commands, from a terminal or a pipe."""

from manche.engine.rules import Rules
from manche.play.table import Table
from manche.terminal.line.commands import obey
from manche.terminal.line.console import Console
from manche.terminal.line.session import Session


def play_lines(table: Table, rules: Rules, deal: int | None) -> None:
    """Plays until `quit` or the end of input. Without a `deal`, the saved game is resumed."""
    console = Console()
    session = Session(table, console)
    try:
        session.open(rules, deal)
        for line in console.lines():
            obey(session, line)
            if session.over:
                break
    finally:
        console.close()
        session.close()
