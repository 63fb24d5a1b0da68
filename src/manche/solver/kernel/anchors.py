"""Counting that dooms a state of a game without foundations. `solver.counting` has the proofs."""

from manche.solver.kernel.jit import compiled
from manche.solver.kernel.layout import FIRST_WASTE, SPACES_ANY, Array, Record

_EVERY_RANK = 0x3FFE


@compiled
def count_ranks(job: Record) -> None:
    """Notes which ranks are in play, which can never move, and which must start runs."""
    needed = job.heads_needed
    for rank in range(16):
        needed[rank] = 0
    for slot in range(FIRST_WASTE):
        place = 0
        while job.opening[slot, place]:
            needed[job.opening[slot, place] & 15] += 1
            place += 1
    job.present = job.head_ranks = 0
    for rank in range(1, 14):
        if needed[rank]:
            job.present |= 1 << rank
        needed[rank] = max(0, needed[rank] - needed[rank + 1])
        if needed[rank]:
            job.head_ranks |= 1 << rank
    ranks = job.head_ranks
    while ranks:
        job.runs_needed[ranks] = 0
        for rank in range(1, 14):
            job.runs_needed[ranks] += needed[rank] * (ranks >> rank & 1)
        ranks = (ranks - 1) & job.head_ranks
    job.anchors = 0 if job.spaces == SPACES_ANY else job.present & ~(job.present >> 1)


@compiled
def possible_heads(job: Record, pile: Record, under: Record) -> int:
    """The ranks that could end at the bottom of this pile, or -1 if it can never be a run."""
    if job.spaces == SPACES_ANY:
        return _EVERY_RANK
    if pile.height == 0:
        return 0
    if under.heads < 0:
        return -1
    anchors: int = pile.cards & job.anchors
    if job.anchors >> pile.card & 1 and (
        under.cards & job.anchors or (under.height and not job.move_buried)
    ):
        return -1
    if anchors:
        return anchors
    if not job.move_buried:
        return int(under.heads) if under.height else 1 << int(pile.card)
    heads: int = pile.cards
    for _ in range(12):
        heads |= heads >> 1 & job.present
    return heads


@compiled
def is_doomed(job: Record, piles: Array, state: Record, among: int) -> bool:
    """Whether some set of the ranks `among` must start more runs than there are piles for."""
    heads = job.takers
    for slot in range(FIRST_WASTE):
        heads[slot] = piles[state.slots[slot]].heads if slot < job.piles else 0
        if heads[slot] < 0:
            return True
    ranks = among
    while ranks:
        able = 0
        for slot in range(FIRST_WASTE):
            able += heads[slot] & ranks != 0
        if able < job.runs_needed[ranks]:
            return True
        ranks = (ranks - 1) & among
    return False
