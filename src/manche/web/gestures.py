"""What a player means by pointing at cards."""

from dataclasses import replace

from manche.engine.cards import run_length
from manche.engine.errors import IllegalMoveError, quoted
from manche.engine.moves import FOUNDATION, PILE_INDEX, Move
from manche.engine.position import Position
from manche.engine.refusals import lifting_refusal


def lifted(position: Position, spot: str, index: int, target: str = "") -> Move:
    """The move, legal or not, of taking hold of a spot's card, counted from 0 at the bottom."""
    height = len(position.cards_at(spot))
    if not 0 <= index < height:
        raise IllegalMoveError(f"There is no such card at {quoted(spot)}")
    if position.rules.move_buried and index < height - 1:
        return Move(spot, target, place=index + 1)
    return Move(spot, target, count=height - index)


def lift_counts(position: Position, spot: str) -> list[int]:
    """For each card of a spot, how many cards come away with it: 0 if it is held fast."""
    moves = (lifted(position, spot, index) for index in range(len(position.cards_at(spot))))
    return [0 if lifting_refusal(position, move) else move.count for move in moves]


def obvious_move(position: Position, spot: str, index: int) -> Move:
    """Where a double tap sends a card: a foundation, else the tidiest pile, else a space."""
    lift = lifted(position, spot, index)
    if reason := lifting_refusal(position, lift):
        raise IllegalMoveError(reason)

    def appeal(move: Move) -> tuple[int, int, int]:
        if move.target == FOUNDATION:
            return (2, 0, 0)
        pile = position.cards_at(move.target)
        # Among equals the next pile to the right, so that tapping again tries the others.
        distance = (PILE_INDEX[move.target] - PILE_INDEX.get(spot, -1)) % position.rules.piles
        return (bool(pile), run_length(pile) - len(pile), -distance)

    moves = [move for move in position.legal_moves() if replace(move, target="") == lift]
    if not moves:
        raise IllegalMoveError(f"The {position.cards_moved(lift)[0].name} has nowhere to go")
    return max(moves, key=appeal)
