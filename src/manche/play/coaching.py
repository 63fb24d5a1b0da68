"""Asking the coach during play. An answer is dropped if the game has changed when it comes."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from manche.coach import hints
from manche.coach import outlook as outlooks
from manche.coach.chance import chance, is_rough
from manche.coach.losses import proved_loss
from manche.coach.outlook import Outlook
from manche.coach.reasons import Reason
from manche.engine.deadend import is_progress
from manche.engine.errors import MancheError
from manche.engine.position import Position, after
from manche.play.steps import Chanced, Doomed, Hinted, Judged, Step, Task, once
from manche.play.table import Table
from manche.store.game import Game

T = TypeVar("T")

# A player has stopped making progress after this many turns without any, or on coming back to
# one of the latest positions.
_IDLE_TURNS = 3
_REMEMBERED_TURNS = 20


def hint(table: Table) -> Step:
    """The next move of a fair line, to which later hints keep while the player does."""
    position = ask_for_help(table)

    def give(step: hints.Advice) -> Step:
        table.thoughts.advised = step.move
        return Hinted(position, step)

    def keep(steps: list[hints.Advice]) -> Step:
        table.thoughts.hints = by_position(position, steps)
        return give(steps[0])

    if known := table.thoughts.hints.get(position):
        return give(known)
    return think(table, "hint", keep, hints.hint_steps, position)


def outlook(table: Table, then: Callable[[Judged], Step] = lambda judged: judged) -> Step:
    """Can I still win?"""
    position = ask_for_help(table)

    def keep(found: Outlook) -> Step:
        known, reached = {position: found}, position
        for index, move in enumerate(found.moves, 1):
            reached = after(reached, move)
            known[reached] = Outlook("winnable", found.moves[index:])
        table.thoughts.outlooks = known
        return then(Judged(position, found))

    if found := table.thoughts.outlooks.get(position):
        return then(Judged(position, found))
    return think(table, "outlook", keep, outlooks.outlook, position)


# A table asks these three after each change.


def standing_outlook(table: Table) -> Step:
    wanted = table.settings.always_outlook and table.game.state == "playing"
    return outlook(table) if wanted else None


def meter(table: Table) -> Step:
    if not (table.settings.meter and table.game.state == "playing"):
        return None
    rough = is_rough(table.game.rules)
    return think(table, "hint", lambda found: Chanced(found, rough), chance, ask_for_help(table))


def loss(table: Table) -> Step:
    """Tells of a loss that takes more of a search than a move can wait for."""
    game = table.game

    def settle(stuck: bool | None) -> Step:
        game.turn.stuck = bool(stuck)
        return table.ending(game) or loss(table)

    def tell(reason: Reason | None) -> Step:
        game.lost_at = game.cursor if reason else None
        return Doomed(reason) if reason else None

    if game.turn.stuck is None:
        return think(table, "outlook", settle, outlooks.is_stuck, game.position)
    return think(table, "outlook", tell, proved_loss, game.position) if is_doubtful(game) else None


def is_doubtful(game: Game) -> bool:
    """Whether `loss` has something to look into. A player who is getting on is left in peace."""
    if game.turn.stuck is None or game.state != "playing" or game.doomed:
        return game.turn.stuck is None
    turns = game.turns[max(game.cursor - _REMEMBERED_TURNS, 0) : game.cursor + 1]
    idle = [
        len(turn.moves) == 1 and not is_progress(before.position, turn.moves[0])
        for before, turn in pairwise(turns[-_IDLE_TURNS - 1 :])
    ]
    return sum(idle) == _IDLE_TURNS or any(turn.position == game.position for turn in turns[:-1])


def ask_for_help(table: Table) -> Position:
    if table.game.state == "won":
        raise MancheError("The game is already won")
    table.mark_helped()
    return table.game.position


def by_position(position: Position, steps: list[hints.Advice]) -> dict[Position, hints.Advice]:
    """A line's steps in order, each under the position in which it is to be taken."""
    line = {}
    for step in steps:
        line[position] = step
        position = after(position, step.move) if step.move else position
    return line


def think(
    table: Table, doing: Task, then: Callable[[T], Step], job: Callable[..., T], *about: object
) -> Step:
    asked, future = table.game.revision, table.thoughts.ask(job, *about)
    return once(doing, future, lambda found: then(found) if table.game.revision == asked else None)
