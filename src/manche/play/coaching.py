"""Asking the coach during play. An answer is dropped if the game has changed when it comes."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from itertools import pairwise
from typing import TypeVar

from manche.coach import hints
from manche.coach import outlook as outlooks
from manche.coach.chance import chance, is_rough
from manche.coach.dealer import deal_warning
from manche.coach.losses import proved_loss
from manche.coach.outlook import Outlook
from manche.engine.deadend import is_progress
from manche.engine.errors import MancheError
from manche.engine.position import Position, after
from manche.play.steps import (
    Awaited,
    Chanced,
    Doomed,
    Flow,
    Hinted,
    Judged,
    Waiting,
    Warned,
    estimate,
    wait_for,
)
from manche.play.table import Table
from manche.store.game import Game
from manche.words import refusals

T = TypeVar("T")

# A player has stopped making progress after this many turns without any, or on coming back to
# one of the latest positions.
_IDLE_TURNS = 3
_REMEMBERED_TURNS = 20


def hint(table: Table) -> Flow:
    """The next move of a fair line, to which later hints keep while the player does."""
    position, analysis = ask_for_help(table), table.analysis
    if position not in analysis.hints:
        line = yield from think(table, "hint", hints.hint_steps, position)
        analysis.hints = by_position(position, line)
    advice = analysis.hints[position]
    analysis.advised = advice.move
    lost = advice.lost or table.game.doomed or table.game.state != "playing"
    yield Hinted(position, advice, ("review",) if lost else () if advice.move else ("outlook",))


def outlook(table: Table) -> Flow:
    """Can I still win?"""
    yield Judged(table.game.position, (yield from find_outlook(table)))


def find_outlook(table: Table) -> Waiting[Outlook]:
    position = ask_for_help(table)
    if position not in table.analysis.outlooks:
        found = yield from think(table, "outlook", outlooks.outlook, position)
        known, reached = {position: found}, position
        for index, move in enumerate(found.moves, 1):
            reached = after(reached, move)
            known[reached] = Outlook("winnable", found.moves[index:])
        table.analysis.outlooks = known
    return table.analysis.outlooks[position]


# The loop runs these four by itself.


def standing_outlook(table: Table) -> Flow:
    if table.settings.always_outlook and table.game.state == "playing":
        yield Judged(table.game.position, (yield from find_outlook(table)), standing=True)


def meter(table: Table) -> Flow:
    if table.settings.meter and table.game.state == "playing":
        found = yield from think(table, "hint", chance, ask_for_help(table))
        yield Chanced(estimate(found, table.game.position), is_rough(table.game.rules))


def warning(table: Table) -> Flow:
    """Warns if a quick search proves the deal lost. The search outlasts the first moves."""
    game = table.game
    caution = yield from wait_for("outlook", table.worker.submit(deal_warning, game.start))
    if caution and table.game.id == game.id:
        yield Warned(caution)


def ending(table: Table, returning: bool = False) -> Flow:
    """Tells of a win or a loss, also one that takes more of a search than a move can wait for."""
    game = table.game
    if game.turn.stuck is None:
        game.turn.stuck = bool(
            (yield from think(table, "outlook", outlooks.is_stuck, game.position))
        )
    if ended := table.ending(game):
        yield ended
    elif returning:
        yield from _recall_loss(table)
    elif _is_adrift(game, game.cursor) and not game.doomed:
        reason = yield from think(table, "outlook", proved_loss, game.position)
        if reason:
            game.lost_at = game.cursor
            yield Doomed(reason)


def _recall_loss(table: Table) -> Flow:
    """Tells a returning player again of a loss that `ending` has told, which is not stored."""
    game = table.game
    told = (turn for turn in range(game.cursor, 0, -1) if _is_adrift(game, turn))
    if (turn := game.lost_at if game.doomed else next(told, None)) is None:
        return
    reason = yield from think(table, "outlook", proved_loss, game.turns[turn].position)
    if reason and turn < game.cursor:  # its cards must be those on the table
        reason = yield from think(table, "outlook", proved_loss, game.position)
    if reason:
        game.lost_at = turn
        yield Doomed(reason)


def _is_adrift(game: Game, at: int) -> bool:
    """Whether the player had stopped making progress. Only then is a loss looked for."""
    turns = game.turns[max(at - _REMEMBERED_TURNS, 0) : at + 1]
    idle = [
        len(turn.moves) == 1 and not is_progress(before.position, turn.moves[0])
        for before, turn in pairwise(turns[-_IDLE_TURNS - 1 :])
    ]
    return sum(idle) == _IDLE_TURNS or any(t.position == turns[-1].position for t in turns[:-1])


def ask_for_help(table: Table) -> Position:
    """Marks the game as helped, and gives the position to ask about."""
    if table.game.state == "won":
        raise MancheError(refusals.ALREADY_WON())
    table.mark_helped()
    return table.game.position


def by_position(position: Position, steps: list[hints.Advice]) -> dict[Position, hints.Advice]:
    """A line's steps in order, each under the position in which it is to be taken."""
    line = {}
    for step in steps:
        line[position] = step
        position = after(position, step.move) if step.move else position
    return line


def think(table: Table, doing: Awaited, job: Callable[..., T], *about: object) -> Waiting[T]:
    asked = table.game.revision
    found = yield from wait_for(doing, table.analysis.ask(job, *about))
    if table.game.revision != asked:
        raise CancelledError
    return found
