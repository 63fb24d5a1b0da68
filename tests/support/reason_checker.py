"""Reads a reason clause by clause, and checks each against the position and the line.

It shares only the engine with the coach. A card is known by its spot and index before the move.
"""

import re
from collections import namedtuple
from itertools import pairwise

from manche.words import english

RANKS = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13} | {str(n): n for n in range(2, 11)}
MENTION = re.compile(
    r"\b[Tt]he (Ace|Jack|Queen|King|\d+)\b(?! unseen)(?: of (clubs|diamonds|hearts|spades))?"
    r"|(?:(?<=[Mm]ove )|(?<=[Pp]lay ))(\d+) cards"
)
SHORTHANDS = {
    "CARDS": r"((?:<\d+>(?:'s run)?(?:, | and (?=<))?)*<\d+>(?:'s run)?)",
    "CARD": r"(<\d+>)",
    "SPOT": r"(pile \d+|the waste|waste \d)",
    "RANK": r"an? (\w+)",
    "NUMBER": r"(\d+)",
}
# `under` is what the cards land on, and `left` what stays behind.
Event = namedtuple("Event", "source target cards under left")
CLAUSES = []


def clause(pattern, teaches=True):
    """One that does not teach says only what anyone can see of the move."""
    pattern = re.sub("|".join(SHORTHANDS), lambda word: SHORTHANDS[word[0]], pattern)
    return lambda check: CLAUSES.append((re.compile(pattern), check, teaches))


class Reading:
    def __init__(self, position, moves, played=None):
        self.position, self.rules = position, position.rules
        wastes = ["w"] if self.rules.wastes == 1 else ["w1", "w2", "w3"][: self.rules.wastes]
        self.piles, self.wastes = [str(n + 1) for n in range(self.rules.piles)], wastes
        self.start = {
            spot: [(spot, index) for index in range(len(position.cards_at(spot)))]
            for spot in self.piles + wastes
        }
        self.events, self.end = self.replay(moves)
        self.first = self.events[0] if self.events else None
        self.played = played and (self.replay([played])[0] or ["d"])[0]
        self.subject, self.it, self.comer = [], self.first and self.first.cards[-1], None

    def replay(self, moves):
        table, events = {spot: list(cards) for spot, cards in self.start.items()}, []
        for move in moves:
            if str(move) == "d":
                break
            pile = table[move.source]
            at = move.place - 1 if move.place else len(pile) - move.count
            cards = [pile.pop(at) for _ in range(move.count)]
            target = table.get(move.target, [])
            events.append(Event(move.source, move.target, cards, list(target), list(pile)))
            target += cards
        return events, table

    def face(self, card):
        return self.position.cards_at(card[0])[card[1]]

    def rank(self, card):
        return self.face(card).rank

    def everything(self):
        return [card for cards in self.start.values() for card in cards]

    def tops(self, spots):
        return [self.start[spot][-1] for spot in spots if self.start[spot]]

    def accepts(self, face):
        tops = self.position.foundations
        return self.rules.has_foundations and (face.rank == 1 or (face.rank - 1, face.suit) in tops)

    def goes_up(self, card):
        return any(e.target == "f" and e.cards == [card] for e in self.events)

    def landing(self, card, base):
        """The event that lays the card there, which is remembered as the `comer`."""
        found = (e for e in self.events if e.cards[0] == card and e.under[-1:] == [base])
        self.comer = next(found, None)
        return self.comer

    def bares(self, spot, index):
        """Whether the cards that the sentence moves are all those from that index up."""
        moved = {c for e in self.events if e.cards[0] in self.subject for c in e.cards}
        return min(self.subject) == (spot, index) and moved >= set(self.start[spot][index:])

    def is_run(self, cards):
        return all(self.rank(a) == self.rank(b) + 1 for a, b in pairwise(cards))

    def under(self, card, other):
        return card[0] == other[0] and card[1] < other[1]

    def unseen(self, rank):
        return sum(card.rank == rank for card in self.position.stock)

    def legal(self, card):
        return [m.target for m in self.position.legal_moves() if m.source == card[0]]

    def has_space(self):
        return self.rules.spaces != "none" and not all(self.position.tableau)

    def may_draw(self):
        """To draw with no word of it, no card can go up."""
        return not any(move.target == "f" for move in self.position.legal_moves())


def check(fact, marks, position, moves):
    """Fails unless all of it is true. Returns the patterns of the clauses that teach."""
    text = english(fact)
    reading, marks, named = Reading(position, moves), list(marks), []

    def number(mention):
        rank, suit, count = mention.groups()
        cards = [marks.pop(0) for _ in range(int(count or 1))]
        face = reading.face(cards[0])
        assert count or (face.rank == RANKS[rank] and face.name.endswith(suit or "")), text
        named.extend(cards)
        return "".join(f"<{n}>" for n in range(len(named) - len(cards), len(named)))

    def value(group):
        if group and "<" in group:
            cards = [named[int(n)] for n in re.findall(r"<(\d+)>", group)]
            return cards[0] if re.fullmatch(r"<\d+>", group) else cards
        spot = re.fullmatch(r"pile (\d+)|the waste|waste (\d)", group or "")
        return (spot[1] or f"w{spot[2] or ''}") if spot else group

    rest, taught = MENTION.sub(number, text), []
    assert not marks, f"Cards are marked that are not named: {text}"
    while rest:
        found = ((m, c, teaches) for p, c, teaches in CLAUSES if (m := p.match(rest)))
        match, holds, teaches = max(found, key=lambda f: f[0].end(), default=(None,) * 3)
        assert match, f"Cannot read {rest!r} in {text!r}"
        assert holds(reading, *map(value, match.groups())), f"False: {match[0]!r} in {text!r}"
        taught += [match.re.pattern] * teaches
        rest = rest[match.end() :]
        rest = rest.removeprefix(". ")
    return taught


def as_list(cards):
    return cards if isinstance(cards, list) else [cards]


# What is moved.


@clause("(?:Move|Play) CARDS", teaches=False)
def _(r, cards):
    r.subject = as_list(cards)
    return r.first.cards[0] in r.subject and {spot for spot, _ in r.subject} == {r.first.source}


@clause("Put CARD up(?: and move CARDS)?", teaches=False)
def _(r, card, others):
    r.subject = [card, *as_list(others or [])]
    return r.first.cards == [card] and r.first.target == "f"


@clause("Give the space to CARD", teaches=False)
def _(r, card):
    r.subject = [card]
    return r.first.cards == [card] and not r.first.under


@clause("Bring CARD out on top", teaches=False)
def _(r, card):
    return r.first.cards == [card] and card != r.start[card[0]][-1]


clause("Lay CARD in this run first", False)(lambda r, c: r.first.cards[-1] == c and r.first.under)


@clause(" to uncover CARD", teaches=False)
def _(r, card):
    r.it = card
    return r.bares(card[0], card[1] + 1)


# What the line goes on to do.

clause(" to free CARD(?: for its foundation)?")(
    lambda r, c: r.bares(c[0], c[1] + 1) and r.goes_up(c)
)


@clause(" to make a space for CARD(?: from SPOT)?")
def _(r, card, source):
    found = (e for e in r.events if e.target == r.first.source and not e.under)
    r.comer = next(found)
    return r.bares(r.first.source, 0) and r.comer.cards[0] == card and source in (None, card[0])


clause("Pile NUMBER is a space too, but CARD needs that one")(
    lambda r, spot, card: (
        not r.start[spot] and next(e for e in r.events if e.target == spot).cards[0] == card
    )
)
clause("The space in SPOT then stays free")(
    lambda r, spot: not r.start[spot] and all(e.target != spot for e in r.events)
)


@clause(", so that CARD(?: from SPOT)? can (?:go on it|follow it there)")
def _(r, card, source):
    return r.landing(card, r.it) and source in (None, card[0])


@clause("That (frees|helps to free) CARD")
def _(r, how, card):
    left = r.comer.left
    return r.goes_up(card) and (left[-1] == card if how == "frees" else card in left[:-1])


@clause("That (empties|helps to empty) SPOT")
def _(r, how, spot):
    later = r.events[r.events.index(r.comer) :]
    emptied = any(e.source == spot and not e.left for e in later)
    return r.comer.source == spot and emptied and (how == "empties") == (not r.comer.left)


@clause(" to leave SPOT empty, as a space takes any card( from a waste)?")
def _(r, spot, only):
    return r.bares(spot, 0) and not r.end[spot] and r.rules.spaces == ("waste" if only else "any")


@clause(", so that CARDS can follow")
def _(r, cards):
    chain = [r.face(card) for card in [*r.first.cards, *as_list(cards)]]
    in_suit = all((a.rank + 1, a.suit) == b for a, b in pairwise(chain))
    return in_suit and all(map(r.goes_up, as_list(cards)))


@clause("Build CARD on CARD, and save the space for CARD under it")
def _(r, card, base, lower):
    then = r.events[1]
    saved = r.has_space() and then.cards == [lower] and not then.under and then.target != "f"
    return r.landing(card, base) is r.first and r.first.left[-1] == lower and saved


@clause(" to reach CARD under it, which will have a place too")
def _(r, card):
    return r.first.left[-1] == card and any(card in e.cards for e in r.events)


@clause("Nothing is in the way now, so the last NUMBER cards all go up")
def _(r, count):
    return int(count) == len(r.everything()) and all(map(r.goes_up, r.everything()))


clause("That is the last card, and it wins the game")(
    lambda r: r.everything() == r.first.cards and r.first.target == "f" and not r.position.stock
)
clause("That leaves every pile in order, and wins the game")(
    lambda r: len(r.events) == 1 and all(map(r.is_run, r.end.values()))
)

# What the position gains.


@clause(" to (unblock|dig towards) CARD, as low cards go up first")
def _(r, how, card):
    above = r.start[card[0]][card[1] + 1 :]
    bared = r.bares(card[0], card[1] + 1)
    blocked = any(r.rank(other) > r.rank(card) for other in above)
    return r.under(card, min(r.subject)) and blocked and bared == (how == "unblock")


clause(", which is ready to go up")(lambda r: r.accepts(r.face(r.it)))
clause(", ready for CARD in SPOT")(lambda r, c, s: c[0] == s and r.rank(c) + 1 == r.rank(r.it))


@clause("(?:,| as) a place for RANK, with NUMBER still unseen")
def _(r, rank, count):
    return RANKS[rank] + 1 == r.rank(r.it) and r.unseen(RANKS[rank]) == int(count) > 0


@clause(" to leave SPOT in order, with no card in it blocked")
def _(r, spot):
    return r.is_run(r.start[spot][: min(r.subject)[1]]) and not r.is_run(r.start[spot])


clause(" to leave only CARD in SPOT, which is nearly a space")(
    lambda r, card, spot: card == (spot, 0) and r.bares(spot, 1) and r.rules.spaces != "none"
)
clause(" to gather the cards into fewer runs")(lambda r: r.bares(r.first.source, 0))
clause(", as it blocks CARD(?: in SPOT)?")(
    lambda r, c, s: r.under(c, r.it) and r.rank(c) < r.rank(r.it) and s in (None, c[0])
)
clause(" while it has a place", teaches=False)(lambda r: True)
clause(", which can lie on no other card")(lambda r: r.rank(r.it) == r.rules.ranks)


@clause(" before the next draw buries it")
def _(r):
    return len(r.position.play("d").cards_at(r.it[0])) > r.it[1] + 1


clause(", and it makes a place for RANK")(
    lambda r, rank: RANKS[rank] + 1 == r.rank(r.it) and r.unseen(RANKS[rank])
)
clause(" at once, as nothing can be built on it")(lambda r: r.rank(r.it) == 1)


@clause(r": no (\w+) needs it to lie on, as they can all go up")
def _(r, rank):
    left = [*map(r.face, r.everything()), *r.position.stock]
    return RANKS[rank] + 1 == r.rank(r.it) and all(card.rank >= RANKS[rank] for card in left)


@clause(", as CARD in SPOT can take RANK instead")
def _(r, card, spot, rank):
    return card == r.start[spot][-1] != r.it and r.rank(card) == r.rank(r.it) == RANKS[rank] + 1


@clause(" to open the way for CARD in SPOT")
def _(r, card, spot):
    return card[0] == spot and r.face(card) == (r.rank(r.it) + 1, r.face(r.it).suit)


@clause(r" to be ready for RANK of (\w+), with NUMBER still unseen")
def _(r, rank, suit, count):
    face = (RANKS[rank], suit[0].upper())
    return face == (r.rank(r.it) + 1, r.face(r.it).suit) and r.position.stock.count(face) == int(
        count
    )


clause(" to complete its foundation")(lambda r: r.rank(r.it) == r.rules.ranks)

# Without foundations.

clause("Taking CARDS away leaves SPOT in order")(
    lambda r, cards, spot: (
        as_list(cards) == r.first.cards[:1]
        and r.is_run(r.first.left)
        and not r.is_run(r.start[spot])
    )
)


@clause(r"(?:With no (\w+) dealt, )?CARD can never move, so CARD has to come out from under it")
def _(r, missing, anchor, card):
    above = r.rank(anchor) + 1
    dealt = any(r.rank(other) == above for other in r.everything())
    named = RANKS[missing] == above if missing else above > r.rules.ranks
    return named and not dealt and r.rules.spaces != "any" and r.under(card, anchor)


@clause("Take CARD out, and CARD and CARD close up in order")
def _(r, card, under, over):
    return r.start[card[0]][card[1] - 1 : card[1] + 2] == [under, card, over] and r.is_run(
        [under, over]
    )


clause("No run will start in SPOT, so CARD needs a place in another")(
    lambda r, spot, card: card[0] == spot and not r.end[spot]
)
clause(r"Pile NUMBER will start with CARD, and that run has no place for CARD")(
    lambda r, spot, head, card: (
        r.end[spot][0] == head and r.rank(card) not in map(r.rank, r.end[spot])
    )
)
clause("The run in SPOT needs RANK, and CARD can stay there for good")(
    lambda r, spot, rank, card: (
        RANKS[rank] == r.rank(card) and [e.target for e in r.events if card in e.cards] == [spot]
    )
)
clause("Park CARD here, out of the way, until its own run is ready for it")(
    lambda r, card: sum(card in e.cards for e in r.events) > 1
)

# Draws.


@clause("Draw, but keep CARD (down|back)", teaches=False)
def _(r, card, where):
    r.it = card
    return (
        "f" in r.legal(card)
        and card == r.start[card[0]][-1]
        and (where == "back") == (card[0] in r.wastes)
    )


@clause(", as CARD in SPOT needs RANK to lie on")
def _(r, card, spot, rank):
    settled = spot in r.piles and card[1] and r.rank((spot, card[1] - 1)) == RANKS[rank]
    fits = r.rank(card) + 1 == RANKS[rank] == r.rank(r.it)
    return card[0] == spot and fits and not (settled or r.accepts(r.face(card)))


@clause(", and save its foundation for (?:CARD in SPOT|its unseen twin)")
def _(r, twin, spot):
    face = r.face(r.it)
    one_place = r.position.foundations.count((face.rank - 1, face.suit)) == 1
    return one_place and (
        twin != r.it and r.face(twin) == face if twin else face in r.position.stock
    )


clause("Draw, though CARD could go up. It is a close choice", False)(lambda r, c: "f" in r.legal(c))
clause("Draw, as CARD can just as well go up later")(
    lambda r, card: card[0] in r.piles and "f" in r.legal(card)
)


@clause("Draw, as playing CARD would bury CARD in SPOT deeper")
def _(r, card, low, spot):
    return r.may_draw() and low[0] == spot and spot in r.legal(card) and r.rank(low) < r.rank(card)


clause("Draw, and keep CARD clear, as CARD would have to come off it again")(
    lambda r, base, card: r.may_draw() and base == r.start[base[0]][-1] and base[0] in r.legal(card)
)
clause("Draw, with a space ready for whatever comes")(lambda r: r.may_draw() and r.has_space())
clause(r"Draw, and save the space\. A card as high as CARD can wait")(
    lambda r, c: (
        r.may_draw() and r.has_space() and c in r.tops(r.wastes) and r.rank(c) + 4 > r.rules.ranks
    )
)
clause("Draw, and save the space for a card that needs it more than CARD")(
    lambda r, card: r.may_draw() and r.has_space() and card in r.tops(r.wastes)
)
clause("Nothing takes CARD, so draw")(
    lambda r, card: r.may_draw() and r.tops(r.wastes) == [card] and not r.legal(card)
)
clause("No waste card can be played, so draw")(
    lambda r: r.may_draw() and not any(map(r.legal, r.tops(r.wastes)))
)
clause("Draw", teaches=False)(lambda r: r.may_draw() and not r.events)


def places(r):
    bases = [r.rank(top) for top in r.tops(r.piles)]
    return sum(card.rank + 1 in bases or r.accepts(card) for card in r.position.stock)


clause(r"There is a place for (\d+|none) of the NUMBER unseen cards")(
    lambda r, count, of: (str(places(r) or "none"), len(r.position.stock)) == (count, int(of))
)
clause("There is (a|no) place for the last unseen card")(
    lambda r, a: (places(r), len(r.position.stock)) == (a == "a", 1)
)
