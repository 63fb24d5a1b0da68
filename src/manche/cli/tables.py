"""The commands that open a table."""

import os
import sys
from argparse import Namespace

from manche.cli.inputs import choose_deal, load_rules
from manche.cli.output import is_terminal


def web(arguments: Namespace) -> None:
    from manche.web.server import serve

    serve(arguments.port, not arguments.no_browser, arguments.lan)


def play(arguments: Namespace) -> None:
    from manche.play.table import Table

    rules = None if arguments.game is None else load_rules(arguments.game)
    with Table(auto_play=not arguments.no_auto) as table:
        rules = rules or table.last_rules()
        number = None if arguments.deal is None else choose_deal(rules, arguments.deal)
        screen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        if screen and not arguments.plain and os.environ.get("TERM") != "dumb":
            from manche.terminal.app import play_full_screen

            play_full_screen(table, rules, number)
        else:
            from manche.terminal.line import play_lines

            play_lines(table, rules, number)
