"""Proving a state lost by counting, in a game without foundations. See `solver.counting`."""

from manche.kernel.cards import KING, has, only
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import RANK_CODES, SPACES_ANY, Pile, Search, State
from manche.kernel.moves import FIRST_WASTE

_EVERY_RANK = 0x3FFE
_DOOMED = -1


@inlined
def _next_subset(subset: int, whole: int) -> int:
    """Counts down through the subsets of `whole`, to the empty one."""
    return (subset - 1) & whole


@inlined
def _one_rank_down(ranks: int) -> int:
    return ranks >> 1


@compiled
def take_census(search: Search) -> None:
    rules, opening, census = search.rules, search.opening, search.census
    needed = census.heads_needed
    for rank in range(RANK_CODES):
        needed[rank] = 0
    for index in range(0 if rules.foundations else opening.first_in_stock):
        needed[opening.cards[index]] += 1
    census.present = census.head_ranks = 0
    for rank in range(1, KING + 1):
        if needed[rank]:
            census.present |= only(rank)
        needed[rank] = max(0, needed[rank] - needed[rank + 1])
        if needed[rank]:
            census.head_ranks |= only(rank)
    ranks = census.head_ranks
    while ranks:
        runs = 0
        for rank in range(1, KING + 1):
            runs += needed[rank] * has(ranks, rank)
        census.runs_needed[ranks] = runs
        ranks = _next_subset(ranks, census.head_ranks)
    baseless = census.present & ~_one_rank_down(census.present)
    census.anchors = 0 if rules.spaces == SPACES_ANY else baseless


@compiled
def possible_heads(search: Search, pile: Pile, under: Pile) -> int:
    """The ranks that could end at the bottom of this pile, or -1 if it can never be a run."""
    rules, census = search.rules, search.census
    if rules.spaces == SPACES_ANY:
        return _EVERY_RANK
    if pile.height == 0:
        return 0
    if under.heads == _DOOMED:
        return _DOOMED
    if has(census.anchors, pile.card) and (
        under.cards & census.anchors or (under.height and not rules.move_buried)
    ):
        return _DOOMED
    if pile.cards & census.anchors:
        return pile.cards & census.anchors
    if not rules.move_buried:
        return under.heads if under.height else only(pile.card)
    heads = pile.cards
    for _ in range(KING - 1):
        heads |= _one_rank_down(heads) & census.present
    return heads


@compiled
def is_doomed(search: Search, state: State, among: int) -> bool:
    """Whether some set of the ranks `among` must start more runs than there are piles for."""
    assert among & ~search.census.head_ranks == 0
    heads = search.scratch.heads
    for slot in range(FIRST_WASTE):
        heads[slot] = search.piles[state.slots[slot]].heads if slot < search.rules.piles else 0
        if heads[slot] == _DOOMED:
            return True
    ranks = among
    while ranks:
        able = 0
        for slot in range(FIRST_WASTE):
            able += heads[slot] & ranks != 0
        if able < search.census.runs_needed[ranks]:
            return True
        ranks = _next_subset(ranks, among)
    return False
