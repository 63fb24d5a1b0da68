"""The cards that "How to play" lays out, chosen to suit the rules."""

from manche.engine.cards import RANK_ON, Card
from manche.engine.rules import Rules
from manche.web.fields import Json
from manche.words import names, page, say


def pictures(rules: Rules) -> Json:
    """`move` takes the `lifted` cards of one pile onto another. `goal` is a won table."""
    return {"move": _move(rules), "goal": _goal(rules)}


def _move(rules: Rules) -> Json:
    high, top = min(rules.ranks, 7), rules.ranks
    mover, cover = Card(RANK_ON[high], "H"), Card(top, "D")
    if rules.move_buried:
        source, lifted, caption = [Card(2, "S"), mover, cover], [1], page.BUILDS_BURIED
    elif rules.move_runs and high > 2:
        source, lifted, caption = [cover, mover, Card(high - 2, "S")], [1, 2], page.BUILDS_WITH_RUN
    else:
        source, lifted, caption = [cover, mover], [1], page.BUILDS
    return {
        "source": [str(card) for card in source],
        "lifted": lifted,
        "target": [str(Card(max(top - 3, 1), "S")), str(Card(high, "C"))],
        "caption": say(caption(low=names.rank(mover.rank), high=names.rank(high))),
    }


def _goal(rules: Rules) -> Json:
    top = rules.ranks
    if rules.has_foundations:
        piles = [[str(Card(top, suit))] for suit in "SHCD"]
        return {"piles": piles, "caption": say(page.SUITS_BUILT(top=names.rank(top)))}
    if rules.goal == "runs":
        spans = [(top, 3), (max(top - 5, 2), 4), (min(top, 4), 2), (max(top - 2, 2), 3)]
        caption = page.PILES_IN_RUNS()
    else:
        spans, caption = [(top, top)] * 4, page.WHOLE_RUNS(top=names.rank(top))
    piles = [
        [str(Card(rank, "SHCD"[(rank + pile) % 4])) for rank in range(first, 0, -1)[:length]]
        for pile, (first, length) in enumerate(spans)
    ]
    return {"piles": piles, "caption": say(caption)}
