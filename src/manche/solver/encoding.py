"""The engine's rules and positions as the kernel's bytes, and the kernel's moves back again."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain, islice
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
_CARDS = {code: card for card, code in _CODES.items()}
_RANKS = {card: card.rank for card in _CODES}


def network_path(name: str) -> Path:
    return Path(__file__).with_name("networks") / f"{name}.bin"


@cache
def network_bytes(name: str) -> bytes:
    return network_path(name).read_bytes()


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


def read_ending(rules: Rules, opening: bytes) -> Position:
    """The inverse of `opening_bytes`, for a game with foundations whose stock is out."""
    fields = addresses.OPENING.unpack(opening)
    cards = map(_CARDS.__getitem__, fields["cards"])
    slots = tuple(tuple(islice(cards, height)) for height in fields["heights"])
    tops = tuple(sorted((_CARDS[top] for top in fields["tops"] if top in _CARDS), key=str))
    return Position(
        rules, slots[: rules.piles], slots[addresses.FIRST_WASTE :][: rules.wastes], (), tops
    )


def in_fair_order(position: Position) -> tuple[Position, dict[str, str]]:
    """With its stock and its piles sorted, as in `kernel/rollouts.py`, and where each pile was.

    That leaves only which cards are unseen, and that the player can count.
    """
    rules, tableau = position.rules, position.tableau
    order = sorted(range(rules.piles), key=lambda index: card_bytes(rules, tableau[index]))
    stock = tuple(sorted(position.stock, key=_CODES.__getitem__))
    piles = tuple(tableau[index] for index in order)
    spots = {PILE_SPOTS[place]: PILE_SPOTS[index] for place, index in enumerate(order)}
    return Position(rules, piles, position.wastes, stock, position.foundations), spots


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
