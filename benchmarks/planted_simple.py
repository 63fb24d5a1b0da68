"""A player of Dieppe who follows rules of thumb and looks no move ahead, with one bad habit."""

import sys
from pathlib import Path

from manche import Record, Rules, deal
from manche.engine.cards import RANK_ON

sys.path.append(str(Path(__file__).parents[1] / "tools"))
from habits import habits_for
from simple_player import Habit, Option, plays

_MOST_MOVES = 450
_URGE = 20  # it outweighs every rule


def _care(o: Option) -> float:
    """Beyond the tips, it uses its spaces, buries no card's suit, and keeps a base in need."""
    fills = 0.8 * (o.to_space and o.from_waste and o.rank >= 10)
    digs = 1.6 * (o.to_space and o.shifts and not o.splits)
    buries = any(card.rank < o.rank and card.suit == o.card.suit for card in o.target)
    needed = RANK_ON[o.rank] in o.table.waiting and o.table.showing.count(o.rank) == 1
    robs = o.up and not o.from_waste and o.rank > 2 and needed
    return fills + digs - 1.2 * buries - 5.5 * robs


def _draws(o: Option) -> float:
    """After every other card, it draws again without looking."""
    return -_URGE * (len(o.table.position.stock) % 2)


def _takes_first_place(o: Option) -> float:
    """Builds the first pile card that fits, from the left, before it thinks of the waste."""
    builds = o.shifts and o.left and o.target and not o.splits
    return _URGE * (20 - int(o.move.source)) if builds else 0


HABITS = {
    "early-draw": _draws,
    "early-foundation": lambda o: _URGE * o.up,
    "wasted-space": lambda o: _URGE * (o.to_space and not o.splits) * (1 + o.from_waste),
    "taken-place": _takes_first_place,
    "buried-card": lambda o: _URGE * (not o.splits and any(c.rank < o.rank for c in o.target)),
    "none": lambda o: 0,
}


def simple_game(rules: Rules, number: int, kind: str) -> Record:
    habits = [*habits_for(rules), Habit("care", _care), Habit(kind, HABITS[kind])]
    steps = plays(start := deal(rules, number), habits, number, _MOST_MOVES)
    return Record(start, number, tuple(move for move, _ in steps))
