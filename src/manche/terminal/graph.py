"""A review's graph in rows of text, with the deal at the left."""

from manche.play.steps import Reviewed

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_PLAIN = " __...::#"
# Each verdict has a shape of its own.
_VERDICTS = {"winnable": "=", "unknown": "?", "unwinnable": "x"}
PROOF_KEY = "= winnable  ? unknown  x lost"


def column(reviewed: Reviewed, moves: int, width: int) -> int:
    """Where the position after that many moves is drawn."""
    return (2 * moves + 1) * width // (2 * len(reviewed.positions))


def _moments(reviewed: Reviewed, width: int) -> list[int]:
    # Rounding up keeps a late loss in sight when several moves share a column.
    return [((x + 1) * len(reviewed.positions) - 1) // width for x in range(width)]


def chance_rows(reviewed: Reviewed, width: int, height: int, unicode: bool = True) -> list[str]:
    signs = _EIGHTHS if unicode else _PLAIN

    def cell(chance: float | None, row: int) -> str:
        if chance is None:
            return "?" if row == 0 else " "
        return signs[min(max(round(8 * (chance * height - row)), row == 0), 8)]

    chances = [reviewed.chances[at] for at in _moments(reviewed, width) if reviewed.chances]
    return ["".join(cell(chance, row) for chance in chances) for row in reversed(range(height))]


def mistake_row(reviewed: Reviewed, width: int) -> str:
    """Each mistake's number, under the position that it led to."""
    row = [" "] * width
    for lesson in reversed(reviewed.lessons):
        row[column(reviewed, lesson.mistake.move, width)] = str(lesson.number)
    return "".join(row)


def proof_row(reviewed: Reviewed, width: int) -> str:
    verdicts = reviewed.proofs.verdicts if reviewed.proofs else ()
    return "".join(_VERDICTS[verdicts[at]] for at in _moments(reviewed, width) if verdicts)
