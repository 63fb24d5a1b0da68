"""A review in rows of text. Its graph has the deal at the left."""

from manche.play import review_wording, wording
from manche.play.steps import Reviewed
from manche.words import labelled, say, screen

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_PLAIN = " __...::#"
# Each verdict has a shape of its own.
_VERDICTS = {"winnable": "=", "unknown": "?", "unwinnable": "x"}
_WIDTH = 70


def review_lines(reviewed: Reviewed, unicode: bool, graph: bool = True) -> list[str]:
    """As line mode and `manche review` print it."""
    lines = [score_line(reviewed)]
    if graph:
        width = min(_WIDTH, 3 * len(reviewed.positions))
        rows = zip(("100%", "", "", "0%"), chance_rows(reviewed, width, 4, unicode), strict=True)
        lines += [f"{scale:>5} {row}" for scale, row in rows]
        lines += [f"      {mistake_row(reviewed, width)}", f"      {proof_row(reviewed, width)}"]
        lines += [
            f"      {say(labelled(review_wording.proof_label(reviewed), screen.PROOF_KEY()))}"
        ]
    lines += [
        f"{each.number}. {wording.words(each, typed=True)}" for each in reviewed.listed_mistakes
    ]
    return [*(line.rstrip() for line in lines), wording.words(reviewed, typed=True)]


def score_line(reviewed: Reviewed) -> str:
    return "   ".join(f"{name} {score}" for name, score in review_wording.scores(reviewed).items())


def column(reviewed: Reviewed, moves: int, width: int) -> int:
    """Where the position after that many moves is drawn."""
    return (2 * moves + 1) * width // (2 * len(reviewed.positions))


def _moments(reviewed: Reviewed, width: int) -> list[int]:
    # Rounding up keeps a late loss in sight when several moves share a column.
    return [0, *(((x + 1) * len(reviewed.positions) - 1) // width for x in range(1, width))]


def chance_rows(reviewed: Reviewed, width: int, height: int, unicode: bool = True) -> list[str]:
    signs = _EIGHTHS if unicode else _PLAIN

    def cell(chance: float | None, row: int) -> str:
        if chance is None:
            return "?" if row == 0 else " "
        return signs[min(max(round(8 * (chance * height - row)), row == 0), 8)]

    chances = [reviewed.chances[at] for at in _moments(reviewed, width) if reviewed.chances]
    return ["".join(cell(chance, row) for chance in chances) for row in reversed(range(height))]


def mistake_row(reviewed: Reviewed, width: int) -> str:
    """Each mistake's number, as near to its position as it can be without touching another."""
    row = [" "] * width
    for listed in sorted(reviewed.listed_mistakes, key=lambda each: each.before):
        wanted = column(reviewed, listed.before, width)
        free = [x for x in range(width) if set(row[max(x - 1, 0) : x + 2]) == {" "}]
        if free:
            row[min(free, key=lambda x: (abs(x - wanted), -x))] = str(listed.number)
    return "".join(row)


def proof_row(reviewed: Reviewed, width: int) -> str:
    verdicts = reviewed.proofs.verdicts if reviewed.proofs else ()
    return "".join(_VERDICTS[verdicts[at]] for at in _moments(reviewed, width) if verdicts)
