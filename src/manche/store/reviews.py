"""A review as compact JSON, and back. What is read may have come from anywhere, so all is checked.

A fact is the key of its message and then its arguments, so it is the same in every language.
Rewording a message changes its key, and the reviews that hold it are then worked out again.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple, TypeVar, get_args

from manche.coach.detours import Detour
from manche.coach.kinds import Kind
from manche.coach.mistakes import Assessment, Mistake
from manche.coach.proofs import Proofs
from manche.coach.stories import Story
from manche.engine.cards import Card, read_card
from manche.engine.moves import Move
from manche.engine.naming import Lying, stacks
from manche.engine.position import Position, after, resolve
from manche.records.limits import MOST_MOVES
from manche.solver.solve import Verdict
from manche.store.schema import checksum
from manche.words import Argument, Fact, Message, hints, joining, mistakes, names, verdicts
from manche.words.facts import placeholders

T = TypeVar("T")

_DEEPEST = 16  # facts within facts


class Slip(NamedTuple):
    move: int
    kind: Kind
    cost: float


class Findings(NamedTuple):
    """What statistics need of a review. It is read without replaying the game."""

    accuracy: float
    slips: tuple[Slip, ...]

    @classmethod
    def of(cls, found: Assessment) -> "Findings":
        return cls(found.accuracy, tuple(Slip(m.move, m.kind, m.cost) for m in found.mistakes))


def write_mistakes(found: Assessment, tried: Sequence[int]) -> str:
    """`tried` has the moves of the mistakes, in the order in which they are numbered."""
    return _dumps(
        {
            "accuracy": found.accuracy,
            "luck": found.luck,
            "chances": _runs(found.chances),
            "detours": [[each.first, each.last, each.wasted] for each in found.detours],
            "mistakes": [*map(_write_mistake, found.mistakes)],
            "tried": tried,
        }
    )


def write_proofs(proofs: Proofs, retry: int | None) -> str:
    better = proofs.better_move and str(proofs.better_move)
    reason = proofs.reason and _write_fact(proofs.reason)
    moments = proofs.losing_move, proofs.last_winnable, retry
    return _dumps([_runs(proofs.verdicts), reason, better, *moments])


# Each of these three raises one of `rows.WRONG` for a text that is not as the two above write it.


def read_findings(text: str) -> Findings:
    data = json.loads(text)
    slips = (
        Slip(_whole(move, 1), _among(kind, Kind), round(_number(better) - _number(played), 3))
        for move, kind, better, played, *_ in data["mistakes"]
    )
    return Findings(_number(data["accuracy"], 0, 100), tuple(slips))


def read_mistakes(text: str, positions: Sequence[Position]) -> tuple[Assessment, tuple[int, ...]]:
    data, last = json.loads(text), len(positions) - 1
    chances = (c if c is None else _number(c) for c in _unrun(data["chances"], len(positions)))
    found = tuple(_read_mistake(each, positions) for each in data["mistakes"])
    detours = tuple(
        Detour(_whole(first, 1, last), _whole(end, first, last), _whole(wasted, 1))
        for first, end, wasted in data["detours"]
    )
    tried = tuple(_whole(move, 1, last) for move in data["tried"])
    _require(all(tried.count(each.move) == 1 for each in found))
    luck, accuracy = _number(data["luck"], -last, last), read_findings(text).accuracy
    return Assessment(tuple(chances), found, luck, accuracy, detours, None), tried


def read_proofs(
    text: str, positions: Sequence[Position], moves: Sequence[Move]
) -> tuple[Proofs, int | None]:
    runs, reason, better, *moments = json.loads(text)
    losing, won, retry = (m if m is None else _whole(m, 0, len(moves)) for m in moments)
    found: tuple[Verdict, ...] = tuple(_among(v, Verdict) for v in _unrun(runs, len(positions)))
    _require(reason is None or "unwinnable" in found)
    turning = None if won is None else positions[won]
    proofs = Proofs(
        found,
        None if reason is None else _read_fact(reason),
        losing,
        won,
        resolve(turning, better) if turning and better else None,
        moves[losing - 1] if losing else None,
        turning,
    )
    _require(losing is None or losing - 1 == won)
    return proofs, retry


def _write_mistake(mistake: Mistake) -> list[object]:
    story, line = mistake.story, " ".join(map(str, mistake.line))
    figures = mistake.better_chance, mistake.played_chance, mistake.luck
    facts = [*map(_write_fact, (story.harm, story.better, story.why))]
    return [mistake.move, story.kind, *figures, line, story.ahead, story.cards, facts]


def _read_mistake(data: Any, positions: Sequence[Position]) -> Mistake:
    move, kind, better, played, luck, text, ahead, cards, facts = data
    position = positions[_whole(move, 1, len(positions) - 1) - 1]
    lying, line = stacks(position), list[Move]()
    marks = tuple((spot, _whole(index, 0, len(lying[spot]) - 1)) for spot, index in cards)
    for word in text.split():
        line.append(resolve(position, word))
        position = after(position, line[-1])
    harm, name, why = map(_read_fact, facts)
    story = Story(_among(kind, Kind), harm, name, why, marks, _whole(ahead, 0, len(line) - 1))
    return Mistake(move, tuple(line), _number(better), _number(played), story, _number(luck, -1))


def _write_fact(value: Argument) -> object:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, Lying | Card):
        return str(value.card if isinstance(value, Lying) else value)
    fact = value if isinstance(value, Fact) else value.as_fact()
    return [_key(fact.message), *(_write_fact(argument) for _, argument in fact.arguments)]


def _read_fact(data: Any, depth: int = 0) -> Fact:
    _require(type(data) is list and depth < _DEEPEST)
    message = _messages()[data[0]]
    arguments = (_read_argument(each, depth + 1) for each in data[1:])
    return message(**dict(zip(placeholders(message), arguments, strict=True)))


def _read_argument(data: Any, depth: int) -> Argument:
    if isinstance(data, str):  # a pile's number, or a card. No other text gets in
        return data if len(data) < 3 and not data.strip("0123456789") else read_card(data)
    return _read_fact(data, depth) if isinstance(data, list) else _whole(data, 0, 10**12)


@cache
def _messages() -> dict[str, Message]:
    """All that a review can hold."""
    topics = (vars(topic) for topic in (hints, joining, mistakes, names, verdicts))
    return {_key(each): each for topic in topics for each in _declared(topic)}


def _declared(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _declared(each)


def _key(message: Message) -> str:
    return f"{checksum(*message):x}"


def _dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _runs(values: Iterable[object]) -> list[object]:
    """Each value, and then how many times it comes in a row."""
    return [each for value, run in groupby(values) for each in (value, len([*run]))]


def _unrun(runs: Any, length: int) -> list[Any]:
    counts = [_whole(count, 1) for count in runs[1::2]]
    _require(sum(counts) == length)
    return [value for value, count in zip(runs[::2], counts, strict=True) for _ in range(count)]


def _whole(value: Any, least: int, most: int = MOST_MOVES) -> int:
    _require(type(value) is int and least <= value <= most)
    return int(value)


def _number(value: Any, least: float = 0, most: float = 1) -> float:
    _require(type(value) in (int, float) and least <= value <= most)
    return float(value)


def _among(value: T, literal: object) -> T:
    _require(value in get_args(literal))
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a kept review")
