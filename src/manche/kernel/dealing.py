"""The engine's shuffle again, for surveys in which dealing would cost more than solving.

It serves games without foundations, whose deal is only ranks.
"""

from manche.engine.deals import FIRST_TWISTER_DEAL
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import TWISTER_WORDS, Deals, Scratch, Search

_WORD = 0xFFFF_FFFF


@compiled
def prepare_dealing(scratch: Scratch) -> None:
    """The part of the Mersenne Twister's seeding that is the same for every seed."""
    words = scratch.unseeded
    words[0] = 19650218
    for i in range(1, TWISTER_WORDS):
        words[i] = (1812433253 * (words[i - 1] ^ words[i - 1] >> 30) + i) & _WORD


@compiled
def _seed(scratch: Scratch, number: int) -> None:
    """As `random.Random(number)` does, for a number below 2**63."""
    words, usual = scratch.twister, scratch.unseeded
    odd_key = number & _WORD
    even_key = (number >> 32) + 1 if number >> 32 else odd_key
    word = usual[0]
    for i in range(1, TWISTER_WORDS):
        word = (usual[i] ^ (word ^ word >> 30) * 1664525) + (odd_key if i & 1 else even_key) & _WORD
        words[i] = word
    word = words[1] = (words[1] ^ (word ^ word >> 30) * 1664525) + even_key & _WORD
    for i in range(2, TWISTER_WORDS):
        word = words[i] = (words[i] ^ (word ^ word >> 30) * 1566083941) - i & _WORD
    words[1] = (words[1] ^ (word ^ word >> 30) * 1566083941) - 1 & _WORD
    words[0] = 0x8000_0000


@inlined
def _output(words: list[int], index: int) -> int:
    """Good for the first 227 outputs, which depend on the seeded words alone."""
    joined = words[index] & 0x8000_0000 | words[index + 1] & 0x7FFF_FFFF
    word = words[index + 397] ^ joined >> 1 ^ (joined & 1) * 0x9908_B0DF
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C_5680
    word ^= word << 15 & 0xEFC6_0000
    return word ^ word >> 18


@inlined
def _fraction(words: list[int], index: int) -> float:
    """What `random()` gives, after `index` earlier calls."""
    high, low = _output(words, 2 * index), _output(words, 2 * index + 1)
    return ((high >> 5) * 2**26 + (low >> 6)) / 2**53


@compiled
def deal_ranks(search: Search, deals: Deals, number: int) -> None:
    """Puts a numbered deal in the opening, whose piles already have their heights."""
    rules, opening, scratch = search.rules, search.opening, search.scratch
    pack, size = scratch.pack, rules.decks * 4 * rules.ranks
    twisted = number >= FIRST_TWISTER_DEAL
    for place in range(size):
        pack[place] = deals.high_pack[place] if twisted else deals.low_pack[place]
    if twisted:
        _seed(scratch, number)
    # Cards are dealt from the end, so the shuffle can stop where the deal does.
    for dealt in range(opening.first_in_stock):
        i = size - 1 - dealt
        if twisted:
            j = int(_fraction(scratch.twister, dealt) * (i + 1))
        else:
            number = (number * 214013 + 2531011) & 0x7FFF_FFFF
            j = (number >> 16) % (i + 1)
        pack[i], pack[j] = pack[j], pack[i]
    index = 0
    for slot in range(rules.piles):
        for place in range(opening.heights[slot]):
            opening.cards[index] = pack[size - 1 - (place * rules.piles + slot)]
            index += 1
