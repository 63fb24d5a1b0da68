"""A review's graph as a picture, for notebooks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from manche.coach.mistakes import Mistake
from manche.coach.sketch import Chances
from manche.engine.svg import CHALK, INK, RED, SEA, box, document, text
from manche.solver.solve import Verdict
from manche.words import mistakes as labels

_WIDTH, _HEIGHT = 640, 268
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 620, 46, 196
_SOFT, _RULE = "#4d5f6e", "#d3cbb6"
_PROOFS: dict[Verdict, str] = {"winnable": "#1d7a66", "unknown": "#8d97a0", "unwinnable": RED}


def graph(
    chances: Chances,
    mistakes: Sequence[Mistake],
    verdicts: Sequence[Verdict],
    accuracy: float,
    luck: float,
) -> str:
    """The chance move by move, the worst mistakes by rank, and below them what is proved."""
    moves = len(chances) - 1
    figures = labels.ACCURACY(accuracy=accuracy)
    if abs(luck) >= 0.005:
        figures = labels.ACCURACY_AND_LUCK(accuracy=accuracy, luck=round(100 * luck))
    parts = [
        text(_LEFT, 25, labels.CHANCE(), INK, 15, "start"),
        text(_RIGHT, 25, figures, _SOFT, anchor="end"),
        *_axes(moves),
        *_curve(chances),
        *_proofs(verdicts),
        *_marks(chances, mistakes),
    ]
    return document(_WIDTH, _HEIGHT, CHALK, str(labels.GRAPH(figures=figures)), parts)


def _x(move: float, moves: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * (move + 0.5) / (moves + 1), 1)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)


def _axes(moves: int) -> Iterator[str]:
    for chance in (0, 0.5, 1):
        yield box(_LEFT, _y(chance) - 0.5, _RIGHT - _LEFT, 1, _RULE)
        yield text(_LEFT - 8, _y(chance) + 4, f"{chance:.0%}", _SOFT, anchor="end")
    steps = (first * 10**power for power in range(9) for first in (1, 2, 5))
    for move in range(0, moves + 1, next(step for step in steps if moves <= 10 * step)):
        yield text(_x(move, moves), _BOTTOM + 36, move or labels.DEAL(), _SOFT)


def _curve(chances: Chances) -> Iterator[str]:
    """It has a gap wherever the chance is not known."""
    moves = len(chances) - 1
    for known, stretch in groupby(enumerate(chances), key=lambda point: point[1] is not None):
        if known:
            points = [(_x(move, moves), _y(chance or 0)) for move, chance in stretch]
            half = (_RIGHT - _LEFT) / (moves + 1) / 2
            left, right = points[0][0] - half, points[-1][0] + half
            points = [(left, points[0][1]), *points, (right, points[-1][1])]
            line = " ".join(f"{x:g},{y:g}" for x, y in points)
            area = f"{left:g},{_BOTTOM} {line} {right:g},{_BOTTOM}"
            yield f'<polygon points="{area}" fill="{SEA}" fill-opacity="0.2"/>'
            yield f'<polyline points="{line}" fill="none" stroke="{SEA}" stroke-width="2"/>'


def _marks(chances: Chances, mistakes: Sequence[Mistake]) -> Iterator[str]:
    """Each is on the curve, or as near as it can be without covering a worse one."""
    placed: list[tuple[float, float]] = []
    for rank, mistake in enumerate(mistakes, 1):
        chance = chances[mistake.move] or 0
        x, y = _x(mistake.move, len(chances) - 1), _y(chance)
        while any(abs(x - other[0]) < 16 and abs(y - other[1]) < 16 for other in placed):
            y += 17 if chance > 0.5 else -17
        placed.append((x, y))
        yield box(x - 8, y - 8, 16, 16, RED, CHALK, 8) + text(x, y + 4, str(rank), CHALK, 11)


def _proofs(verdicts: Sequence[Verdict]) -> Iterator[str]:
    moves, first = len(verdicts) - 1, 0
    for verdict, stretch in groupby(verdicts):
        following = first + len(list(stretch))
        left, right = _x(first - 0.5, moves), _x(following - 0.5, moves)
        yield box(left, _BOTTOM + 11, right - left, 8, _PROOFS[verdict])
        first = following
    yield text(_LEFT, _HEIGHT - 13, labels.SEEING_ALL(), _SOFT, anchor="start")
    for index, (verdict, colour) in enumerate(_PROOFS.items()):
        x = _LEFT + 125 + 90 * index
        yield box(x, _HEIGHT - 22, 10, 10, colour)
        yield text(x + 15, _HEIGHT - 13, labels.VERDICTS[verdict](), _SOFT, anchor="start")
