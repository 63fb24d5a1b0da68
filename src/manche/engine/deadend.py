"""Noticing that only back-and-forth moves remain.

Progress is what no move can take back: a card goes up or leaves a waste, a pile is emptied for
good, or fewer cards lie out of order.
"""

from manche.engine.board import Board, parted
from manche.engine.cards import RANKS, Card, Pile, builds_on, run_length
from manche.engine.legality import can_go_up, is_won, list_moves
from manche.engine.moves import PILE_INDEX, Move
from manche.engine.position import Position

# Budgets, in positions reached. A move can wait for the first, and the second is for a worker.
QUICK = 400
THOROUGH = 200_000

_ABOVE_ALL = len(RANKS) + 1
_FLOOR = Card(1, "S")


def is_dead_end(position: Position, budget: int = QUICK) -> bool | None:
    """Whether moves remain, but no sequence of them makes progress or wins.

    True only with every reachable position accounted for, so never of a winnable one.
    None if `budget` positions do not tell.
    """
    if position.stock:
        return False
    moves = list_moves(position)
    if not moves or any(is_progress(position, move) for move in moves):
        return False
    start = tuple(sorted(_essentials(position)))
    if _only_swaps_remain(position, start):
        return True
    seen, pending = {start}, [start]
    while pending:
        board = Board(position.rules, pending.pop(), position.wastes, (), position.foundations)
        moves = list_moves(board)
        if any(is_progress(board, move) for move in moves) if moves else is_won(board):
            return False
        budget -= len(moves)
        if budget < 0:
            return None
        for move in moves:
            piles, source = list(board.tableau), PILE_INDEX[move.source]
            piles[source], cards = parted(piles[source], move)
            piles[PILE_INDEX[move.target]] += cards
            if (reached := tuple(sorted(piles))) not in seen:
                seen.add(reached)
                pending.append(reached)
    return True


def is_progress(board: Board, move: Move) -> bool:
    """Whether a legal move does what none can take back."""
    if move.source not in PILE_INDEX or move.target not in PILE_INDEX:
        return True
    pile = board.tableau[PILE_INDEX[move.source]]
    if move.count == len(pile):
        return board.rules.spaces != "any"
    # Cards always land in order, so only the place that they leave can change the count.
    if not board.rules.move_buried:
        return not builds_on(pile[-move.count], pile[-move.count - 1])
    # Taking a card from inside a run opens a gap, but never puts a card on a lower one.
    index = (move.place or len(pile)) - 1
    under = pile[index - 1].rank if index else _ABOVE_ALL
    over = pile[index + 1].rank if move.place else 0
    return (under <= pile[index].rank) + (pile[index].rank <= over) > (under <= over)


def _only_swaps_remain(position: Position, piles: tuple[Pile, ...]) -> bool:
    """A proof without a search, for a position where no move makes progress at once.

    Moving the top of a run to another pile covers one card and uncovers one of the same rank. So
    however many positions such moves reach, the same ranks show in all of them. Nothing else can
    happen, unless one of those ranks takes a whole run or belongs to a card that can go up.
    """
    rules = position.rules
    if rules.move_buried or (rules.spaces == "any" and not all(piles)):
        return False
    tops = [pile[-1] for pile in piles if pile]
    showing = {top.rank for top in tops}
    runs = [pile[-run_length(pile) :] for pile in piles if pile]
    return not any(
        any(builds_on(run[0], top) for top in tops)
        or any(card.rank in showing and can_go_up(position, card) for card in run)
        for run in runs
    )


def _essentials(position: Position) -> list[Pile]:
    """A simpler tableau that makes progress in the same ways, so that the search is smaller.

    A suit matters only for whether the card can go up, so cards that agree in that and in rank
    become one card. Unless buried cards move, whatever lies under a pile's top run stays there, so
    it becomes one Ace, on which nothing builds.
    """
    rules = position.rules
    alike: dict[tuple[int, bool], Card] = {}
    piles = []
    for pile in position.tableau:
        fixed = 0 if rules.move_buried else len(pile) - run_length(pile)
        cards = [_FLOOR] if fixed else []
        for card in pile[fixed:]:
            cards.append(alike.setdefault((card.rank, can_go_up(position, card)), card))
        piles.append(tuple(cards))
    return piles
