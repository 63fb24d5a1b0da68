"""Numbered deals. A number means the same cards for ever, and the same as in PySolFC."""

import re
from collections import deque
from operator import index

from manche.engine.cards import Card, Pile
from manche.engine.errors import NotationError, quoted
from manche.engine.legality import in_order, put_up
from manche.engine.moves import DRAW
from manche.engine.position import Position, after
from manche.engine.rules import Rules, find_rules
from manche.engine.typography import typewritten
from manche.words import invalid

LAST_DEAL = 10**20 - 1
# Lower numbers use the generator of Microsoft FreeCell, the rest the Mersenne Twister.
FIRST_TWISTER_DEAL = 32000
_DEAL_NUMBER = r"(?:[#№] ?)?([0-9]{1,20}|[1-9][0-9]{0,2}(?:[, _'][0-9]{3}){1,6})"


def read_deal_number(value: int | str) -> int:
    """A deal number, from an integer or from text such as `12345`, `#12,345` or `12 345`."""
    number = 0
    if isinstance(value, str):
        if digits := re.fullmatch(_DEAL_NUMBER, typewritten(value)):
            number = int(re.sub("[^0-9]", "", digits[1]))
    elif hasattr(value, "__index__") and not isinstance(value, bool):
        number = index(value)
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(invalid.DEAL_NUMBER(text=quoted(value)))
    return number


def unshuffled_pack(rules: Rules, number: int) -> list[Card]:
    ranks = range(1, rules.ranks + 1)
    if rules.decks == 1 and number < FIRST_TWISTER_DEAL:
        return [Card(rank, suit) for rank in ranks for suit in "CDHS"]
    return [Card(rank, suit) for suit in "CSHD" for rank in ranks] * rules.decks


def shuffled_pack(rules: Rules, number: int) -> list[Card]:
    """The pack of a deal, first dealt first."""
    pack = unshuffled_pack(rules, number)
    if number < FIRST_TWISTER_DEAL:
        state = number
        for i in range(len(pack) - 1, 0, -1):
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
            pack[i], pack[j] = pack[j], pack[i]
    else:
        import random  # `import manche` does not pay for this

        # Not `shuffle`: only `random()` is promised to stay the same across Python versions.
        fraction = random.Random(number).random
        for i in range(len(pack) - 1, 0, -1):
            j = int(fraction() * (i + 1))
            pack[i], pack[j] = pack[j], pack[i]
    return pack[::-1]


def deal(game: str | Rules, number: int | str) -> Position:
    """The opening position of a numbered deal of a game, given by name or as `Rules`."""
    rules = find_rules(game)
    pack = deque(shuffled_pack(rules, read_deal_number(number)))
    tableau: list[Pile] = [()] * rules.piles
    tops: list[Card] = []
    for place in range(rules.piles * rules.pile_depth):
        while rules.deal_to_foundations and pack and put_up(tops, pack[0]):
            pack.popleft()
        if not pack:
            break
        tableau[place % rules.piles] += (pack.popleft(),)
    stock = tuple(pack) if rules.wastes else ()
    position = Position(rules, tuple(tableau), ((),) * rules.wastes, stock, in_order(tops))
    return after(position, DRAW) if rules.opening_draw and stock else position
