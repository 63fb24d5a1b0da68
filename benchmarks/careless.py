"""Careless players of several kinds. They know the rules, and share no code with the coach."""

import random
from collections.abc import Callable, Iterator
from itertools import count

from manche import Move, Position, Rules, deal, safe_moves, solve
from manche.engine.cards import builds_on
from manche.records.record import Record

MOST_MOVES_A_TURN = 40
# How much a player likes a move. It draws when it likes none above 0.
Taste = Callable[[Position, Move, random.Random], float]


def gain(position: Position, move: Move) -> str | None:
    """What a move plainly does, if it is more than a shuffle between equal places."""
    if move.target == "f":
        return "up"
    source, onto_a_card = position.cards_at(move.source), position.cards_at(move.target)
    if move.source.startswith("w"):
        return "waste" if onto_a_card else "waste to space"
    place = move.place - 1 if move.place else len(source) - move.count
    if len(source) == move.count:
        return "empties" if onto_a_card else None
    if place and builds_on(source[place], source[place - 1]):
        return None
    return "uncovers" if onto_a_card else "to space"


def greedy(position: Position, move: Move, rng: random.Random) -> float:
    """Sends up all it can, and then makes any move that gains, filling spaces at once."""
    kind = gain(position, move)
    return 0 if kind is None else rng.random() + (kind == "up")


def hasty(position: Position, move: Move, rng: random.Random) -> float:
    """Overlooks a third of its moves."""
    return 0 if rng.random() < 1 / 3 else greedy(position, move, rng)


def waste_first(position: Position, move: Move, rng: random.Random) -> float:
    """Clears the waste at any price, and seldom looks at the rest."""
    kind = gain(position, move) or ""
    if kind.startswith("waste") or kind == "up":
        return 1 + rng.random()
    return rng.random() - 0.5 if kind else 0


def thrifty(position: Position, move: Move, rng: random.Random) -> float:
    """Builds tidily, and while there is a stock keeps its spaces for high cards."""
    kind = gain(position, move)
    if kind in ("to space", "waste to space"):
        high = position.cards_moved(move)[0].rank > position.rules.ranks - 4
        return rng.random() if high or not position.stock else 0
    return {None: 0, "waste": 2, "uncovers": 3, "empties": 4, "up": 5}[kind] * (5 + rng.random())


def erratic(position: Position, move: Move, rng: random.Random) -> float:
    """Mostly greedy, with a pointless move now and then."""
    return 2 if rng.random() < 0.02 else rng.random() * greedy(position, move, rng)


KINDS: tuple[Taste, ...] = (greedy, hasty, waste_first, thrifty, erratic)


def careless_game(rules: Rules, number: int, taste: Taste) -> Record:
    """The deal's number picks whether the player has automatic play."""
    rng, automatic = random.Random(number), number % 3
    start = position = deal(rules, number)
    moves: list[Move] = []
    idle = 0
    while legal := position.legal_moves():
        # With nothing to draw, everyone looks harder before giving up.
        liking = taste if position.stock or not rules.wastes else greedy
        draw = [move for move in legal if move.source == "d"]
        liked = {move: liking(position, move, rng) for move in legal if move.source != "d"}
        best = max(liked, key=liked.__getitem__, default=None)
        if best and liked[best] > 0 and (idle < MOST_MOVES_A_TURN or best.target == "f"):
            move, idle = best, 0 if best.target == "f" else idle + 1
        elif draw:
            move, idle = draw[0], 0
        elif not rules.wastes and idle < MOST_MOVES_A_TURN:
            move, idle = rng.choice(legal), idle + 1  # with nothing to draw, it tries anything
        else:
            break
        moves.append(move)
        position = position.play(move)
        for move in safe_moves(position) if automatic else ():
            moves.append(move)
            position = position.play(move)
    return Record(start, number, tuple(moves))


def careless_games(rules: Rules, first_deal: int) -> Iterator[Record]:
    """Each kind of player in turn. One deal in seven is kept if the game is not really lost."""
    for number in count(first_deal):
        game = careless_game(rules, number, KINDS[number % len(KINDS)])
        if number % 7 == 0 or solve(game.positions()[-1], nodes=1_000_000).verdict != "winnable":
            yield game
