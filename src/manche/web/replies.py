"""The steps of `play`, as the page gets them."""

from itertools import groupby

from manche.engine.moves import Move
from manche.engine.position import Position, after
from manche.play import steps, wording
from manche.play.table import Table
from manche.web.fields import Json
from manche.web.view import board_view, game_view, move_view


def reply_to(table: Table, step: steps.Message | steps.GiveUp | None) -> Json:
    if step is None:
        return {"overtaken": True}
    if isinstance(step, steps.GiveUp):
        asked = {"question": wording.question(step) | {"revision": step.game.revision}}
        return asked | ({"view": game_view(step.game)} if step.resumed else {})
    return {"said": wording.words(step)} | _details(table, step)


def _details(table: Table, message: steps.Message) -> Json:
    match message:
        case steps.Opened(_, game, _, caution, unchecked):
            return {"view": game_view(game), "caution": caution, "unchecked": unchecked}
        case steps.Moved(how, position, moves):
            # The boards that the turn passes through, so that its cards glide one after another.
            trail = [board_view(position := after(position, move)) for move in moves[:-1]]
            return {"view": game_view(table.game), "trail": trail[:: -1 if how == "undone" else 1]}
        case steps.Rewound(position, _, better):
            return {"view": game_view(table.game), "better": _advised(position, better)}
        case steps.Hinted(position, step):
            return {"move": _advised(position, step.move), "reason": wording.sentence(step.reason)}
        case steps.Judged(_, outlook):
            return {"verdict": outlook.verdict}
        case steps.Showing(position, move, left):
            return {"move": _advised(position, move), "left": left}
        case steps.Reviewed(record, review):
            turning = record.positions()[review.last_winnable or 0]
            runs = groupby(review.verdicts)
            return {
                "stretches": [{"verdict": v, "positions": len(list(run))} for v, run in runs],
                "rewindTo": review.rewind_to,
                "losing": _advised(turning, review.played_move),
                "better": _advised(turning, review.better_move),
            }
        case steps.Ended(game, result, streak):
            seconds = result and result.seconds
            won = result is not None and result.outcome == "won"
            figures = {"Moves": game.move_count, "Time": wording.clock(seconds) if seconds else "-"}
            return {
                "heading": wording.plaque(message),
                "notes": [wording.game_name(game), *wording.remarks(message)],
                "figures": figures | ({"Streak": streak} if won else {}),
                "yours": won,
            }
    return {}


def _advised(position: Position, move: Move | None) -> Json | None:
    return move_view(position, move) | {"words": wording.offered(position, move)} if move else None
