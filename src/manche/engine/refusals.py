"""Why a move that is not legal is not."""

from manche.engine.board import Board
from manche.engine.cards import RANK_ON, Card, run_length
from manche.engine.legality import is_won
from manche.engine.moves import (
    FOUNDATION,
    PILE_INDEX,
    PILE_SPOTS,
    STOCK,
    WASTE_INDEX,
    WASTE_SPOTS,
    Move,
)
from manche.words import Fact, names, refusals, series


def refusal(board: Board, move: Move) -> Fact:
    """The rule that forbids `move`, which must not be among the legal moves."""
    rules = board.rules
    if is_won(board):
        return refusals.ALREADY_WON()
    if move.source == STOCK:
        if board.stock:
            return refusals.STOCK_TO_WASTE()
        return refusals.NO_REDEAL() if rules.wastes else refusals.NO_STOCK(game=rules)
    return _about_spots(board, move) or lifting_refusal(board, move) or _about_landing(board, move)


def _about_spots(board: Board, move: Move) -> Fact | None:
    rules = board.rules
    if FOUNDATION in (move.source, move.target) and not rules.has_foundations:
        return refusals.NO_FOUNDATIONS(game=rules)
    if move.source == FOUNDATION:
        return refusals.FROM_FOUNDATION()
    if move.target == STOCK:
        return refusals.ONTO_STOCK()
    if (move.source in WASTE_INDEX or move.target in WASTE_INDEX) and not rules.wastes:
        return refusals.NO_WASTE(game=rules)
    if move.target in WASTE_INDEX:
        return refusals.ONTO_WASTE()
    wastes = WASTE_SPOTS[rules.wastes]
    for spot in (move.source, move.target):
        if spot not in (*PILE_SPOTS[: rules.piles], *wastes, FOUNDATION):
            if spot.startswith("w") and wastes:
                return refusals.NO_SUCH_WASTE(spot=spot, game=rules, wastes=series(wastes))
            return refusals.NO_SUCH_PILE(spot=spot, last=rules.piles)
    if not board.cards_at(move.source):
        return refusals.EMPTY(spot=names.spot(move.source))
    return refusals.SAME_PILE() if move.source == move.target else None


def lifting_refusal(board: Board, move: Move) -> Fact | None:
    """Why the cards of `move` cannot leave their spot, wherever they go, or None if they can."""
    rules, pile = board.rules, board.cards_at(move.source)
    if move.count == 1 and move.place is None:
        return None
    if move.source not in PILE_INDEX:
        return refusals.TOP_OF_WASTE()
    if move.count < 1:
        return refusals.NO_CARDS()
    if move.count > 1 and rules.move_buried:
        return refusals.ONE_AT_A_TIME(game=rules)
    if move.place is not None and rules.move_runs:
        return refusals.NOT_ALONE(game=rules)
    if move.place == len(pile):
        return refusals.TOP_HAS_NO_PLACE()
    if move.count > len(pile) or not (move.place is None or 0 < move.place < len(pile)):
        return refusals.PILE_HEIGHT(pile=names.spot(move.source), count=len(pile))
    if not (rules.move_runs or rules.move_buried):
        covered = pile[move.place - 1 if move.place else -move.count]
        return refusals.COVERED(card=covered, game=rules)
    if move.count > run_length(pile):
        return refusals.NOT_A_RUN(card=pile[-move.count])
    return refusals.UP_ONE_AT_A_TIME() if move.count > 1 and move.target == FOUNDATION else None


def _about_landing(board: Board, move: Move) -> Fact:
    rules, card = board.rules, board.cards_moved(move)[0]
    if move.target == FOUNDATION:
        if not board.foundations:
            return refusals.ACE_FIRST(card=card)
        if all(top.suit != card.suit for top in board.foundations):
            return refusals.NO_ACE_OF_SUIT(ace=Card(1, card.suit))
        return refusals.UP_ONLY_ON(card=card, below=Card(card.rank - 1, card.suit))
    if not (pile := board.cards_at(move.target)):
        none = rules.spaces == "none"
        return (refusals.STAYS_EMPTY if none else refusals.SPACE_FOR_WASTE)(game=rules)
    if rank := RANK_ON[pile[-1].rank]:
        return refusals.ONLY_RANK(rank=names.rank(rank), card=pile[-1])
    return refusals.NOTHING_ON(card=pile[-1])
