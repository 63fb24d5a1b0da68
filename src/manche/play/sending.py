"""Sending a card off with no target named: its obvious move, and then its other targets in turn."""

from manche.engine.moves import FOUNDATION, Move
from manche.play import gestures
from manche.play.steps import Moved
from manche.play.table import Table


def send(table: Table, spot: str, index: int) -> Moved | None:
    """None if the player must choose: see `gestures.obvious_move`.

    A card that the coach's arrow leaves follows the arrow.

    The table guessed the target, so sending the same card again corrects the guess. That replaces
    the move, and is no undo: it shows no card that was hidden, and does not count as help.
    """
    position, advised = table.game.position, table.thoughts.advised
    if advised not in gestures.moves_from(position, spot, index):
        advised = None
    other = None if advised else _next_target(table, spot, index)
    move = advised or other or gestures.obvious_move(position, spot, index)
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
    # An arrow may have led to another space than the one that stands for them all, which is last.
    at = moves.index(last) if last in moves else -1
    return moves[(at + 1) % len(moves)] if len(moves) > 1 else None
