"""All the foundations as one number, `homes`. Each suit has a byte, with its two top ranks.

With one deck, each suit's second foundation is given a rank that takes no card.
"""

from manche.kernel.cards import KING, SUITS, make_card, only, rank_of, suit_of
from manche.kernel.jit import compiled, inlined

_HIGHER_CLOSED = 0xF0F0_F0F0
_EVERY_LOWER = 0x0101_0101


@inlined
def lower_home(homes: int, suit: int) -> int:
    return homes >> suit * 8 & 15


@inlined
def higher_home(homes: int, suit: int) -> int:
    return homes >> suit * 8 + 4 & 15


@inlined
def lowest_home(homes: int) -> int:
    lowest = lower_home(homes, 0)
    for suit in range(1, SUITS):
        lowest = min(lowest, lower_home(homes, suit))
    return lowest


@inlined
def all_home(homes: int, ranks: int) -> bool:
    return homes & 15 * _EVERY_LOWER == ranks * _EVERY_LOWER


@inlined
def goes_up(homes: int, card: int) -> bool:
    suit, below = suit_of(card), rank_of(card) - 1
    return (lower_home(homes, suit) == below) | (higher_home(homes, suit) == below)


@inlined
def cards_wanted(homes: int) -> int:
    """The set of cards that the foundations would take now."""
    cards = 0
    for suit in range(SUITS):
        for rank in (lower_home(homes, suit), higher_home(homes, suit)):
            cards |= only(make_card(rank + 1, suit)) if rank < KING else 0
    return cards


@inlined
def with_card_up(homes: int, card: int) -> int:
    assert goes_up(homes, card)
    suit = suit_of(card)
    on_higher = higher_home(homes, suit) == rank_of(card) - 1
    return homes + (1 << suit * 8 + on_higher * 4)


@compiled
def pack_homes(tops: list[int], decks: int) -> int:
    homes = _HIGHER_CLOSED if decks == 1 else 0
    for index in range(len(tops)):
        top = tops[index]
        for card in range(top - rank_of(top) + 1, top + 1):
            homes = with_card_up(homes, card)
    return homes
