"""Why a move that is not legal is not, in a player's words."""

from manche.engine.board import Board
from manche.engine.cards import Card, a_rank, run_length
from manche.engine.legality import is_won
from manche.engine.moves import (
    FOUNDATION,
    PILE_INDEX,
    PILE_SPOTS,
    STOCK,
    WASTE_INDEX,
    WASTE_SPOTS,
    Move,
    spot_name,
)


def refusal(board: Board, move: Move) -> str:
    """The rule that forbids `move`, which must not be among the legal moves."""
    rules = board.rules
    if is_won(board):
        return "The game is already won"
    if move.source == STOCK:
        if board.stock:
            return "Cards from the stock go only to the waste"
        if rules.wastes:
            return "The stock is empty, and there is no redeal"
        return f"{rules.title} has no stock"
    return _about_spots(board, move) or lifting_refusal(board, move) or _about_landing(board, move)


def _about_spots(board: Board, move: Move) -> str | None:
    rules = board.rules
    if FOUNDATION in (move.source, move.target) and not rules.has_foundations:
        return f"{rules.title} has no foundations"
    if move.source == FOUNDATION:
        return "Nothing leaves a foundation"
    if move.target == STOCK:
        return "Nothing moves onto the stock"
    if (move.source in WASTE_INDEX or move.target in WASTE_INDEX) and not rules.wastes:
        return f"{rules.title} has no waste"
    if move.target in WASTE_INDEX:
        return "Nothing moves onto a waste"
    wastes = WASTE_SPOTS[rules.wastes]
    for spot in (move.source, move.target):
        if spot not in (*PILE_SPOTS[: rules.piles], *wastes, FOUNDATION):
            if spot.startswith("w") and wastes:
                return f"There is no waste {spot}: {rules.title} has {', '.join(wastes)}"
            return f"There is no pile {spot}: the piles are 1 to {rules.piles}"
    if not board.cards_at(move.source):
        return f"{spot_name(move.source).capitalize()} is empty"
    if move.source == move.target:
        return "A card must move to another pile"
    return None


def lifting_refusal(board: Board, move: Move) -> str | None:
    """Why the cards of `move` cannot leave their spot, wherever they go, or None if they can."""
    rules, pile = board.rules, board.cards_at(move.source)
    if move.count == 1 and move.place is None:
        return None
    if move.source not in PILE_INDEX:
        return "Only the top card of a waste plays"
    if move.count < 1:
        return "A move takes at least one card"
    if move.count > 1 and rules.move_buried:
        return f"In {rules.title} cards move one at a time"
    if move.place is not None and rules.move_runs:
        return f"In {rules.title} a covered card cannot leave its pile alone"
    if move.place == len(pile):
        return "A top card is written without its place"
    if move.count > len(pile) or not (move.place is None or 0 < move.place < len(pile)):
        return f"Pile {move.source} has {len(pile)} card{'s' * (len(pile) > 1)}"
    if not (rules.move_runs or rules.move_buried):
        covered = pile[move.place - 1 if move.place else -move.count]
        return f"The {covered.name} is covered: in {rules.title} only a pile's top card moves"
    if move.count > run_length(pile):
        return f"The {pile[-move.count].name} is covered: only a descending run moves together"
    if move.count > 1 and move.target == FOUNDATION:
        return "Cards go to a foundation one at a time"
    return None


def _about_landing(board: Board, move: Move) -> str:
    rules, card = board.rules, board.cards_moved(move)[0]
    if move.target == FOUNDATION:
        if not board.foundations:
            return f"A foundation starts with an Ace, not the {card.name}"
        if all(top.suit != card.suit for top in board.foundations):
            return f"Foundations are built in suit, and no {Card(1, card.suit).name} has gone up"
        below = Card(card.rank - 1, card.suit)
        return f"On a foundation the {card.name} goes only on the {below.name}"
    pile = board.cards_at(move.target)
    if not pile:
        if rules.spaces == "none":
            return f"In {rules.title} an empty pile stays empty"
        return f"In {rules.title} only a waste card fills an empty pile"
    if pile[-1].rank == 1:
        return f"Nothing goes on the {pile[-1].name}"
    return f"Only {a_rank(pile[-1].rank - 1)} goes on the {pile[-1].name}"
