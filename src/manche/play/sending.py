"""Sending a card off with no target named: its obvious move, and then its other targets in turn."""

from manche.engine.moves import FOUNDATION, Move
from manche.play import gestures
from manche.play.steps import Moved
from manche.play.table import Table


def send(table: Table, spot: str, index: int) -> Moved | None:
    """None if the player must choose: see `gestures.obvious_move`.

    The table guessed the target, so sending the same card again corrects the guess. That replaces
    the move, and is no undo: it shows no card that was hidden, and does not count as help.
    """
    other = _next_target(table, spot, index)
    move = other or gestures.obvious_move(table.game.position, spot, index)
    if move is None:
        return None
    moved = table.play(move, instead=other is not None)
    table.guessed = table.game.revision
    return moved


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
    return moves[(moves.index(last) + 1) % len(moves)] if len(moves) > 1 else None
