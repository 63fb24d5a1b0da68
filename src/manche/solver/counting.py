"""Losses that counting proves, with no search and a reason that a player can check.

Without foundations no card leaves the table, so the number of each rank is fixed. Where spaces
are not refilled, a card moves only onto the next higher rank. So a card whose next higher rank
was not dealt, an *anchor*, never moves, and must end at the bottom of its pile.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations

from manche.engine.cards import RANK_UNDER, Pile
from manche.engine.naming import Lying, Reason, about, stacks
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.kings import stuck_kings
from manche.words import Fact, all_of, names, sentences, verdicts


def rules_obstacle(rules: Rules) -> Fact | None:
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
        shortage = verdicts.TOO_FEW_PILES(needed=runs, count=usable)
        return _needing_piles(position, counts, heads, shortage)
    if rules.spaces == "any":
        return None
    return _held_by_anchors(position, counts) or _too_few_piles(position, counts, heads)


def heads_needed(counts: Counter[int]) -> dict[int, int]:
    """By rank: a card that the rank above cannot cover must start a run of its own."""
    spare = {rank: counts[rank] - counts[RANK_UNDER[rank]] for rank in sorted(counts)}
    return {rank: count for rank, count in spare.items() if count > 0}


def _not_whole_runs(rules: Rules, cards: int) -> Fact | None:
    if cards % rules.ranks == 0:
        return None
    return verdicts.TOO_FEW_CARDS(count=cards, length=rules.ranks, top=names.rank(rules.ranks))


def _uneven(rules: Rules, counts: Counter[int]) -> Fact | None:
    scarce = min(range(1, rules.ranks + 1), key=lambda rank: counts[rank])
    runs = counts.total() // rules.ranks
    if counts[scarce] == runs:
        return None
    return verdicts.SCARCE_RANK(count=runs, rank=names.rank(scarce), held=counts[scarce])


def _held_by_anchors(position: Position, counts: Counter[int]) -> Reason | None:
    for spot, pile in enumerate(position.tableau, 1):
        places = [index for index, card in enumerate(pile) if not counts[RANK_UNDER[card.rank]]]
        if len(places) < 2 and (position.rules.move_buried or not any(places)):
            continue
        first, *others = (Lying(pile[index], str(spot), index) for index in places)
        where = names.spot(first.spot)
        if others:
            return about(verdicts.TWO_ANCHORS(card=first, other=others[0], pile=where))
        return about(verdicts.ANCHOR(card=first, pile=where))
    return None


def possible_heads(rules: Rules, pile: Pile, counts: Counter[int]) -> set[int]:
    """The ranks that could end at the bottom of the pile."""
    if not rules.move_buried:
        return {pile[0].rank}  # when the bottom card leaves, the pile is gone
    ranks = {card.rank for card in pile}
    if anchors := {rank for rank in ranks if not counts[RANK_UNDER[rank]]}:
        return anchors
    # A pile only ever gains the rank below one that it holds.
    for rank in range(max(ranks), 0, -1):
        if RANK_UNDER[rank] in ranks and counts[rank]:
            ranks.add(rank)
    return ranks


def _too_few_piles(
    position: Position, counts: Counter[int], heads: dict[int, int]
) -> Reason | None:
    possible = {
        spot: possible_heads(position.rules, pile, counts)
        for spot, pile in enumerate(position.tableau, 1)
        if pile
    }
    for size in range(1, len(heads) + 1):
        for ranks in combinations(heads, size):
            able = [spot for spot, options in possible.items() if not options.isdisjoint(ranks)]
            if len(able) < sum(heads[rank] for rank in ranks):
                shortage = _shortage(able, ranks)
                return _needing_piles(position, counts, {r: heads[r] for r in ranks}, shortage)
    return None


def _shortage(able: list[int], ranks: tuple[int, ...]) -> Fact:
    piles, count, rank = all_of(able), len(able), names.rank(ranks[0])
    if not able:
        return verdicts.NO_PILE_FOR(rank=rank) if len(ranks) == 1 else verdicts.NO_PILE_FOR_ANY()
    if len(ranks) == 1:
        return verdicts.FEW_PILES_FOR(piles=piles, count=count, rank=rank)
    return verdicts.FEW_PILES_FOR_ANY(piles=piles, count=count)


def _needing_piles(
    position: Position, counts: Counter[int], heads: Mapping[int, int], shortage: Fact
) -> Reason:
    """It marks every card of those ranks, as any of them may be the one left over."""
    named = (card for pile in stacks(position).values() for card in pile if card.rank in heads)
    return about(sentences(must_start_piles(counts, heads), shortage), *named)


def must_start_piles(counts: Counter[int], heads: Mapping[int, int]) -> Fact:
    rank, count = min(heads), sum(heads.values())
    if len(heads) == 1 and (held := counts[base := RANK_UNDER[rank]]):
        bases = verdicts.BASES(number=names.spelt(held), rank=names.rank(base), count=held)
        cards, spare = names.so_many(counts[rank], rank), names.spelt(count)
        return verdicts.OUTNUMBERED(cards=cards, bases=bases, spare=spare, count=count)
    cards = all_of(names.so_many(heads[rank], rank) for rank in sorted(heads, reverse=True))
    return verdicts.WITHOUT_BASES(cards=cards, count=count)
