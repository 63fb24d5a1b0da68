"""Which moves were wasted: those that brought a win no nearer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import inf

from manche.coach.chance import arrangement
from manche.engine.cards import builds_on
from manche.engine.moves import DRAW, FOUNDATION, PILE_INDEX, WASTE_INDEX, Move
from manche.engine.position import Position, after
from manche.solver.budget import Budget, Cancelled
from manche.solver.shortest import shorten
from manche.solver.solve import search

_NODES = 100_000  # for a short win from each position
_MOST_BETWEEN = 1  # good moves inside one detour
_A_HABIT = 15  # hasty draws. The hints make about two a game, and seldom ten


@dataclass(frozen=True, slots=True)
class Detour:
    """Moves `first` to `last`, from 1, which between them wasted so many."""

    first: int
    last: int
    wasted: int


def wasted_moves(
    positions: Sequence[Position], moves: Sequence[Move], winnable: int, cancelled: Cancelled
) -> Sequence[int | None]:
    """How many moves each one wasted, or None if no move there was of any use.

    The first `winnable` positions are known to be so.
    """
    if positions[0].rules.has_foundations:
        return _idle(positions, moves)
    lengths = _win_lengths(positions[:winnable], cancelled)
    on_the_way = [max(0, 1 + later - sooner) for sooner, later in pairwise(lengths)]
    return [*on_the_way, *_not_tidying(positions[len(on_the_way) :])]


def detours(wasted: Sequence[int | None]) -> tuple[Detour, ...]:
    """Longest first."""
    found: list[Detour] = []
    for move, count in enumerate(wasted, 1):
        if count and found and move - found[-1].last <= _MOST_BETWEEN + 1:
            found[-1] = Detour(found[-1].first, move, found[-1].wasted + count)
        elif count:
            found.append(Detour(move, move, count))
    return tuple(sorted(found, key=lambda detour: -detour.wasted))


def _idle(positions: Sequence[Position], moves: Sequence[Move]) -> list[int]:
    """With foundations: moves that go round in a circle, or uncover a card and leave it unused."""
    wasted = [0] * len(moves)
    first_met: dict[object, int] = {}
    for index, position in enumerate(positions):
        since = first_met.setdefault(arrangement(position), index)
        wasted[since:index] = [1] * (index - since)
        while len(first_met) > 1 and next(reversed(first_met.values())) > since:
            first_met.popitem()
    next_use: dict[str, Move] = {}  # of each pile, before the draw
    for index in reversed(range(len(moves))):
        position, move = positions[index], moves[index]
        if move == DRAW:
            next_use.clear()
        elif wasted[index] or _is_idle(position, move, next_use.get(move.source)):
            wasted[index] = 1
        else:
            next_use[move.source] = next_use[move.target] = move
    return wasted


def _is_idle(position: Position, move: Move, next_use: Move | None) -> bool:
    if move.source not in PILE_INDEX or move.target == FOUNDATION:
        return False
    left = position.cards_at(move.source)[: -move.count]
    if not (left and builds_on(position.cards_moved(move)[0], left[-1])):
        return False
    # A card that is laid on the uncovered one could have gone where this did, but for a space.
    return not next_use or (next_use.source != move.source and bool(position.cards_at(move.target)))


def _win_lengths(positions: Sequence[Position], cancelled: Cancelled) -> list[int]:
    """The shortest win known from each position. The player's own moves are among those tried."""
    known: dict[object, int] = {}
    for position in positions:
        if arrangement(position) in known:
            continue
        budget = Budget(nodes=_NODES, cancelled=cancelled)
        if (found := search(position, budget, polish=False)).verdict != "winnable":
            continue
        win = shorten(position, found.moves, budget)[0] if found.moves else ()
        for made, reached in enumerate(accumulate(win, after, initial=position)):
            known[arrangement(reached)] = min(
                known.get(arrangement(reached), len(win)), len(win) - made
            )
    lengths: list[int] = []
    for key in map(arrangement, reversed(positions)):
        if lengths and lengths[-1] < known.get(key, inf):
            known[key] = lengths[-1] + 1
        if key in known:
            lengths.append(known[key])
    return lengths[::-1]


def _not_tidying(positions: Sequence[Position]) -> Iterator[int | None]:
    """With no win left to aim for, a move should leave fewer runs than ever, or else no more."""
    fewest = runs_in(positions[0])
    for position, reached in pairwise(positions):
        if (runs := runs_in(reached)) < fewest:
            fewest = runs
            yield 0
        else:
            options = (runs_in(after(position, move)) for move in position.legal_moves())
            least = min(options)
            yield 1 if least < fewest or runs > max(least, runs_in(position)) else None


def runs_in(position: Position) -> int:
    piles = position.tableau
    joins = sum(builds_on(card, base) for pile in piles for base, card in pairwise(pile))
    return sum(map(len, piles)) - joins


def hasty_draws(positions: Sequence[Position], moves: Sequence[Move]) -> int:
    """How many draws buried a card that could go up or on a pile, or 0 if that was no habit.

    Each may cost too little to measure. With several wastes, the hints too often leave such a card.
    """
    count = sum(
        any(
            each.source in WASTE_INDEX and (each.target == FOUNDATION or at.cards_at(each.target))
            for each in at.legal_moves()
        )
        for at, move in zip(positions, moves, strict=False)
        if move == DRAW and len(at.wastes) == 1
    )
    return count if count >= _A_HABIT else 0
