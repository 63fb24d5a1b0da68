"""Parts of a game without foundations: the same table, with its low cards lifted out.

Any win of the whole is a win of each part, so a part that is lost proves the whole lost, in a far
smaller search. docs/solver.md has the proof.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from manche.engine.cards import RANK_ON
from manche.engine.position import Position
from manche.solver.counting import heads_needed
from manche.words import Fact, all_of, names, verdicts


class Part(NamedTuple):
    position: Position
    spare_piles: int  # how many must be left empty, for the runs that the lifted cards start

    @property
    def why_lost(self) -> Fact:
        tableau, rules = self.position.tableau, self.position.rules
        ranks = sorted({card.rank for pile in tableau for card in pile}, reverse=True)
        items = []
        for _, numbered in groupby(enumerate(ranks), key=sum):  # stretches with no gap
            stretch = [names.rank(rank) for _, rank in numbered]
            if len(stretch) > 3:
                items.append(verdicts.RANKS_DOWN_TO(high=stretch[0], low=stretch[-1]))
            else:
                items += [verdicts.WHOLE_RANK(rank=rank) for rank in stretch]
        if self.spare_piles:
            return verdicts.PART_CRAMPED(ranks=all_of(items), count=rules.piles - self.spare_piles)
        return verdicts.PART_LOST(ranks=all_of(items))


def parts(position: Position) -> Iterator[Part]:
    """Ever larger. Each keeps one more rank from the top of every unbroken stretch of ranks."""
    counts = Counter(card.rank for pile in position.tableau for card in pile)
    rules, heads = replace(position.rules, goal="runs"), heads_needed(counts)
    kept = counts.keys() - {RANK_ON[rank] for rank in counts}
    while (kept := kept | {RANK_ON[rank] for rank in kept} & counts.keys()) != counts.keys():
        tableau = tuple(tuple(c for c in pile if c.rank in kept) for pile in position.tableau)
        spare_piles = sum(runs for rank, runs in heads.items() if rank not in kept)
        yield Part(replace(position, rules=rules, tableau=tableau), spare_piles)
