"""A player that looks no further than the move in hand, and has habits that can be taken away.

It shares only the engine with the coach, and never looks at the stock. Each habit adds to a move's
score or takes from it, and the player makes the best move that leads somewhere new.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from manche import Move, Position
from manche.engine.board import parted
from manche.engine.cards import Card, Pile, builds_on
from manche.engine.finish import foundation_ranks
from manche.engine.legality import foundation_accepts
from manche.engine.moves import DRAW, FOUNDATION, PILE_INDEX, spot_indices

_MOST_IDLE = 25  # moves in a row, with the stock out, that send nothing up and play no waste card


class Table:
    def __init__(self, position: Position) -> None:
        self.position, spots = position, spot_indices(position.rules.piles, position.rules.wastes)
        self.piles = dict(zip(spots, (*position.tableau, *position.wastes), strict=True))
        self.showing = [pile[-1].rank for pile in position.tableau if pile]
        self.spaces = position.rules.piles - len(self.showing)
        self.waiting = [waste[-1].rank for waste in position.wastes if waste]

    @cached_property
    def counts(self) -> Counter[int]:
        return Counter(card.rank for pile in self.position.tableau for card in pile)

    def goes_up(self, card: Card) -> bool:
        return foundation_accepts(self.position.foundations, card)


class Option:
    """A move, as the player sees it."""

    def __init__(self, table: Table, move: Move) -> None:
        self.table, self.move, self.source = table, move, table.piles[move.source]
        self.left, cards = parted(self.source, move)
        self.card, self.rank = cards[0], cards[0].rank
        self.up, self.from_waste = move.target == FOUNDATION, move.source not in PILE_INDEX
        self.target: Pile = table.piles.get(move.target, ())
        self.to_space = not (self.up or self.target)
        self.shifts = not (self.up or self.from_waste)
        self.index = move.place - 1 if move.place else len(self.left)
        self.under, self.over = self.left[: self.index], self.left[self.index :]
        # Whether it leaves a card one rank higher.
        self.splits = self.shifts and self.index > 0 and builds_on(self.card, self.under[-1])

    @property
    def frees(self) -> bool:
        """Whether it uncovers a card that can go up."""
        return self.shifts and bool(self.left) and self.table.goes_up(self.left[-1])


class Habit(NamedTuple):
    name: str
    score: Callable[[Option], float]


def _lowest_foundation(position: Position) -> int:
    return min(foundation_ranks(position).values())[0]


def _instinct(option: Option) -> float:
    """With no habits it sends cards up, plays from the waste, and otherwise draws."""
    position = option.table.position
    if option.shifts and position.rules.has_foundations:
        return 0 if option.frees and not position.stock else -1 - 2 * option.splits
    if option.shifts:
        return 0
    if position.rules.move_runs and position.stock:  # the easier game gets a more timid player
        if option.to_space:
            return 0.8 * (option.rank == position.rules.ranks)
        if option.up and not (option.from_waste or option.rank <= _lowest_foundation(position) + 2):
            return 0
    return 3 if option.up else 1


def _choices(position: Position, habits: Sequence[Habit], rng: random.Random) -> Iterator[Move]:
    table, scored = Table(position), []
    spare = [spot for spot in PILE_INDEX if table.piles.get(spot) == ()][1:]
    for move in position.legal_moves():
        if move is DRAW:
            scored.append((0.25, move))
        elif move.target in spare:
            continue
        elif (option := Option(table, move)).left or option.from_waste or not option.to_space:
            score = _instinct(option) + sum([habit.score(option) for habit in habits])
            scored.append((score + rng.random() / 5, move))
    scored.sort(key=lambda pair: -pair[0])
    return (move for _, move in scored)


def wins(
    position: Position, habits: Sequence[Habit], seed: int, most_moves: int, undo: bool
) -> bool:
    steps = plays(position, habits, seed, most_moves, undo)
    return any(reached.status == "won" for _, reached in steps)


def plays(
    position: Position, habits: Sequence[Habit], seed: int, most_moves: int, undo: bool = False
) -> Iterator[tuple[Move, Position]]:
    """Each move, and where it leads. With `undo`, it steps back from a dead end to try another."""
    rng, seen, idle = random.Random(seed), {position}, 0
    path = [(position, _choices(position, habits, rng))]
    while path and len(seen) <= most_moves and idle < _MOST_IDLE:
        position, choices = path[-1]
        for move in choices:
            reached = position.play(move)
            if reached not in seen:
                break
        else:
            path = path[:-1] if undo else []
            continue
        yield move, reached
        seen.add(reached)
        shifted = move.source in PILE_INDEX and move.target in PILE_INDEX
        idle = idle + 1 if shifted and position.rules.has_foundations and not position.stock else 0
        path.append((reached, _choices(reached, habits, rng)))
