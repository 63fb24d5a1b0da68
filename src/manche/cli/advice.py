"""The commands that ask the solver or the coach."""

import textwrap
from argparse import Namespace
from pathlib import Path

from manche.cli.inputs import RULE_FILES, choose_deal, load_record, load_rules
from manche.cli.output import print_json, show
from manche.coach import hints
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.solver import solve as solver
from manche.solver.budget import DEFAULT_MEMORY_MB
from manche.words import commands, english, say, verdicts


def solve(arguments: Namespace) -> None:
    position = _position_to_solve(arguments)
    memory_mb = arguments.memory_mb or DEFAULT_MEMORY_MB
    solution = solver.solve(
        position,
        arguments.seconds,
        nodes=arguments.nodes,
        memory_mb=memory_mb,
        shortest=arguments.shortest,
    )
    moves = [str(move) for move in solution.moves]
    if arguments.json:
        answer = {"verdict": solution.verdict, "moves": moves, "reason": solution.reason}
        print_json(answer | {"nodes": solution.nodes, "shortest": solution.shortest})
        return
    if solution.verdict == "winnable":
        show(commands.WINNABLE(count=len(moves)) if moves else commands.ALREADY_WON())
        if arguments.shortest and moves:
            show(commands.NONE_SHORTER() if solution.shortest else commands.MAYBE_SHORTER())
    else:
        lost = solution.verdict == "unwinnable"
        show((commands.UNWINNABLE if lost else commands.UNKNOWN)(reason=solution.fact))
    if position.stock:
        show(verdicts.SAW_THE_STOCK())
    if moves:
        print(textwrap.fill(" ".join(moves), 78, break_on_hyphens=False))


def _position_to_solve(arguments: Namespace) -> Position:
    if arguments.deal is not None:
        if arguments.game is not None:
            raise MancheError(commands.GAME_AND_DEAL())
        rules = load_rules(arguments.file)
        return deal(rules, choose_deal(rules, arguments.deal))
    if _names_a_game(arguments.file):
        raise MancheError(commands.WHICH_DEAL(game=arguments.file))
    return load_record(arguments.file, arguments.game).end


def _names_a_game(text: str) -> bool:
    try:
        load_rules(text)
    except MancheError:
        return False
    return text.lower().endswith(RULE_FILES) or not Path(text).is_file()


def hint(arguments: Namespace) -> None:
    position = load_record(arguments.file, arguments.game).end
    if arguments.json and (advice := hints.hint(position)):
        print_json({"moves": [str(move) for move in advice.moves], "reason": advice.reason})
        return
    steps = hints.hint_steps(position)
    if arguments.json:
        print_json({"moves": [], "reason": english(steps[0].fact)})
    elif steps[0].move is None:
        show(steps[0].fact)
    else:
        width = max(len(str(step.move)) for step in steps)
        show(*(f"{step.move!s:{width}}  {say(step.fact)}" for step in steps))
