"""Losses that counting proves, with no search and a reason that a player can check.

Without foundations no card leaves the table, so the number of each rank is fixed. Where spaces
are not refilled, a card moves only onto the next higher rank. So a card whose next higher rank
was not dealt, an *anchor*, never moves, and must end at the bottom of its pile.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from manche.engine.cards import Pile, a_rank, rank_name
from manche.engine.naming import Lying, Reason, about, listed, stacks
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.kings import stuck_kings

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def rules_obstacle(rules: Rules) -> str | None:
    """Why no deal at all can be won, if counting shows it."""
    if rules.goal != "king-to-ace":
        return None
    return _not_whole_runs(rules, min(rules.pack_size, rules.piles * rules.pile_depth))


def obstacle(position: Position) -> Reason | None:
    """Why the position cannot be won, if counting shows it."""
    rules, tableau = position.rules, position.tableau
    if rules.has_foundations:
        return stuck_kings(position)
    counts = Counter(card.rank for pile in tableau for card in pile)
    if rules.goal == "king-to-ace" and (
        reason := _not_whole_runs(rules, counts.total()) or _uneven(rules, counts)
    ):
        return Reason(reason)
    heads = heads_needed(counts)
    usable = sum(bool(pile) or rules.spaces == "any" for pile in tableau)
    if (runs := sum(heads.values())) > usable:
        shortage = (
            f"That takes {runs} piles, and there {'are' if usable > 1 else 'is'} only {usable}"
        )
        return _needing_piles(position, counts, heads, shortage)
    if rules.spaces == "any":
        return None
    return _held_by_anchors(position, counts) or _too_few_piles(position, counts, heads)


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


def _held_by_anchors(position: Position, counts: Counter[int]) -> Reason | None:
    for spot, pile in enumerate(position.tableau, 1):
        places = [index for index, card in enumerate(pile) if not counts[card.rank + 1]]
        if len(places) < 2 and (position.rules.move_buried or not any(places)):
            continue
        first, *others = (Lying(pile[index], str(spot), index) for index in places)
        if not others:
            text = f"{first} has no card to move onto, so the cards under it in pile {spot}"
            return about(f"{text} can never be put in order", first)
        text = f"{first} and {others[0]} share pile {spot}, and neither has a card to move onto"
        return about(text, first, others[0])
    return None


def _possible_heads(rules: Rules, pile: Pile, counts: Counter[int]) -> set[int]:
    """The ranks that could end at the bottom of the pile."""
    if not rules.move_buried:
        return {pile[0].rank}  # when the bottom card leaves, the pile is gone
    ranks = {card.rank for card in pile}
    if anchors := {rank for rank in ranks if not counts[rank + 1]}:
        return anchors
    # A pile only ever gains the rank below one that it holds.
    for rank in range(max(ranks), 0, -1):
        if rank + 1 in ranks and counts[rank]:
            ranks.add(rank)
    return ranks


def _too_few_piles(
    position: Position, counts: Counter[int], heads: dict[int, int]
) -> Reason | None:
    possible = {
        spot: _possible_heads(position.rules, pile, counts)
        for spot, pile in enumerate(position.tableau, 1)
        if pile
    }
    for size in range(1, len(heads) + 1):
        for ranks in combinations(heads, size):
            able = [spot for spot, options in possible.items() if not options.isdisjoint(ranks)]
            if len(able) < sum(heads[rank] for rank in ranks):
                piles = f"Only pile{'s' * (len(able) > 1)} {listed(able)}" if able else "No pile"
                what = a_rank(ranks[0]) if size == 1 else "one of them"
                shortage = f"{piles} can ever have {what} at the bottom"
                return _needing_piles(position, counts, {r: heads[r] for r in ranks}, shortage)
    return None


def _needing_piles(
    position: Position, counts: Counter[int], heads: Mapping[int, int], shortage: str
) -> Reason:
    """It marks every card of those ranks, as any of them may be the one left over."""
    if len(heads) == 1 and counts[(rank := min(heads)) + 1]:
        spare = "one of them" if heads[rank] == 1 else f"{_NUMBERS[heads[rank]]} of them"
        cause = (
            f"There are {_so_many(counts[rank], rank)} and only "
            f"{_NUMBERS[counts[rank + 1]]} {rank_name(rank + 1)}{'s' * (counts[rank + 1] > 1)} "
            f"for them to lie on, so {spare} must start a pile"
        )
    else:
        cards = listed(_so_many(heads[rank], rank) for rank in sorted(heads, reverse=True))
        cause = f"{cards} will be left with no card to lie on, so each must start a pile"
    named = (card for pile in stacks(position).values() for card in pile if card.rank in heads)
    return about(f"{cause}. {shortage}", *named)


def _so_many(count: int, rank: int) -> str:
    return a_rank(rank) if count == 1 else f"{_NUMBERS[count]} {rank_name(rank)}s"
