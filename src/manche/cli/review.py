"""`manche review`."""

import textwrap
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import fields, replace

from manche.cli.inputs import load_record
from manche.cli.output import WIDTH, print_json, print_record, tell
from manche.coach import review as reviews
from manche.coach.chance import is_rough
from manche.coach.mistakes import Mistake, assess, distinct
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.coach.review import Review
from manche.engine.errors import MancheError, counted
from manche.engine.moves import DRAW
from manche.engine.position import Position
from manche.play.wording import moment, offered, sentence
from manche.records.record import Record, write_record

_TOLD = 5  # mistakes
_MOVES_SHOWN = 12
_ROWS, _COLUMNS = 8, 70


def review(arguments: Namespace) -> None:
    record = load_record(arguments.file, arguments.game)
    if arguments.rewind:
        proofs = prove(record)
        if proofs.last_winnable is None:
            raise MancheError(f"There is nothing to rewind to. {proofs.told()}")
        _print_kept(record, proofs.last_winnable, str(proofs.told()))
    elif arguments.retry:
        if (kept := retry_from(record, assess(record))) is None:
            won = record.positions()[-1].status == "won"
            why = "The game was won." if won else "No point was found from which the hints win."
            raise MancheError(f"There is nothing to try again. {why}")
        _print_kept(record, kept, f"The hints win from {moment(kept)}.")
    elif arguments.json:
        print_json(_as_json(reviews.review(record)))
    else:
        print(*_paragraphs(record, reviews.review(record)), sep="\n\n")


def _print_kept(record: Record, kept: int, note: str) -> None:
    tell(note)
    print_record(write_record(replace(record, moves=record.moves[:kept])))


def _as_json(found: Review) -> dict[str, object]:
    mistakes = [
        {"move": each.move, "cost": each.cost, "better": str(each.better), "reason": each.reason}
        for each in found.mistakes
    ]
    better = None if found.better_move is None else str(found.better_move)
    members = {field.name: getattr(found, field.name) for field in fields(found)}
    return members | {"better_move": better, "mistakes": mistakes}


def _paragraphs(record: Record, found: Review) -> Iterator[str]:
    positions, hidden = record.positions(), bool(record.start.stock)
    told = distinct(found.mistakes, positions)[:_TOLD]
    if hidden and record.moves:
        rough = " With house rules it is rough." * is_rough(record.rules)
        yield f"The chance that the hints would win, move by move.{rough}"
        yield "\n".join(_graph(found, told))
        yield _wrapped(_figures(found))
    for rank, mistake in enumerate(told, 1):
        yield "\n".join(_mistake(rank, mistake, positions[mistake.move - 1], record, found))
    if rest := [mistake for mistake in found.mistakes if mistake not in told]:
        moves = ", ".join(f"{mistake.move} ({mistake.cost:.0%})" for mistake in rest)
        yield _wrapped(f"Smaller or repeated: move{'s' * (len(rest) > 1)} {moves}.")
    yield _wrapped("Looking at the stock: " * hidden + found.summary)
    if ways := list(_ways_back(found, len(record.moves))):
        yield "\n".join(ways)


def _figures(found: Review) -> str:
    cost, points = sum(mistake.cost for mistake in found.mistakes), round(100 * found.luck)
    skill = f"{counted(len(found.mistakes), 'mistake')} gave away {round(100 * cost)} points"
    luck = f"{'brought' if points > 0 else 'took'} {counted(abs(points), 'point')}"
    return (
        f"Accuracy {found.accuracy:.0f} of 100: {skill if cost else 'no mistake was found'}. "
        f"The luck of the draw {luck if points else 'was even'}."
    )


def _graph(found: Review, told: list[Mistake]) -> Iterator[str]:
    """A column for each few moves, with the ranks of the worst mistakes underneath."""
    count = len(found.chances)
    width = min(_COLUMNS, count)
    columns = [found.chances[((column + 1) * count - 1) // width] for column in range(width)]
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100%", _ROWS // 2 - 1: "50%"}.get(row, "")
        yield f"{label:>4} |{''.join(_cell(chance, row) for chance in columns)}".rstrip()
    marks = ["-"] * width
    for rank, mistake in reversed(list(enumerate(told, 1))):
        marks[mistake.move * width // count] = str(rank)
    yield f"{'0%':>4} +{''.join(marks)}"
    yield f"{'':6}deal {f'move {count - 1}':>{max(0, width - 5)}}"


def _cell(chance: float | None, row: int) -> str:
    if chance is None:
        return " " if row else "?"
    return " .#"[max(0, min(2, round(2 * (chance * _ROWS - row))))]


def _mistake(
    rank: int, mistake: Mistake, position: Position, record: Record, found: Review
) -> Iterator[str]:
    played, before = record.moves[mistake.move - 1], found.chances[mistake.move - 1] or 0
    fall = f"cut the chance from {before:.0%} to {max(0, before - mistake.cost):.0%}"
    yield f"{rank}. Move {mistake.move} {fall if position.stock else 'gave the win away'}."
    made = "Drew too soon" if played == DRAW else offered(position, played)
    yield _labelled("Played", f"{made} [{played}]")
    # With no stock, the line is a whole win.
    shown = mistake.line[: _MOVES_SHOWN if position.stock else 1]
    line = " ".join(map(str, shown)) + " ..." * (len(shown) < len(mistake.line))
    yield _labelled("Better", f"{offered(position, mistake.better)} [{line}]")
    yield _labelled("Why", sentence(mistake.reason))


def _ways_back(found: Review, moves: int) -> Iterator[str]:
    retry, rewind = found.retry_from, found.rewind_to
    if retry not in (None, rewind, moves):
        yield f"The hints win from {moment(retry or 0)}. To try again from there, add:"
        yield "  --retry | manche import -"
    elif rewind is not None:
        yield f"To play on from {moment(rewind)}, add: --rewind | manche import -"


def _labelled(label: str, text: str) -> str:
    return _wrapped(text, f"   {label + ':':8}")


def _wrapped(text: str, lead: str = "") -> str:
    indent = " " * len(lead)
    return textwrap.fill(
        text, WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )
