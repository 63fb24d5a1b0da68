"""What a player means by pointing at cards: what lifts, where it can go, and what is obvious.

A card is given by its spot and its index there, from 0 at the bottom.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from manche.engine.automatic import is_safe
from manche.engine.board import FOUNDATION_SUITS, foundation_tops
from manche.engine.cards import Card, Pile, run_length
from manche.engine.errors import IllegalMoveError, MancheError, quoted
from manche.engine.moves import FOUNDATION, PILE_INDEX, WASTE_SPOTS, Move
from manche.engine.notation import AmbiguousMoveError
from manche.engine.position import Position, after, resolve
from manche.engine.refusals import lifting_refusal
from manche.words import names, playing, refusals


class Sent(NamedTuple):
    """A card whose target is left to the table."""

    spot: str
    depth: int  # its index there


Meant = Move | str | Sent


class WhichCardError(MancheError):
    """Several buried cards fit, and it matters which goes. A table asks, starting at the first."""

    def __init__(self, target: str, among: list[int]) -> None:
        super().__init__(refusals.WHICH_CARD(spot=names.spot(target)))
        self.among = among  # their indexes, highest first


def lifted(position: Position, spot: str, index: int, target: str = "") -> Move:
    """The move, legal or not, of taking hold of a card."""
    height = len(position.cards_at(spot))
    if not 0 <= index < height:
        raise IllegalMoveError(playing.NO_SUCH_CARD(spot=quoted(spot)))
    if position.rules.move_buried and index < height - 1:
        return Move(spot, target, place=index + 1)
    return Move(spot, target, count=height - index)


def first_index(position: Position, move: Move) -> int:
    """The card that is taken hold of to make a move: the inverse of `lifted`."""
    return (move.place or len(position.cards_at(move.source)) - move.count + 1) - 1


def lift_counts(position: Position, spot: str) -> list[int]:
    """For each card of a spot, how many cards come away with it: 0 if it is held fast."""
    counts = [0] * len(position.cards_at(spot))
    for index in reversed(range(len(counts))):
        if lifting_refusal(position, move := lifted(position, spot, index)):
            break  # and so is every card beneath it
        counts[index] = move.count
    return counts


def wastes(position: Position) -> dict[str, Pile]:
    """For looking through them."""
    if not position.wastes:
        raise MancheError(refusals.NO_WASTE(game=position.rules))
    return dict(zip(WASTE_SPOTS[len(position.wastes)], position.wastes, strict=True))


def unseen(position: Position) -> list[Card]:
    """The cards of the stock, as a player can work them out: by suit and rank, not in order."""
    return sorted(position.stock, key=lambda card: (FOUNDATION_SUITS.index(card.suit), card.rank))


def moves_from(position: Position, spot: str, index: int | None = None) -> list[Move]:
    """Where a card can go, or any card of the spot. Higher cards come first."""
    moves = [move for move in position.legal_moves() if move.source == spot]
    moves.sort(key=lambda move: -first_index(position, move))
    return [move for move in moves if index in (None, first_index(position, move))]


def choices(position: Position, moves: Sequence[Move]) -> list[Move]:
    """Of moves that leave the same game, only the first. Suits count only with foundations."""
    found: dict[object, Move] = {}
    for move in moves:
        reached = after(position, move)
        ranks = tuple(tuple(card.rank for card in pile) for pile in reached.tableau)
        found.setdefault(reached if position.rules.has_foundations else ranks, move)
    return list(found.values())


def move_onto(position: Position, spot: str, index: int | None, target: str) -> Move:
    """The move, legal or not, of a card to a target. With no index, of whichever card fits."""
    if index is not None:
        return lifted(position, spot, index, target)
    fits = choices(position, [move for move in moves_from(position, spot) if move.target == target])
    if len(fits) > 1 and position.rules.move_buried:
        raise WhichCardError(target, [first_index(position, move) for move in fits])
    return fits[0] if fits else lifted(position, spot, len(position.cards_at(spot)) - 1, target)


def typed_move(position: Position, move: Move | str) -> Move:
    """The legal move that is meant. Text may fit several, if the choice cannot matter."""
    try:
        return resolve(position, move)
    except AmbiguousMoveError as error:
        first, *others = choices(position, error.moves[::-1])
        if others:
            raise
        return first


def obvious_move(position: Position, spot: str, index: int) -> Move | None:
    """Where a card goes with no target named: a foundation, else the tidiest pile, else a space.

    None if the player must choose, since going up could cost the game and a pile takes it too.
    """
    lift = lifted(position, spot, index)
    if reason := lifting_refusal(position, lift):
        raise IllegalMoveError(reason)
    moves = moves_from(position, spot, index)
    if not moves:
        raise IllegalMoveError(playing.NOWHERE_TO_GO(card=position.cards_moved(lift)[0]))
    if (up := replace(lift, target=FOUNDATION)) in moves:
        builds = any(position.cards_at(move.target) for move in moves)
        return up if not builds or is_safe(position, up) else None
    return pile_moves(position, spot, index)[0]


def pile_moves(position: Position, spot: str, index: int) -> list[Move]:
    """A card's moves to piles, the tidiest first. One space stands for all, and comes last."""

    def mess(move: Move) -> tuple[int, int]:
        pile = position.cards_at(move.target)
        distance = (PILE_INDEX[move.target] - PILE_INDEX.get(spot, -1)) % position.rules.piles
        return (len(pile) - run_length(pile), distance)

    moves = [move for move in moves_from(position, spot, index) if move.target != FOUNDATION]
    moves.sort(key=mess)
    spaces = [move for move in moves if not position.cards_at(move.target)]
    return [move for move in moves if move not in spaces] + spaces[:1]


def foundation_for(position: Position, card: Card) -> int:
    """Which of `foundation_tops` takes a card that can go up."""
    return foundation_tops(position).index(Card(card.rank - 1, card.suit))
