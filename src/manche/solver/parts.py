"""Parts of a game without foundations: the same table, with its low cards lifted out.

Any win of the whole is a win of each part, so a part that is lost proves the whole lost, in a far
smaller search. docs/solver.md has the proof.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from manche.engine.cards import rank_name
from manche.engine.naming import listed
from manche.engine.position import Position
from manche.solver.counting import heads_needed


class Part(NamedTuple):
    position: Position
    spare_piles: int  # how many must be left empty, for the runs that the lifted cards start

    @property
    def why_lost(self) -> str:
        tableau, rules = self.position.tableau, self.position.rules
        ranks = sorted({card.rank for pile in tableau for card in pile}, reverse=True)
        names = []
        for _, numbered in groupby(enumerate(ranks), key=sum):  # stretches with no gap
            stretch = [f"{rank_name(rank)}s" for _, rank in numbered]
            names += [f"{stretch[0]} down to {stretch[-1]}"] if len(stretch) > 3 else stretch
        piles = rules.piles - self.spare_piles
        where = f" in the {piles} pile{'s' * (piles > 1)} left for them" if self.spare_piles else ""
        return (
            f"The {listed(names)} cannot be put in order{where}, "
            "even with all the other cards out of the way"
        )


def parts(position: Position) -> Iterator[Part]:
    """Ever larger. Each keeps one more rank from the top of every unbroken stretch of ranks."""
    counts = Counter(card.rank for pile in position.tableau for card in pile)
    rules, heads = replace(position.rules, goal="runs"), heads_needed(counts)
    kept = {rank for rank in counts if rank + 1 not in counts}
    while (kept := kept | {rank - 1 for rank in kept if rank - 1 in counts}) != counts.keys():
        tableau = tuple(tuple(c for c in pile if c.rank in kept) for pile in position.tableau)
        spare_piles = sum(runs for rank, runs in heads.items() if rank not in kept)
        yield Part(replace(position, rules=rules, tableau=tableau), spare_piles)
