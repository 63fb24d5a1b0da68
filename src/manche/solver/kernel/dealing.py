"""The engine's shuffle again, for surveys in which dealing would cost more than solving.

It serves games without foundations, whose deal is only ranks.
"""

from manche.engine.deals import FIRST_TWISTER_DEAL
from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import Array, Record

_WORD = 0xFFFF_FFFF
_WORDS = 624


@compiled
def prepare_dealing(job: Record) -> None:
    """The part of the Mersenne Twister's seeding that is the same for every seed."""
    words = job.twister[1]
    words[0] = 19650218
    for i in range(1, _WORDS):
        words[i] = (1812433253 * (words[i - 1] ^ words[i - 1] >> 30) + i) & _WORD


@compiled
def _seed(job: Record, number: int) -> None:
    """As `random.Random(number)` does, for a number below 2**63."""
    words, usual = job.twister[0], job.twister[1]
    odd_key = number & _WORD
    even_key = (number >> 32) + 1 if number >> 32 else odd_key
    word = usual[0]
    for i in range(1, _WORDS):
        word = (usual[i] ^ (word ^ word >> 30) * 1664525) + (odd_key if i & 1 else even_key) & _WORD
        words[i] = word
    word = words[1] = (words[1] ^ (word ^ word >> 30) * 1664525) + even_key & _WORD
    for i in range(2, _WORDS):
        word = words[i] = (words[i] ^ (word ^ word >> 30) * 1566083941) - i & _WORD
    words[1] = (words[1] ^ (word ^ word >> 30) * 1566083941) - 1 & _WORD
    words[0] = 0x8000_0000


@inlined
def _output(words: Array, index: int) -> int:
    """Good for the first 227 outputs, which depend on the seeded words alone."""
    joined = words[index] & 0x8000_0000 | words[index + 1] & 0x7FFF_FFFF
    word: int = words[index + 397] ^ joined >> 1 ^ (joined & 1) * 0x9908_B0DF
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C_5680
    word ^= word << 15 & 0xEFC6_0000
    return word ^ word >> 18


@compiled
def deal_ranks(job: Record, number: int) -> None:
    """Puts a numbered deal in `job.opening`, whose piles already have their heights."""
    pack, size = job.lifted, job.decks * 4 * job.ranks
    twisted = number >= FIRST_TWISTER_DEAL
    for place in range(size):
        pack[place] = job.pack[int(twisted), place]
    if twisted:
        _seed(job, number)
    for dealt in range(job.dealt):
        i = size - 1 - dealt
        if twisted:
            high, low = _output(job.twister[0], 2 * dealt), _output(job.twister[0], 2 * dealt + 1)
            j = int(((high >> 5) * 2**26 + (low >> 6)) / 2**53 * (i + 1))
        else:
            number = (number * 214013 + 2531011) & 0x7FFF_FFFF
            j = (number >> 16) % (i + 1)
        job.opening[dealt % job.piles, dealt // job.piles] = pack[j]
        pack[j] = pack[i]
