"""Cards, and which may lie on which."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from manche.engine.errors import NotationError, quoted
from manche.words import Fact, invalid, names

RANKS = "A23456789TJQK"
SUITS = "CDHS"
_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit letter. `str` gives the notation."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>" if self in _BY_NOTATION.values() else f"Card{tuple(self)}"

    @property
    def rank_label(self) -> str:
        """The rank as printed on a card: `10`, not `T`."""
        return "10" if self.rank == 10 else RANKS[self.rank - 1]

    @property
    def name(self) -> str:
        """For example, `7 of clubs`."""
        return str(names.CARD_LABEL(card=self))

    def as_fact(self) -> Fact:
        return names.card(self.rank, self.suit)


Pile = tuple[Card, ...]

_BY_NOTATION = {str(card): card for card in (Card(r, s) for r in range(1, 14) for s in SUITS)}


def suits_as_letters(text: str) -> str:
    return text.translate(_SUIT_SYMBOLS)


def find_card(text: str) -> Card | None:
    """The card written in any case, with `10` or `T`, and a suit letter or symbol."""
    return _BY_NOTATION.get(suits_as_letters(text).strip().upper().replace("10", "T"))


def read_card(text: object) -> Card:
    if isinstance(text, Card) and text in _BY_NOTATION.values():
        return Card(int(text.rank), text.suit)
    card = find_card(text) if isinstance(text, str) else None
    if card is None:
        raise NotationError(invalid.CARD(text=quoted(text)))
    return card


class Ranked(Protocol):
    @property
    def rank(self) -> int: ...


# The rule of building, by a card's rank: the rank that may lie on it, and the rank that it may lie
# on. Where there is none, they give 0, which no card has.
RANK_ON = (0, *range(len(RANKS)))
RANK_UNDER = (0, *(RANK_ON.index(rank) for rank in range(1, len(RANKS))), 0)


def builds_on(card: Ranked, base: Ranked) -> bool:
    """Whether `card` may lie on `base` in the tableau: one rank lower, in any suit."""
    return card.rank == RANK_ON[base.rank]


def run_length(pile: Sequence[Ranked]) -> int:
    """How many cards on top of the pile each build on the last."""
    start = len(pile) - 1
    while start > 0 and pile[start].rank == RANK_ON[pile[start - 1].rank]:
        start -= 1
    return len(pile) - start if pile else 0


def is_run(pile: Sequence[Ranked]) -> bool:
    return run_length(pile) == len(pile)


def suit_label(suit: str, unicode: bool) -> str:
    return _SYMBOLS[suit] if unicode else suit


def card_label(card: Card, unicode: bool) -> str:
    return card.rank_label + suit_label(card.suit, unicode)
