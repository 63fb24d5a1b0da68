"""Which moves the rules allow. `refusals` only explains what is decided here.

Each rule is one small function. `make_moves` applies them to given moves, and `list_moves` to all.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from manche.engine.board import Board, parted
from manche.engine.cards import RANK_ON, RANKS, SUITS, Card, Pile, builds_on, is_run, run_length
from manche.engine.moves import (
    DRAW,
    FOUNDATION,
    PILE_SPOTS,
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


def put_up(tops: list[Card], card: Card) -> bool:
    """Puts it on a foundation, if one accepts it."""
    if card.rank == 1:
        tops.append(card)
        return True
    try:
        tops[tops.index(_BELOW[card])] = card
    except ValueError:
        return False
    return True


def in_order(tops: Iterable[Card]) -> Pile:
    return tuple(sorted(tops, key=_AS_TEXT))


def _most_lifted(rules: Rules, pile: Pile) -> int:
    return run_length(pile) if rules.move_runs else 1


def space_takes(rules: Rules, from_waste: bool) -> bool:
    return rules.spaces == "any" or (from_waste and rules.spaces == "waste")


def pile_in_order(rules: Rules, pile: Pile) -> bool:
    """Whether a pile is as the goal wants it. Where cards must go to foundations, none is."""
    long_enough = len(pile) == rules.ranks if rules.goal == "king-to-ace" else bool(pile)
    return long_enough and not rules.has_foundations and is_run(pile)


def _all_runs(rules: Rules, tableau: Sequence[Pile]) -> bool:
    return all(pile_in_order(rules, pile) for pile in tableau if pile)


def is_won(board: Board) -> bool:
    if board.rules.has_foundations:
        return not (board.stock or any(board.tableau) or any(board.wastes))
    return _all_runs(board.rules, board.tableau)


def is_legal(board: Board, move: Move) -> bool:
    return make_moves(board, (move,))[-1] is None


def make_moves(board: Board, moves: Iterable[Move]) -> tuple[list[Pile], Pile, Pile, Move | None]:
    """The piles and then the wastes, the stock, the foundations, and any illegal move that it met.

    Every win of the solver's passes through this loop, so it builds no board on the way.
    """
    rules, stock, tops = board.rules, board.stock, [*board.foundations]
    piles, first_waste, has_foundations = (
        [*board.tableau, *board.wastes],
        rules.piles,
        rules.has_foundations,
    )
    index_of, wastes = spot_indices(first_waste, rules.wastes).get, range(first_waste, len(piles))
    drawn, left, raised = 0, len(stock), False
    move: Move | None
    for move in moves:
        if (source := index_of(move.source)) is None:
            if drawn == left or not (move is DRAW or move == DRAW):
                break
            for waste in wastes:
                if drawn < left:
                    piles[waste] += (stock[drawn],)
                    drawn += 1
            continue
        pile, count, place = piles[source], move.count, move.place
        if not pile or (not has_foundations and _all_runs(rules, piles)):
            break
        if move.target == FOUNDATION:
            if not (has_foundations and count == 1 and place is None and put_up(tops, pile[-1])):
                break
            piles[source], raised = pile[:-1], True
            continue
        if place is not None:
            if not (rules.move_buried and count == 1 and 0 < place < len(pile)):
                break
            pile, cards = parted(pile, move)
        else:
            pile, cards = pile[:-count], pile[-count:]
            if count != 1 and (
                source >= first_waste or not 1 < count == _most_lifted(rules, cards)
            ):
                break
        if (target := index_of(move.target, source)) == source or target >= first_waste:
            break
        base = piles[target]
        if not (
            builds_on(cards[0], base[-1]) if base else space_takes(rules, source >= first_waste)
        ):
            break
        piles[source], piles[target] = pile, base + cards
    else:
        move = None
    return piles, stock[drawn:], in_order(tops) if raised else board.foundations, move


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
