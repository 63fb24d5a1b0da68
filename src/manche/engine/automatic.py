"""Foundation moves that cannot cost the game."""

from collections.abc import Iterator

from manche.engine.cards import SUITS, Card
from manche.engine.legality import foundation_accepts, is_won
from manche.engine.moves import FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position, after


def safe_moves(position: Position) -> list[Move]:
    """What automatic play would do now, in order. It never makes a winnable position lost.

    Once the stock is out and foundation moves alone win, these are the moves that do.
    """
    if not position.rules.has_foundations:
        return []
    moves: list[Move] = []
    while move := next((m for m, card in _ways_up(position) if _is_safe(position, card)), None):
        moves.append(move)
        position = after(position, move)
    if not position.stock and _could_finish(position):
        moves += _finish(position, frozenset(), set()) or []
    return moves


def _spots(position: Position) -> tuple[str, ...]:
    return (*PILE_SPOTS[: position.rules.piles], *WASTE_SPOTS[position.rules.wastes])


def _ways_up(position: Position) -> Iterator[tuple[Move, Card]]:
    for spot, pile in zip(_spots(position), (*position.tableau, *position.wastes), strict=True):
        if pile and foundation_accepts(position.foundations, pile[-1]):
            yield Move(spot, FOUNDATION), pile[-1]


def _lowest_foundation(position: Position, suit: str) -> int:
    ranks = [top.rank for top in position.foundations if top.suit == suit]
    return min(ranks) if len(ranks) == position.rules.decks else 0


def _spares_twin(position: Position, card: Card) -> bool:
    """Whether the card's twin is up, or has a foundation of its own waiting for it."""
    return _lowest_foundation(position, card.suit) >= card.rank - 1


def _is_safe(position: Position, card: Card) -> bool:
    # Any card that could be laid on this one can go up instead, so nothing needs it as a base.
    unneeded = all(_lowest_foundation(position, suit) >= card.rank - 2 for suit in SUITS)
    return unneeded and _spares_twin(position, card)


def _could_finish(position: Position) -> bool:
    """A quick necessary test: would foundation moves win if twins never competed?"""
    piles = [list(pile) for pile in (*position.tableau, *position.wastes)]
    highest = dict.fromkeys(SUITS, 0)
    for top in position.foundations:
        highest[top.suit] = max(highest[top.suit], top.rank)
    moved = True
    while moved:
        moved = False
        for pile in piles:
            while pile and pile[-1].rank <= highest[pile[-1].suit] + 1:
                card = pile.pop()
                highest[card.suit] = max(highest[card.suit], card.rank)
                moved = True
    return not any(piles)


def _finish(
    position: Position, waiting: frozenset[str], failed: set[tuple[Position, frozenset[str]]]
) -> list[Move] | None:
    """A win by foundation moves alone, low cards first.

    The only real choice is which twin goes first. `waiting` holds the spots whose top card has
    been told to let its twin do so.
    """
    if is_won(position):
        return []
    ways = [
        (move, card)
        for move, card in _ways_up(position)
        if move.source not in waiting or _spares_twin(position, card)
    ]
    if not ways or (position, waiting) in failed:
        return None
    move, card = min(ways, key=lambda way: (not _spares_twin(position, way[1]), way[1].rank))
    rest = _finish(after(position, move), waiting - {move.source}, failed)
    if rest is not None:
        return [move, *rest]
    if not _spares_twin(position, card):
        rest = _finish(position, waiting | {move.source}, failed)
    if rest is None:
        failed.add((position, waiting))
    return rest
