"""What the player does with the cards."""

from collections.abc import Mapping

from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.play import gestures, prompts
from manche.play.steps import Flow, SettingsChanged, Undecided
from manche.play.table import Table
from manche.store.store import StaleGameError


def move(table: Table, meant: gestures.Meant) -> Flow:
    """A card that is sent follows the coach's arrow, or else makes its obvious move.

    The table guessed the target, so sending the same card again corrects the guess. That replaces
    the move, and is no undo: it shows no card that was hidden, and does not count as help.
    """
    if not isinstance(meant, gestures.Sent):
        advised, moved = table.analysis.advised, table.play(meant)
        yield moved
        if moved.moves[0] == DRAW != advised:
            yield from prompts.word_in_time(table)
        return
    position, advised = table.game.position, table.analysis.advised
    if advised not in gestures.moves_from(position, *meant):
        advised = None
    other = None if advised else _next_target(table, *meant)
    if chosen := advised or other or gestures.obvious_move(position, *meant):
        moved = table.play(chosen, instead=other is not None)
        table.guessed = table.game.revision
        yield moved
    else:
        yield Undecided(position, gestures.lifted(position, *meant))


def undo(table: Table) -> Flow:
    yield table.undo()


def redo(table: Table) -> Flow:
    yield table.redo()


def change_settings(table: Table, changes: Mapping[str, object]) -> Flow:
    table.change_settings(changes)
    yield SettingsChanged()


def catch_up(table: Table, seen: str) -> Flow:
    """Refuses with `StaleGameError` if another table has changed the game since `seen`."""
    table.refresh()
    if table.game.revision != seen:
        raise StaleGameError
    yield from ()


def _next_target(table: Table, spot: str, index: int) -> Move | None:
    """From the position before the last move, if that move was this card being sent."""
    game = table.game
    if table.guessed != game.revision or game.position.status == "won":
        return None
    before, last = game.turns[game.cursor - 1].position, game.last_moves[0]
    if (spot, index) != (last.target, len(before.cards_at(last.target))):
        return None
    if index >= len(game.position.cards_at(spot)):  # automatic play has taken it
        return None
    if any(move.target == FOUNDATION for move in gestures.moves_from(game.position, spot, index)):
        return None
    moves = gestures.pile_moves(before, last.source, gestures.first_index(before, last))
    # An arrow may have led to another space than the one that stands for them all, which is last.
    at = moves.index(last) if last in moves else -1
    return moves[(at + 1) % len(moves)] if len(moves) > 1 else None
