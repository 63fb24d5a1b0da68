"""The commands and their options. `handler` names the function that runs each."""

import argparse
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from manche import __version__
from manche.engine.errors import MancheError, quoted, suggestion
from manche.engine.rules import GAMES
from manche.words import Fact, inputs, typed
from manche.words.commands import SEE_HELP, UNEXPECTED

_GAME = "a game, such as dieppe or dover, or a .toml or .json file of house rules"
_DEAL = "a number, a date like 2026-12-24, or: today, yesterday, winnable, any, easy, medium, hard"
_FILE = "a game record, or a deal in JSON; - reads standard input"
_EPILOG = f"""\
With no command, manche opens the browser table.
For a command's options: manche COMMAND --help

games:
  {", ".join(name for name in GAMES if "-" not in name)}
variants:
  {", ".join(name for name in GAMES if "-" in name)}"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would stop working when an option is added.
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )

    def error(self, message: str | Fact) -> NoReturn:
        fault = message[:300] if isinstance(message, str) else message
        raise MancheError(SEE_HELP(fault=fault, command=self.prog))


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Raises `MancheError` for bad arguments, and `SystemExit` after --help or --version."""
    parser = _Parser(prog="manche", description="Dieppe and Dover solitaire.", epilog=_EPILOG)
    parser.add_argument("--version", action="version", version=f"manche {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, handler: str, summary: str, example: str) -> argparse.ArgumentParser:
        description = f"{summary[0].upper()}{summary[1:]}."
        epilog = f"example:\n  manche {name} {example}".rstrip()
        added = commands.add_parser(name, help=summary, description=description, epilog=epilog)
        added.set_defaults(handler=handler)
        return added

    for declare in (_tables, _records, _advice, _survey, _facts):
        declare(command)
    if argv and not argv[0].startswith("-") and argv[0] not in commands.choices:
        advice = suggestion(argv[0], commands.choices)
        if argv[0].lower() in GAMES:
            advice = inputs.DID_YOU_MEAN(choice=quoted(f"play {argv[0]}"))
        parser.error(typed.NO_COMMAND(text=quoted(argv[0]), advice=advice))
    if not argv or (argv[0].startswith("--") and argv[0] not in ("--help", "--version")):
        argv = ["web", *argv]
    arguments, extra = parser.parse_known_args(argv)
    if extra or arguments.command is None:
        chosen = commands.choices.get(arguments.command, parser)
        chosen.error(UNEXPECTED(text=quoted(" ".join(extra or argv))))
    return arguments


_Command = Callable[[str, str, str, str], argparse.ArgumentParser]


def _tables(command: _Command) -> None:
    web = command("web", "tables:web", "play in the browser", "--port 0 --no-browser")
    web.add_argument("--port", type=_whole(0, 65535), metavar="N", help="0 picks a free one")
    _switch(web, "--no-browser", "print the URL, but do not open it")
    _switch(web, "--lan", "serve a phone or tablet too, behind a secret link")

    play = command("play", "tables:play", "play in the terminal", "dover --deal daily")
    play.add_argument("game", metavar="GAME", nargs="?", help=f"{_GAME} (default: the last played)")
    play.add_argument("--deal", metavar="N", help=f"start a new game: {_DEAL}")
    _switch(play, "--plain", "type moves line by line, as happens without a terminal")
    _switch(play, "--no-auto", "no automatic foundation moves, and no automatic finish")


def _records(command: _Command) -> None:
    deal = command("deal", "records:deal", "print a deal", "dieppe --deal 1")
    deal.add_argument("game", metavar="GAME", help=_GAME)
    deal.add_argument("--deal", metavar="N", required=True, help=_DEAL)
    forms = deal.add_mutually_exclusive_group()
    _switch(forms, "--json", "print the position as JSON")
    _switch(forms, "--solvitaire", "print Solvitaire's deal JSON")

    export = command("export", "saves:export", "print a saved game as a record", "dover > game.txt")
    export.add_argument("game", metavar="GAME", help=_GAME)

    _file(command("import", "saves:import_", "make a record the game in progress", "game.txt"))

    summary = "write all games, results and settings to a file"
    backup = command("backup", "saves:backup", summary, "manche.json")
    backup.add_argument("file", metavar="FILE", help="the file to write; - is standard output")
    _switch(backup, "--force", "replace FILE even if something in it would be lost")
    restore = command("restore", "saves:restore", "merge a backup into your games", "manche.json")
    restore.add_argument(
        "file", metavar="FILE", help="a backup or a damaged store; - is standard input"
    )

    replay = command("replay", "records:replay", "check a record and show its end", "game.txt")
    _file(replay)
    _json(replay)


def _advice(command: _Command) -> None:
    summary = "find a win or prove that there is none, looking at the stock"
    solve = command("solve", "advice:solve", summary, "dieppe --deal 1")
    _file(solve, "FILE|GAME", f"{_FILE}. With --deal, {_GAME}")
    solve.add_argument("--deal", metavar="N", help=_DEAL)
    _seconds(solve, "the time limit (default: 10, or none with --nodes)")
    _count(solve, "--nodes", "a limit in positions, which is repeatable")
    _count(solve, "--memory-mb", "the memory limit (default: 512)", "MB")
    _switch(solve, "--shortest", "spend what is left of the limit on a shorter win")
    _json(solve)

    hint = command(
        "hint", "advice:hint", "suggest a move, without looking at the stock", "game.txt"
    )
    _file(hint)
    _json(hint)

    summary = "show a game's chances, its mistakes and its luck"
    review = command("review", "review:review", summary, "game.txt --retry | manche import -")
    _file(review)
    forms = review.add_mutually_exclusive_group()
    _json(forms)
    _switch(forms, "--rewind", "print the record up to its last winnable position")
    _switch(forms, "--retry", "print it up to a point from which the hints win")


def _survey(command: _Command) -> None:
    summary = "measure how many deals can be won"
    survey = command("survey", "surveys:survey", summary, "dover --deals 1-1000 --out dover.jsonl")
    survey.add_argument("game", metavar="GAME", help=_GAME)
    survey.add_argument("--deals", metavar="A-B", required=True, help="the first and last deal")
    survey.add_argument(
        "--player",
        metavar="WHO",
        default="solver",
        help="solver (the default) sees the stock, coach follows its fair hints, and "
        "MODULE:FUNCTION is your own",
    )
    _seconds(survey, "the time limit for each deal (the solver's default: 1)")
    _count(survey, "--nodes", "a repeatable limit for the solver instead")
    where = survey.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=_whole(1, 1024), metavar="N", help="processes (default: one for each core)"
    )
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    survey.add_argument(
        "--out", metavar="FILE", help="keep a line for each deal here, and resume from it"
    )
    _json(survey)


def _facts(command: _Command) -> None:
    _json(command("stats", "saves:stats", "show your results", "--json"))
    rules = command("rules", "records:rules", "explain a game, or all of them", "dover")
    rules.add_argument("game", metavar="GAME", nargs="?", help=_GAME)


def _switch(parser: argparse._ActionsContainer, flag: str, text: str) -> None:
    parser.add_argument(flag, action="store_true", help=text)


def _count(parser: argparse._ActionsContainer, flag: str, text: str, name: str = "N") -> None:
    parser.add_argument(flag, type=_whole(1), metavar=name, help=text)


def _json(parser: argparse._ActionsContainer) -> None:
    _switch(parser, "--json", "print JSON")


def _file(parser: argparse.ArgumentParser, name: str = "FILE", text: str = _FILE) -> None:
    parser.add_argument("file", metavar=name, help=text)
    parser.add_argument("--game", metavar="GAME", help="the rules of a FILE that names none")


def _seconds(parser: argparse.ArgumentParser, text: str) -> None:
    seconds = _number(float, lambda value: 0 < value < math.inf, "seconds above 0, like 2.5")
    parser.add_argument("--seconds", type=seconds, metavar="S", help=text)


def _whole(low: int, high: int = 10**18) -> Callable[[str], float]:
    reach = f"from {low} to {high}" if high < 10**18 else f"of {low} or more"
    return _number(int, lambda value: low <= value <= high, f"a whole number {reach}")


def _number(
    kind: type[float], fits: Callable[[float], bool], wanted: str
) -> Callable[[str], float]:
    def read(written: str) -> float:
        with suppress(ValueError):
            if fits(kind(written)):
                return kind(written)
        raise argparse.ArgumentTypeError(f"give {wanted}, not {quoted(written)}")

    return read
