"""The page's questions for the coach. They wait for the worker, and moves do not wait for them."""

from collections.abc import Awaitable, Callable
from itertools import groupby

from manche.coach.dealer import WISHES
from manche.engine.errors import quoted
from manche.engine.moves import STOCK, Move, spot_name
from manche.engine.position import Position
from manche.play.explain import rules_warning
from manche.web.fields import BadRequestError, Fields
from manche.web.seat import Seat, answer
from manche.web.view import Json, move_view, move_words

Question = Callable[[Seat, Fields], Awaitable[Json]]


async def choose(seat: Seat, fields: Fields) -> Json:
    wish = fields.optional("wish", str)
    if wish is not None and wish not in WISHES:
        raise BadRequestError(f"wish cannot be {quoted(wish)}")
    rules = fields.rules
    choice = await answer(seat.table.choose_deal(rules, wish))
    return {"deal": str(choice.number), "note": choice.note or rules_warning(rules)}


async def warning(seat: Seat, fields: Fields) -> Json:
    seat.take(fields)
    return {"warning": await answer(seat.table.adviser.deal_warning())}


async def hint(seat: Seat, fields: Fields) -> Json:
    position = seat.take(fields).position
    step = (await answer(seat.table.adviser.hint()))[0]
    return {"move": _advised(position, step.move), "reason": step.reason}


async def outlook(seat: Seat, fields: Fields) -> Json:
    """Only the win's next move is sent: the rest would give the stock away."""
    position = seat.take(fields).position
    found = await answer(seat.table.adviser.outlook())
    return {
        "verdict": found.verdict,
        "text": found.text(position),
        "move": _advised(position, found.moves[0] if found.moves else None),
        "left": len(found.moves),
    }


async def review(seat: Seat, fields: Fields) -> Json:
    record = seat.take(fields).record()
    found = await answer(seat.table.adviser.review())
    turning = seat.positions(record)[found.last_winnable or 0]
    return {
        "summary": found.told(lambda move: _by_its_card(turning, move)),
        "stretches": [
            {"verdict": verdict, "positions": len(list(run))}
            for verdict, run in groupby(found.verdicts)
        ],
        "rewindTo": found.rewind_to,
        "losing": _advised(turning, found.played_move),
        "better": _advised(turning, found.better_move),
    }


def _by_its_card(position: Position, move: Move) -> str:
    if move.source == STOCK:
        return "drawing"
    return f"the {position.cards_moved(move)[0].name} to {spot_name(move.target)}"


def _advised(position: Position, move: Move | None) -> Json | None:
    return move_view(position, move) | {"words": move_words(position, move)} if move else None


QUESTIONS: dict[str, Question] = {
    question.__name__: question for question in (choose, warning, hint, outlook, review)
}
