"""Players with one bad habit each. They follow the hints, but for the moves that tempt them."""

import random
from collections.abc import Callable

from careless import gain

from manche import Move, Position, Record, Rules, deal
from manche.coach.hints import hint_moves
from manche.engine.cards import is_run
from manche.engine.moves import DRAW

MOST_MOVES = 600
# Whether a move tempts the player away from the hint's.
Tempts = Callable[[Position, Move, Move], bool]


def draws(position: Position, move: Move, hint: Move) -> bool:
    """Draws with moves left to make."""
    return move == DRAW


def puts_up(position: Position, move: Move, hint: Move) -> bool:
    """Puts up every card as soon as it can."""
    return move.target == "f"


def fills(position: Position, move: Move, hint: Move) -> bool:
    """Fills a space at once, with any card."""
    return move != DRAW and gain(position, move) in ("to space", "waste to space")


def takes_a_place(position: Position, move: Move, hint: Move) -> bool:
    """Gives a place to the wrong one of two cards."""
    return move.target == hint.target and _builds(position, move)


def buries(position: Position, move: Move, hint: Move) -> bool:
    """Builds on the card that should move next."""
    return move.target == hint.source and _builds(position, move)


def covers(position: Position, move: Move, hint: Move) -> bool:
    """Builds on a pile that is out of order."""
    return not is_run(position.cards_at(move.target)) and not empties(position, move, hint)


def empties(position: Position, move: Move, hint: Move) -> bool:
    """Moves the bottom card of a pile, though an empty pile never comes back."""
    return move.place == 1 or len(position.cards_at(move.source)) == move.count


def _builds(position: Position, move: Move) -> bool:
    """In a way that cannot simply be taken back."""
    return move != DRAW and gain(position, move) in ("waste", "uncovers", "empties")


_BUILDING: dict[str, tuple[Tempts, float]] = {
    "early-draw": (draws, 0.5),
    "early-foundation": (puts_up, 1),
    "wasted-space": (fills, 1),
    "taken-place": (takes_a_place, 1),
    "buried-card": (buries, 1),
}
# By game and kind: the habit, and how often the player gives in to it. In Dover, nearly every move
# that loses is of one kind.
HABITS = {
    "dieppe": _BUILDING,
    "dover": {"lost-pile": (empties, 0.6)},
    "dover-classic": _BUILDING,
    "dover-puzzle": {"buried-card": (covers, 0.3)},
    "six-piles": _BUILDING,
}
# In Dieppe the hints make up for a mild habit. With fewer piles, or single moves, they cannot.
SIX_PILES = Rules(name="six-piles", piles=6)


def planted_game(rules: Rules, number: int, kind: str) -> Record:
    """With the kind `none`, it is the coach's own game. No habit repeats a position."""
    tempts, often = HABITS[rules.name][kind] if kind != "none" else (draws, 0)
    rng, start = random.Random(number), deal(rules, number)
    position, moves, seen = start, list[Move](), {start}
    line: tuple[Move, ...] = ()
    while len(moves) < MOST_MOVES and (line := line or hint_moves(position)):
        move, line = line[0], line[1:]
        others = (each for each in position.legal_moves() if each != move)
        tempting = [each for each in others if tempts(position, each, move)]
        tempting = [each for each in tempting if position.play(each) not in seen]
        if tempting and rng.random() < often:
            move, line = rng.choice(tempting), ()
        moves.append(move)
        seen.add(position := position.play(move))
    return Record(start, number, tuple(moves))
