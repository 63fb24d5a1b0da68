"""The cards that "How to play" lays out, chosen to suit the rules."""

from manche.engine.cards import RANK_ON, Card, a_rank, rank_name
from manche.engine.rules import Rules
from manche.web.fields import Json


def pictures(rules: Rules) -> Json:
    """`move` takes the `lifted` cards of one pile onto another. `goal` is a won table."""
    return {"move": _move(rules), "goal": _goal(rules)}


def _move(rules: Rules) -> Json:
    high, top = min(rules.ranks, 7), rules.ranks
    mover, cover = Card(RANK_ON[high], "H"), Card(top, "D")
    caption = f"{a_rank(RANK_ON[high])} goes on {a_rank(high)} of any suit"
    if rules.move_buried:
        source, lifted = [Card(2, "S"), mover, cover], [1]
        caption += ", even from under other cards"
    elif rules.move_runs and high > 2:
        source, lifted = [cover, mover, Card(high - 2, "S")], [1, 2]
        caption += ", and takes its run along"
    else:
        source, lifted = [cover, mover], [1]
    return {
        "source": [str(card) for card in source],
        "lifted": lifted,
        "target": [str(Card(max(top - 3, 1), "S")), str(Card(high, "C"))],
        "caption": f"{caption[0].upper()}{caption[1:]}.",
    }


def _goal(rules: Rules) -> Json:
    top = rules.ranks
    if rules.has_foundations:
        piles = [[str(Card(top, suit))] for suit in "SHCD"]
        return {"piles": piles, "caption": f"Every suit built up from Ace to {rank_name(top)}."}
    if rules.goal == "runs":
        spans = [(top, 3), (max(top - 5, 2), 4), (min(top, 4), 2), (max(top - 2, 2), 3)]
        caption = "Every pile a run, going down."
    else:
        spans, caption = [(top, top)] * 4, f"Whole runs, from {rank_name(top)} down to Ace."
    piles = [
        [str(Card(rank, "SHCD"[(rank + pile) % 4])) for rank in range(first, 0, -1)[:length]]
        for pile, (first, length) in enumerate(spans)
    ]
    return {"piles": piles, "caption": caption}
