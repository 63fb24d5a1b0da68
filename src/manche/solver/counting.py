"""Losses that counting proves, with no search and a reason that a player can check.

Without foundations no card leaves the table, so the number of each rank is fixed. Where spaces
are not refilled, a card moves only onto the next higher rank. So a card whose next higher rank
was not dealt, an *anchor*, never moves, and must end at the bottom of its pile.
"""

from collections import Counter
from itertools import combinations

from manche.engine.cards import Card, Pile, a_rank, rank_name
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.kings import stuck_kings


def rules_obstacle(rules: Rules) -> str | None:
    """Why no deal at all can be won, if counting shows it."""
    if rules.goal != "king-to-ace":
        return None
    return _not_whole_runs(rules, min(rules.pack_size, rules.piles * rules.pile_depth))


def obstacle(position: Position) -> str | None:
    """Why the position cannot be won, if counting shows it."""
    rules, tableau = position.rules, position.tableau
    if rules.has_foundations:
        return stuck_kings(position)
    counts = Counter(card.rank for pile in tableau for card in pile)
    if rules.goal == "king-to-ace" and (
        reason := _not_whole_runs(rules, counts.total()) or _uneven(rules, counts)
    ):
        return reason
    heads = heads_needed(counts)
    usable = [pile for pile in tableau if pile or rules.spaces == "any"]
    if sum(heads.values()) > len(usable):
        return (
            f"These ranks need {sum(heads.values())} runs, and there are only {len(usable)} piles"
        )
    if rules.spaces == "any":
        return None
    possible = (_possible_heads(rules, pile, counts) for pile in usable)
    return _held_by_anchors(position, counts) or _too_few_piles(list(possible), heads)


def heads_needed(counts: Counter[int]) -> dict[int, int]:
    """By rank: a card that the rank above cannot cover must start a run of its own."""
    return {r: counts[r] - counts[r + 1] for r in sorted(counts) if counts[r] > counts[r + 1]}


def _not_whole_runs(rules: Rules, cards: int) -> str | None:
    if cards % rules.ranks == 0:
        return None
    return (
        f"There are too few cards: {cards} cannot make whole runs of {rules.ranks}, "
        f"{rank_name(rules.ranks)} down to Ace"
    )


def _uneven(rules: Rules, counts: Counter[int]) -> str | None:
    scarce = min(range(1, rules.ranks + 1), key=lambda rank: counts[rank])
    runs = counts.total() // rules.ranks
    if counts[scarce] == runs:
        return None
    return f"Each of {runs} runs needs {a_rank(scarce)}, and the table has {counts[scarce]}"


def _held_by_anchors(position: Position, counts: Counter[int]) -> str | None:
    for number, pile in enumerate(position.tableau, 1):
        anchors = _anchors(pile, counts)
        if len(anchors) > 1:
            return (
                f"The {anchors[0].name} and the {anchors[1].name} share pile {number}, "
                "and neither has a card to move onto"
            )
        if anchors and anchors[0] != pile[0] and not position.rules.move_buried:
            return f"The {anchors[0].name} has no card to move onto, and it blocks pile {number}"
    return None


def _anchors(pile: Pile, counts: Counter[int]) -> list[Card]:
    return [card for card in pile if not counts[card.rank + 1]]


def _possible_heads(rules: Rules, pile: Pile, counts: Counter[int]) -> set[int]:
    """The ranks that could end at the bottom of the pile."""
    if not rules.move_buried:
        return {pile[0].rank}  # when the bottom card leaves, the pile is gone
    if anchors := _anchors(pile, counts):
        return {anchors[0].rank}
    # A pile only ever gains the rank below one that it holds.
    ranks = {card.rank for card in pile}
    for rank in range(max(ranks), 0, -1):
        if rank + 1 in ranks and counts[rank]:
            ranks.add(rank)
    return ranks


def _too_few_piles(possible: list[set[int]], heads: dict[int, int]) -> str | None:
    for size in range(1, len(heads) + 1):
        for ranks in combinations(heads, size):
            needed = sum(heads[rank] for rank in ranks)
            able = sum(not options.isdisjoint(ranks) for options in possible)
            if able < needed:
                starts = " or ".join(map(a_rank, ranks))
                runs = "A run" if needed == 1 else f"{needed} runs"
                piles = f"only {able} pile{'s' * (able > 1)}" if able else "no pile"
                return f"{runs} must start with {starts}, and {piles} ever could"
    return None
