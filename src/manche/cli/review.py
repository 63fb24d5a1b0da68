"""`manche review`."""

from argparse import Namespace
from dataclasses import fields, replace

from manche.cli.inputs import load_record
from manche.cli.output import print_json, print_record, tell
from manche.coach import review as reviews
from manche.coach.mistakes import assess
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.coach.review import Review
from manche.engine.errors import MancheError
from manche.play.reviewing import whole_review
from manche.records.record import Record, write_record
from manche.terminal.graph import review_lines
from manche.terminal.text import wrapped
from manche.words import Fact, commands, say


def review(arguments: Namespace) -> None:
    record = load_record(arguments.file, arguments.game)
    if arguments.rewind:
        proofs = prove(record, retry_from(record, assess(record)))
        if proofs.last_winnable is None:
            raise MancheError(commands.NO_REWIND(reason=proofs.told()))
        _print_kept(record, proofs.last_winnable, proofs.told())
    elif arguments.retry:
        if (kept := retry_from(record, assess(record))) is None:
            won = record.positions()[-1].status == "won"
            raise MancheError(commands.NO_RETRY_OF_WIN() if won else commands.NO_RETRY())
        note = commands.HINTS_WIN(move=kept) if kept else commands.HINTS_WIN_FROM_DEAL()
        _print_kept(record, kept, note)
    elif arguments.json:
        print_json(_as_json(reviews.review(record)))
    else:
        reviewed = whole_review(record)
        lines = review_lines(reviewed, unicode=False)
        if (kept := reviewed.rewind_to) is not None:
            proved = reviewed.proofs and reviewed.proofs.rewind_to
            flag = "--rewind" if kept == proved else "--retry"
            options = f"{flag} | manche import -"
            from_deal = commands.PLAY_ON_FROM_DEAL(options=options)
            lines.append(say(commands.PLAY_ON(move=kept, options=options) if kept else from_deal))
        print(*map(wrapped, lines), sep="\n")


def _print_kept(record: Record, kept: int, note: Fact) -> None:
    tell(note)
    print_record(write_record(replace(record, moves=record.moves[:kept])))


def _as_json(found: Review) -> dict[str, object]:
    mistakes = [
        {"move": each.move, "cost": each.cost, "better": str(each.better), "reason": each.reason}
        | {"kind": each.kind, "line": [*map(str, each.line)]}
        for each in found.mistakes
    ]
    better = None if found.better_move is None else str(found.better_move)
    members = {field.name: getattr(found, field.name) for field in fields(found)}
    return members | {"better_move": better, "mistakes": mistakes}
