"""Asking the coach. An answer is dropped if the game has changed by the time that it comes."""

from collections.abc import Callable
from typing import TypeVar

from manche.coach import hints, proofs
from manche.coach import outlook as outlooks
from manche.coach.outlook import Outlook
from manche.engine.errors import MancheError
from manche.engine.position import Position, after
from manche.play.steps import Hinted, Judged, Reviewed, Rewound, Showing, Step, Task, once
from manche.play.table import Table
from manche.play.wording import words

T = TypeVar("T")


def hint(table: Table) -> Step:
    """The next move of a fair line, to which later hints keep while the player does."""
    position = _ask_for_help(table)

    def keep(steps: list[hints.Step]) -> Step:
        table.thoughts.hints, reached = {}, position
        for step in steps:
            table.thoughts.hints[reached] = step
            reached = after(reached, step.move) if step.move else reached
        return Hinted(position, steps[0])

    if known := table.thoughts.hints.get(position):
        return Hinted(position, known)
    return _think(table, "hint", hints.hint_steps, position, keep)


def outlook(table: Table, then: Callable[[Judged], Step] = lambda judged: judged) -> Step:
    """Can I still win?"""
    position = _ask_for_help(table)

    def keep(found: Outlook) -> Step:
        known, reached = {position: found}, position
        for index, move in enumerate(found.moves, 1):
            reached = after(reached, move)
            known[reached] = Outlook("winnable", found.moves[index:])
        table.thoughts.outlooks = known
        return then(Judged(position, found))

    if found := table.thoughts.outlooks.get(position):
        return then(Judged(position, found))
    return _think(table, "outlook", outlooks.outlook, position, keep)


def standing_outlook(table: Table) -> Step:
    """The outlook after a change, for a player who always wants it."""
    wanted = table.settings.always_outlook and table.game.state == "playing"
    return outlook(table) if wanted else None


def dead_end(table: Table) -> Step:
    """After each change: the ending, where it takes more of a search than a move can wait for."""
    game = table.game

    def settle(stuck: bool | None) -> Step:
        game.turn.stuck = bool(stuck)
        return table.ending(game)

    if game.turn.stuck is None:
        return _think(table, "outlook", outlooks.is_stuck, game.position, settle)
    return None


def show_me(table: Table) -> Step:
    """What the solver would play next. From then on, a win of this deal sets no record."""

    def begin(judged: Judged) -> Step:
        if not (moves := judged.outlook.moves):
            raise MancheError(f"There is no win to show. {words(judged)}")
        table.mark_helped(shown=True)
        return Showing(judged.position, moves[0], len(moves))

    return outlook(table, begin)


def show_next(table: Table) -> Step:
    """Plays the move that `show_me` announced."""
    found = table.thoughts.outlooks.get(table.game.position)
    if not (found and found.moves):
        raise MancheError("No win is being shown")
    return table.play(found.moves[0], by_solver=True)


def review(table: Table, then: Callable[[Reviewed], Step] = lambda reviewed: reviewed) -> Step:
    """Where did I lose it?"""
    if table.game.state == "playing":  # then it also tells whether the game can be won
        table.mark_helped()
    record = table.game.record()
    return _think(table, "review", proofs.prove, record, lambda r: then(Reviewed(record, r)))


def rewind(table: Table, moves: int | None = None) -> Step:
    """Back to just after that many moves, or else to where the review says."""

    def follow(reviewed: Reviewed) -> Step:
        if reviewed.review.rewind_to is None:
            raise MancheError(f"There is nothing to rewind to. {words(reviewed)}")
        return rewind(table, reviewed.review.rewind_to)

    if moves is None:
        return review(table, follow)
    found = table.thoughts.answer_to(proofs.prove)
    table.rewind(moves)
    # Automatic moves may have carried the game past the point where the better move fits.
    kept = table.game.move_count
    better = found.better_move if found and found.rewind_to == kept else None
    return Rewound(table.game.position, kept, better)


def _ask_for_help(table: Table) -> Position:
    if table.game.state == "won":
        raise MancheError("The game is already won")
    table.mark_helped()
    return table.game.position


def _think(
    table: Table, doing: Task, job: Callable[..., T], subject: object, then: Callable[[T], Step]
) -> Step:
    asked, future = table.game.revision, table.thoughts.ask(job, subject)
    return once(doing, future, lambda found: then(found) if table.game.revision == asked else None)
