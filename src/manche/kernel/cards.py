"""A card as a number below 64, and a set of cards as a bit for each.

0 is no card. Without foundations suits do not matter, so every suit is 0 and a card is its rank.
"""

from manche.kernel.jit import inlined

SUITS = 4
SUIT_STEP = 16
CARD_CODES = SUITS * SUIT_STEP
KING = 13
_EVERY_SUIT = 0x0001_0001_0001_0001


@inlined
def make_card(rank: int, suit: int) -> int:
    return suit * SUIT_STEP + rank


@inlined
def rank_of(card: int) -> int:
    return card & 15


@inlined
def suit_of(card: int) -> int:
    return card >> 4


@inlined
def builds_on(card: int, base: int) -> bool:
    return rank_of(base) == rank_of(card) + 1


@inlined
def only(member: int) -> int:
    """The set of one card, rank or slot."""
    return 1 << member


@inlined
def has(members: int, member: int) -> bool:
    return members >> member & 1 != 0


@inlined
def without_lowest(members: int) -> int:
    return members & members - 1


@inlined
def ranks_below(rank: int) -> int:
    """Every card of a lower rank."""
    return (only(rank) - 1) * _EVERY_SUIT


@inlined
def lower_in_suit(card: int) -> int:
    """The cards that must go to a foundation before this one."""
    return only(card) - only(card - rank_of(card))
