"""Reads a mistake's story as it is shown, sentence by sentence, against the position and the line.

A card that is named must be one that is marked, the played one or the better one.
"""

# ruff: noqa: E501

import re
from collections import Counter
from itertools import product

from manche import hint, solve
from manche.coach.losses import cause_of_loss
from manche.coach.reasons import reasons
from support import reason_checker
from support.reason_checker import RANKS, Reading

CARD = r"[Tt]he (?:Ace|Jack|Queen|King|\d+)(?: of (?:clubs|diamonds|hearts|spades))?"
SPOT = r"(?:pile \d+|the waste|waste \d|the foundation)"
SHORTHANDS = {
    "CARD": f"({CARD}(?: in {SPOT})?)",
    "BARE": f"({CARD})",
    "SPOT": f"({SPOT})",
    "RANK": r"(Ace|Jack|Queen|King|\d+)",
    "NUMBER": r"(\d+)",
}
SPELT = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
SENTENCES = {}


def sentence(pattern):
    pattern = re.sub("|".join(SHORTHANDS), lambda word: SHORTHANDS[word[0]], pattern)
    return lambda holds: SENTENCES.update({re.compile(pattern + r"\.(?: |$)"): holds})


def notation(spot):
    plain = {"the waste": "w", "the foundation": "f"}
    return plain.get(spot) or spot.replace("pile ", "").replace("waste ", "w")


def check_story(text, marks, position, played, line):
    """Fails unless every sentence is true. Returns the patterns that it read."""
    r, read = Reading(position, line, played), []
    r.line, r.move, r.reached = line, played, position.play(played)
    known = {*marks, *(e.cards[0] for e in (r.first, r.played) if e not in (None, "d"))}

    def meanings(words):
        if not re.match(CARD, words or ""):
            return [notation(words) if re.fullmatch(SPOT, words or "") else words]
        name, _, spot = words[4:].partition(" in ")
        alike = [c for c in known if (r.face(c).name + " ").startswith(name + " ")]
        return [card for card in alike if not spot or card[0] == notation(spot)]

    # These two have checks of their own: a proof of the loss, and a hint's reason for one move.
    if "After that, " in text:
        proof = str(cause_of_loss(r.reached).fact)
        text = text.replace(f"After that, {proof[0].lower()}{proof[1:]}", "").replace("  ", " ")
    alone = reasons(position, line[:1])[0]
    text = text.replace("In the game, you", "You")
    if f". {alone.fact}" in text:
        reason_checker.check(alone.fact, alone.cards, position, line[:1])
        text = text.replace(f" {alone.fact}", "")
    rest = text.strip()
    while rest:
        found = [(m, holds) for p, holds in SENTENCES.items() if (m := p.match(rest))]
        assert found, f"Cannot read {rest!r} in {text!r}"
        match, holds = found[0]
        readings = product(*map(meanings, match.groups()))
        assert any(holds(r, *each) for each in readings), f"False: {match[0]!r} in {text!r}"
        read.append(match.re.pattern)
        rest = rest[match.end() :]
    return read


def moved(r, card):
    return r.played != "d" and r.played.cards[0] == card


def put_up(r, card):
    return moved(r, card) and r.played.target == "f"


def put_on(r, card, base):
    return moved(r, card) and r.played.under[-1:] == [base]


def filled(r, card):
    return moved(r, card) and r.played.target != "f" and not r.played.under


def does(event, card, base=None, up=None):
    """Whether it lays the card on that base, puts it up, or else gives it a space."""
    lands = event.under[-1:] == ([base] if base else []) and (event.target == "f") == bool(up)
    return event.cards[0] == card and lands


def when(r, tense):
    """What is needed now is the better move itself."""
    return r.events[1:] if "would" in tense else r.events[:1]


def buried(r, card):
    return r.played == "d" and card in r.tops(r.wastes[: len(r.position.stock)])


def unseen(r, base, rank, count):
    return RANKS[rank] + 1 == r.rank(base) and r.unseen(RANKS[rank]) == int(count) > 0


def could_start(pile, rank, r):
    """A pile gains only cards that are one lower than a card that it holds."""
    dealt, held = set(map(r.rank, r.everything())), set(map(r.rank, pile))
    fixed = {each for each in held if each + 1 not in dealt}
    if fixed or not r.rules.move_buried:
        return rank in (fixed if r.rules.move_buried else set(map(r.rank, pile[:1])))
    return any(top >= rank and dealt >= set(range(rank, top)) for top in held)


def lost_start(r, card, spot, rank):
    before, left = (could_start(pile, RANKS[rank], r) for pile in (r.start[spot], r.played.left))
    return moved(r, card) and card[0] == spot and before and not left


sentence(r"Move \d+ (?:(threw the win away)|cut your chance from over 99% to 40%)")(
    lambda r, lost: bool(lost) == (not r.position.stock)
)


@sentence(
    "Your move here, (?:a draw|BARE to SPOT), (?:threw the win away|cut your chance from over 99% to 40%)\\. Find a better move"
)
def _(r, card, spot):
    return moved(r, card) and r.played.target == spot if card else r.played == "d"


sentence("Yes, that is (?:(?:about as good as )?the coach's move|a winning move too)")(
    lambda r: True
)
sentence("You drew and buried BARE, which could (?:go on BARE|(go up)|take a space)")(
    lambda r, card, base, up: buried(r, card) and does(r.first, card, base, up)
)
sentence(
    "You drew and buried BARE, (which could still be played|though a place could be made for it)"
)(
    lambda r, card, how: (
        buried(r, card)
        and any(card in e.cards for e in r.events)
        and bool(r.legal(card)) == how.startswith("which")
    )
)
sentence("You drew while there was still work to do in the piles")(
    lambda r: r.played == "d" and r.events
)
sentence("You put BARE up(?:, and a card that is up is out of play)?")(put_up)
sentence("You put BARE up, but CARD (needed|would need) it to lie on")(
    lambda r, card, needy, tense: (
        put_up(r, card) and any(does(e, needy, card) for e in when(r, tense))
    )
)
sentence("You put BARE up, but CARD would need it in order to move off BARE")(
    lambda r, card, needy, base: (
        put_up(r, card)
        and any(does(e, needy, card) for e in r.events)
        and base == (needy[0], needy[1] - 1)
    )
)
sentence("You put BARE up, while CARD still needed an? RANK to lie on")(
    lambda r, card, needy, rank: (
        put_up(r, card)
        and r.rank(needy) + 1 == r.rank(card) == RANKS[rank]
        and not r.accepts(r.face(needy))
    )
)
sentence("You put BARE up, and so took the foundation from its twin in SPOT")(
    lambda r, card, spot: (
        put_up(r, card)
        and any(r.face(c) == r.face(card) and c != card and r.goes_up(c) for c in r.start[spot])
        and r.position.foundations.count((r.rank(card) - 1, r.face(card).suit)) == 1
    )
)
sentence("You put BARE up, and so gave away a place for an? RANK, with NUMBER still unseen")(
    lambda r, card, rank, count: put_up(r, card) and unseen(r, card, rank, count)
)
sentence("You used up (a|your only) space on BARE(?:, though it fitted on BARE)?")(
    lambda r, which, card, base: (
        filled(r, card)
        and (which == "a" or all(r.reached.tableau) or not r.played.left)
        and (not base or (base in r.tops(r.piles) and r.is_run([base, card])))
    )
)
sentence("You gave CARD (?:the|a) space that CARD (needed|would need)")(
    lambda r, card, needy, tense: filled(r, card) and any(does(e, needy) for e in when(r, tense))
)
sentence("You put BARE on BARE(?:, which then could take no other card)?")(put_on)
sentence("You put CARD on BARE, (?:the|a) place that CARD (needed|would need)")(
    lambda r, card, base, needy, tense: (
        put_on(r, card, base)
        and needy != card
        and any(does(e, needy, base) for e in when(r, tense))
    )
)
sentence("You put BARE on BARE, which (was ready to go up|would have to move)")(
    lambda r, card, base, need: (
        put_on(r, card, base)
        and ("f" in r.legal(base) if "up" in need else any(base in e.cards for e in r.events))
    )
)
sentence("You put BARE on BARE, and so buried BARE deeper")(
    lambda r, card, base, low: (
        put_on(r, card, base) and r.under(low, base) and r.rank(low) < r.rank(card)
    )
)
sentence("You put BARE on BARE, and so used up a place for an? RANK, with NUMBER still unseen")(
    lambda r, card, base, rank, count: put_on(r, card, base) and unseen(r, base, rank, count)
)
sentence("You moved BARE, the last card of SPOT")(
    lambda r, card, spot: moved(r, card) and card[0] == spot and not r.played.left
)
sentence("You moved the wrong RANK: without BARE, SPOT could not end with an? RANK at the bottom")(
    lambda r, rank, card, spot, _: (
        lost_start(r, card, spot, rank) and r.rank(card) == r.rank(r.first.cards[0]) == RANKS[rank]
    )
)
sentence("You took BARE from SPOT, which then could not end with an? RANK at the bottom")(
    lost_start
)
sentence(
    r"You took BARE from SPOT\. Without it to build down from, that pile could not end with "
    "an? RANK at the bottom"
)(lambda r, card, spot, rank: lost_start(r, card, spot, rank) and r.rank(card) > RANKS[rank])
sentence(
    "You moved BARE and emptied SPOT for good, so it could not end with an? RANK at the bottom"
)(lambda r, card, spot, rank: lost_start(r, card, spot, rank) and not r.played.left)


@sentence(
    r"There are (\w+) RANKs and only (\w+) RANKs? for them to lie on, so (\w+) must (?:each )?"
    "end up at the bottom of a pile"
)
def _(r, many, rank, few, base, spare):
    counts, said = Counter(map(r.rank, r.everything())), map(SPELT.index, (many, few, spare))
    truth = counts[RANKS[rank]], counts[RANKS[rank] + 1]
    return RANKS[base] == RANKS[rank] + 1 and (*said,) == (*truth, truth[0] - truth[1])


@sentence(
    r"(\w+) RANKs? will be left with no card to lie on, so (it|each) must end up at the "
    "bottom of a pile"
)
def _(r, many, rank, who):
    counts = Counter(map(r.rank, r.everything()))
    count = 1 if who == "it" else SPELT.index(many.lower())
    return counts[RANKS[rank]] - counts[RANKS[rank] + 1] == count


sentence("No other pile could be spared for that")(
    lambda r: solve(r.reached, nodes=10**5).verdict == "unwinnable"
)
sentence("Better: (?:a draw|CARD to SPOT)")(
    lambda r, card, spot: (
        (r.first.cards[0], r.first.target) == (card, spot) if card else not r.first
    )
)
sentence("That keeps BARE in play")(lambda r, card: put_up(r, card) and not r.goes_up(card))
sentence("That keeps BARE clear")(lambda r, base: r.played.under[-1] == base == r.end[base[0]][-1])
sentence("That keeps the space for a card that needs it more")(
    lambda r: r.has_space() and all(e.under or e.target == "f" for e in r.events)
)
sentence("That leaves BARE in SPOT")(
    lambda r, card, spot: card[0] == spot and card not in r.first.cards
)


@sentence("It (?:starts a win in NUMBER moves|wins at once)")
def _(r, count):
    position = r.position
    for move in r.line:
        position = position.play(move)
    return position.status == "won" and len(r.line) == int(count or 1)


sentence("Then CARD can (?:go on BARE|(go up)|take a space)")(
    lambda r, card, base, up: does(r.events[1], card, base, up)
)
sentence(
    "Its point lies NUMBER moves further on, where CARD (?:goes on BARE|(goes up)|takes a space)"
)(lambda r, count, card, base, up: does(r.events[int(count)], card, base, up))


@sentence(
    r"(?:In all, that|That) line (plays|puts) NUMBER (?:waste cards|cards up)(?: before it draws)?(?:\. After your move, the coach finds only NUMBER)?"
)
def _(r, what, count, other):
    def done(moves):
        return sum(m.source in r.wastes if what == "plays" else m.target == "f" for m in moves)

    left = 0 if r.played == "d" else done([r.move, *hint(r.reached).moves])
    return done(r.line) == int(count) > left == int(other or 0)
