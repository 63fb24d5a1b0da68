"""Which moves the rules allow. `refusals` only explains what is decided here.

Each rule is one small function. `allows` applies them to one move, and `list_moves` to all.
"""

from bisect import insort
from collections.abc import Mapping, Sequence
from functools import cache

from manche.engine.board import Board
from manche.engine.cards import RANK_ON, RANKS, SUITS, Card, Pile, builds_on, is_run, run_length
from manche.engine.moves import (
    DRAW,
    FOUNDATION,
    PILE_SPOTS,
    STOCK,
    WASTE_SPOTS,
    Move,
    spot_indices,
)
from manche.engine.rules import Rules

_CARDS = [Card(rank, suit) for rank in range(1, len(RANKS) + 1) for suit in SUITS]
_BELOW = dict(zip(_CARDS[len(SUITS) :], _CARDS, strict=False))
_AS_TEXT = {card: str(card) for card in _CARDS}.__getitem__


def foundation_accepts(foundations: Pile, card: Card) -> bool:
    return card.rank == 1 or _BELOW[card] in foundations


def can_go_up(board: Board, card: Card) -> bool:
    return board.rules.has_foundations and foundation_accepts(board.foundations, card)


def with_card_up(foundations: Pile, card: Card) -> Pile:
    """The top cards once `card` has gone to a foundation that accepts it."""
    tops = list(foundations)
    if card.rank > 1:
        tops.remove(_BELOW[card])
    insort(tops, card, key=_AS_TEXT)
    return tuple(tops)


def _most_lifted(rules: Rules, pile: Pile) -> int:
    return run_length(pile) if rules.move_runs else 1


def space_takes(rules: Rules, from_waste: bool) -> bool:
    return rules.spaces == "any" or (from_waste and rules.spaces == "waste")


def _all_runs(rules: Rules, tableau: Sequence[Pile]) -> bool:
    whole = rules.goal == "king-to-ace"
    for pile in tableau:
        if pile and ((whole and len(pile) != rules.ranks) or not is_run(pile)):
            return False
    return True


def is_won(board: Board) -> bool:
    if board.rules.has_foundations:
        return not (board.stock or any(board.tableau) or any(board.wastes))
    return _all_runs(board.rules, board.tableau)


def is_legal(board: Board, move: Move) -> bool:
    rules, piles = board.rules, (*board.tableau, *board.wastes)
    index_of = spot_indices(rules.piles, rules.wastes)
    return allows(rules, piles, index_of, board.stock, board.foundations, move)


def allows(
    rules: Rules,
    piles: Sequence[Pile],
    index_of: Mapping[str, int],
    stock: Pile,
    foundations: Pile,
    move: Move,
) -> bool:
    """Whether a move is legal, given the piles and then the wastes, and their `spot_indices`."""
    source, count, place = index_of.get(move.source), move.count, move.place
    if source is None:
        return move.source == STOCK and len(stock) > 0 and (move is DRAW or move == DRAW)
    pile, from_waste, has_foundations = piles[source], source >= rules.piles, rules.has_foundations
    if not pile or (not has_foundations and _all_runs(rules, piles)):
        return False
    if place is not None:
        if not (rules.move_buried and count == 1 and 0 < place < len(pile)):
            return False
    elif count != 1 and (from_waste or not 1 < count <= _most_lifted(rules, pile)):
        return False
    card = pile[-count if place is None else place - 1]
    if move.target == FOUNDATION:
        return has_foundations and count == 1 and foundation_accepts(foundations, card)
    target = index_of.get(move.target, source)
    if target == source or target >= rules.piles:
        return False
    base = piles[target]
    return builds_on(card, base[-1]) if base else space_takes(rules, from_waste)


@cache
def _moves_from(source: str, count: int = 1, place: int | None = None) -> dict[str, Move]:
    """By target. Shared instances make listing cheap."""
    return {target: Move(source, target, count, place) for target in (*PILE_SPOTS, FOUNDATION)}


def list_moves(board: Board) -> list[Move]:
    if is_won(board):
        return []
    rules, foundations = board.rules, board.foundations
    has_foundations = rules.has_foundations
    piles: list[tuple[str, Pile]] = []
    spaces: tuple[str, ...] = ()
    takers: list[tuple[str, ...]] = [()] * (len(RANKS) + 1)  # the piles that take each rank
    for spot, pile in zip(PILE_SPOTS, board.tableau, strict=False):
        if pile:
            piles.append((spot, pile))
            takers[RANK_ON[pile[-1].rank]] += (spot,)
        else:
            spaces += (spot,)

    moves: list[Move] = []
    open_spaces = spaces if space_takes(rules, from_waste=False) else ()
    for spot, pile in piles:
        if has_foundations and foundation_accepts(foundations, pile[-1]):
            moves.append(_moves_from(spot)[FOUNDATION])
        count, most = 0, _most_lifted(rules, pile)
        while count < most:
            count += 1
            for target in takers[pile[-count].rank] + open_spaces:
                moves.append(_moves_from(spot, count)[target])
        if rules.move_buried:
            for place, card in enumerate(pile[:-1], 1):
                for target in takers[card.rank] + open_spaces:
                    if target != spot:
                        moves.append(_moves_from(spot, 1, place)[target])

    open_spaces = spaces if space_takes(rules, from_waste=True) else ()
    for spot, waste in zip(WASTE_SPOTS[rules.wastes], board.wastes, strict=True):
        if waste:
            if foundation_accepts(foundations, waste[-1]):
                moves.append(_moves_from(spot)[FOUNDATION])
            for target in takers[waste[-1].rank] + open_spaces:
                moves.append(_moves_from(spot)[target])
    if board.stock:
        moves.append(DRAW)
    return moves
