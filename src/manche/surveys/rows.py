"""A deal's row as a line of JSON: the deal, its outcome, which survey, then what was measured."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from manche.surveys.task import Task

Row = dict[str, Any]
OPENING = '{"deal": "'
MEASURES = ("moves", "nodes", "time", "cause", "record")
_NUMBER = re.compile(re.escape(OPENING) + "[0-9]*")
# A measure's value, or as much of one as a torn line has.
_VALUE = re.compile(r'(?<=: )(?:[0-9.]+|null|n(?:ul?)?$|"(?:[^"\\]|\\.?)*+"?)')
_SHAPE = "".join(f', "{key}": _' for key in MEASURES)


class Trial(NamedTuple):
    outcome: str
    moves: int | None
    nodes: int | None
    time: float
    # Not for the solver.
    cause: str | None = None
    record: str | None = None


def lines(task: Task, numbers: range, trials: Iterable[Trial]) -> str:
    heads, written = _heads(task), []
    last, rest = None, ""
    for number, trial in zip(numbers, trials, strict=True):
        if trial is not last:
            last, rest = trial, heads[trial.outcome] + _measures(trial)
        written.append(f"{OPENING}{number}{rest}}}\n")
    return "".join(written)


def is_torn(task: Task, text: str) -> bool:
    """Whether this survey could have written it, as the start of a line."""
    if not (number := _NUMBER.match(text)):
        return OPENING.startswith(text)
    rest = text[number.end() :]
    return any(
        head.startswith(rest)
        or (rest.startswith(head) and _SHAPE.startswith(_VALUE.sub("_", rest[len(head) :])))
        for head in _heads(task).values()
    )


def _heads(task: Task) -> dict[str, str]:
    """By outcome, the text between a deal's number and its measures."""
    key, about = task.outcome_key, task.about
    return {outcome: f'", {json.dumps({key: outcome} | about)[1:-1]}' for outcome in task.outcomes}


def _measures(trial: Trial) -> str:
    moves, nodes = ("null" if count is None else count for count in (trial.moves, trial.nodes))
    text = f', "moves": {moves}, "nodes": {nodes}, "time": {trial.time:.6f}'
    if trial.record is None:
        return text
    return f'{text}, "cause": {json.dumps(trial.cause)}, "record": {json.dumps(trial.record)}'
