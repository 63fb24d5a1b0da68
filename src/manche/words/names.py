"""The names of cards, ranks, suits and spots, and counts of everyday things."""

from manche.words.facts import Fact, message_in, plural, plural_in
from manche.words.joining import verbatim

# Translators: After the usual name come its other forms, each as |name=text. A sentence picks one
# with {rank:name}. Add whichever forms your language needs, such as |gender=f or |dative=der Dame.
_RANKS = (
    message_in("rank", "Ace |a=an Ace |plural=Aces"),
    message_in("rank", "2 |a=a 2 |plural=2s"),
    message_in("rank", "3 |a=a 3 |plural=3s"),
    message_in("rank", "4 |a=a 4 |plural=4s"),
    message_in("rank", "5 |a=a 5 |plural=5s"),
    message_in("rank", "6 |a=a 6 |plural=6s"),
    message_in("rank", "7 |a=a 7 |plural=7s"),
    message_in("rank", "8 |a=an 8 |plural=8s"),
    message_in("rank", "9 |a=a 9 |plural=9s"),
    message_in("rank", "10 |a=a 10 |plural=10s"),
    message_in("rank", "Jack |a=a Jack |plural=Jacks"),
    message_in("rank", "Queen |a=a Queen |plural=Queens"),
    message_in("rank", "King |a=a King |plural=Kings"),
)
_SUITS = {
    "C": message_in("suit", "clubs"),
    "D": message_in("suit", "diamonds"),
    "H": message_in("suit", "hearts"),
    "S": message_in("suit", "spades"),
}
# Translators: Any card. Build each form from the rank's, as in |dative={rank:gender?f=der/m=dem}
# {suit}-{rank}. Add |gender={rank:gender} for sentences that must agree with the card.
_CARD = message_in(
    "card", "the {rank} of {suit} |bare={rank} of {suit} |short=the {rank} |a={rank:a} of {suit}"
)

_PILE = message_in("spot", "pile {number}")
_NUMBERED_WASTE = message_in("spot", "waste {number}")
_SPOTS = {
    "d": message_in("spot", "the stock"),
    "f": message_in("spot", "the foundation"),
    "w": message_in("spot", "the waste"),
}

# Translators: Dieppe and Dover are towns.
_GAMES = (
    message_in("game", "Dieppe"),
    message_in("game", "Dieppe Classic"),
    message_in("game", "Dover"),
    message_in("game", "Dover Classic"),
    message_in("game", "Dover Full"),
    message_in("game", "Dover Puzzle"),
    message_in("game", "Dover Strict"),
)

# Translators: A name standing alone, as a heading or a label.
HEADING = message_in("heading", "{Name}")
# Translators: A card's name standing alone, with no article.
CARD_LABEL = message_in("label", "{card:bare}")
# Translators: A card by its rank alone, where a sentence could also have its full name.
SHORT_CARD = message_in("card", "{card:short}")
CARDS = plural("{count} card", "{count} cards")
MOVES = plural("{count} move", "{count} moves")
# Translators: A move that is yet to be made, as a noun.
A_DRAW = message_in("move", "a draw")
CARD_TO_SPOT = message_in("move", "{card} to {spot}")

_SPELT = (
    message_in("number of cards", "no"),
    message_in("number of cards", "one"),
    message_in("number of cards", "two"),
    message_in("number of cards", "three"),
    message_in("number of cards", "four"),
    message_in("number of cards", "five"),
    message_in("number of cards", "six"),
    message_in("number of cards", "seven"),
    message_in("number of cards", "eight"),
)
# Translators: Such as "a 7" or "three 7s".
_OF_A_RANK = plural_in("cards", "{rank:a}", "{number} {rank:plural}")


def rank(number: int) -> Fact:
    return _RANKS[number - 1]()


def suit(letter: str) -> Fact:
    return _SUITS[letter]()


def card(number: int, letter: str) -> Fact:
    return _CARD(rank=rank(number), suit=suit(letter))


def spot(notation: str) -> Fact:
    """`pile 4` for `4`, `the waste` for `w`, `waste 2` for `w2`."""
    if notation in _SPOTS:
        return _SPOTS[notation]()
    if notation.startswith("w"):
        return _NUMBERED_WASTE(number=notation[1:])
    return _PILE(number=notation)


def game(title: str) -> Fact:
    """House rules keep the name that their author gave them."""
    return next((known() for known in _GAMES if known.text == title), verbatim(title))


def spelt(count: int) -> Fact:
    """A number of cards of one rank, so from 0 to 8, as a word."""
    return _SPELT[count]()


def so_many(count: int, number: int) -> Fact:
    """`a 7`, or `three 7s`."""
    return _OF_A_RANK(count=count, number=spelt(count), rank=rank(number))
