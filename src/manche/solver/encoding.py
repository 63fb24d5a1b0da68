"""The engine's rules and positions as the kernel's bytes, and the kernel's moves back again."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from manche.engine.cards import RANKS, SUITS, Card
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver import addresses

MOVE_BYTES = 4
_SPACES = {
    "any": addresses.SPACES_ANY,
    "waste": addresses.SPACES_WASTE,
    "none": addresses.SPACES_NONE,
}
_CODES = {
    Card(rank, suit): index * addresses.SUIT_STEP + rank
    for index, suit in enumerate(SUITS)
    for rank in range(1, len(RANKS) + 1)
}
_RANKS = {card: card.rank for card in _CODES}


def network_path(move_runs: bool) -> Path:
    return Path(__file__).with_name("networks") / ("runs.bin" if move_runs else "singles.bin")


@cache
def network_bytes(move_runs: bool) -> bytes:
    return network_path(move_runs).read_bytes()


@lru_cache(16)
def rules_bytes(rules: Rules) -> bytes:
    return addresses.RULES.pack(
        decks=rules.decks,
        ranks=rules.ranks,
        piles=rules.piles,
        wastes=rules.wastes,
        spaces=_SPACES[rules.spaces],
        move_runs=rules.move_runs,
        move_buried=rules.move_buried,
        foundations=rules.has_foundations,
    )


def card_bytes(rules: Rules, cards: Iterable[Card]) -> bytes:
    return bytes(map((_CODES if rules.has_foundations else _RANKS).__getitem__, cards))


def opening_bytes(position: Position, spare_piles: int) -> bytes:
    rules, tableau, wastes = position.rules, position.tableau, position.wastes
    cards = card_bytes(rules, chain(*tableau, *wastes, position.stock))
    # For `king-to-ace`, so few that every run must be whole.
    most_runs = len(cards) // rules.ranks if rules.goal == "king-to-ace" else rules.piles
    return addresses.OPENING.pack(
        cards=cards,
        heights=bytes(map(len, tableau)).ljust(addresses.FIRST_WASTE, b"\0")
        + bytes(map(len, wastes)),
        tops=card_bytes(rules, position.foundations),
        first_in_stock=len(cards) - len(position.stock),
        stock_size=len(position.stock),
        most_runs=most_runs - spare_piles,
    )


class _Moves(dict[int, Move]):
    """By a move's four bytes. Each is made once, and then a line is read with no Python call."""

    def __init__(self, wastes: int) -> None:
        self._spots = dict(enumerate((*PILE_SPOTS, *WASTE_SPOTS[wastes])))
        self._spots[addresses.HOME] = FOUNDATION

    def __missing__(self, code: int) -> Move:
        source, target, count, place = code.to_bytes(MOVE_BYTES, "little")
        if source == addresses.STOCK:
            return self.setdefault(code, DRAW)
        move = Move(self._spots[source], self._spots[target], count, place or None)
        return self.setdefault(code, move)


_MOVES = [_Moves(wastes) for wastes in range(len(WASTE_SPOTS))]


def read_line(rules: Rules, line: bytes) -> list[Move]:
    return list(map(_MOVES[rules.wastes].__getitem__, memoryview(line).cast("I")))
