"""Positions for tests, and a search that prunes nothing."""

import random
from collections import deque

from manche import GAMES, MancheError, Position, Rules, deal
from manche.engine.cards import read_card
from manche.engine.position import after


def sketch(game, tableau, wastes=(), stock="", foundations=""):
    """An unchecked position that shows only the cards that matter. `|` parts the piles."""
    rules = GAMES.get(game, game)

    def cards(text):
        return tuple(map(read_card, text.split()))

    def piles(texts, count):
        return tuple(map(cards, texts)) + ((),) * (count - len(texts))

    return Position(
        rules,
        piles(tableau.split("|"), rules.piles),
        piles(wastes, rules.wastes),
        cards(stock),
        tuple(sorted(cards(foundations), key=str)),
    )


def small_rules(rng, **fixed):
    """Random playable rules, small enough to exhaust, in which every field varies."""
    while True:
        goal = fixed.get("goal") or rng.choice(["foundations"] * 2 + ["runs", "king-to-ace"])
        built = goal == "foundations"
        decks = fixed.get("decks") or rng.choice([1, 2])
        fields = {
            "decks": decks,
            "ranks": rng.randint(2, 4 if decks == 2 else 6),
            "piles": rng.randint(2, 3 if built else 5),
            "pile_depth": rng.randint(1, 13 if built else 4),
            "wastes": rng.randint(0, 3) if built else 0,
            "move_runs": rng.random() < 0.5,
            "move_buried": not built and rng.random() < 0.6,
            "spaces": rng.choice(["any", "waste", "none"]),
            "goal": goal,
            "opening_draw": built and rng.random() < 0.3,
            "deal_to_foundations": built and rng.random() < 0.3,
        }
        try:
            return Rules(**fields | fixed)
        except MancheError:
            continue


def wander(position, rng, steps):
    """The positions of a random game, the first included."""
    path = [position]
    while len(path) <= steps and (moves := path[-1].legal_moves()):
        path.append(path[-1].play(rng.choice(moves)))
    return path


def small_position(seed, **fixed):
    rng = random.Random(seed)
    start = deal(small_rules(rng, **fixed), rng.randint(1, 10**6))
    return wander(start, rng, rng.randint(0, 30 if start.rules.has_foundations else 3))[-1]


def _key(position):
    if position.rules.has_foundations:
        return tuple(sorted(position.tableau)), position.wastes, len(position.stock)
    return tuple(sorted(tuple(card.rank for card in pile) for pile in position.tableau))


def exhaust(position, limit=3000, shortest=False):
    """The length of a win, False if there is none, or None if `limit` positions do not tell.

    A position that is already won gives True.
    """
    if position.status == "won":
        return True
    seen, pending = {_key(position)}, deque([(position, 0)])
    while pending:
        current, depth = pending.popleft() if shortest else pending.pop()
        for move in reversed(current.legal_moves()):
            reached = after(current, move)
            if (key := _key(reached)) not in seen:
                if reached.status == "won":
                    return depth + 1
                seen.add(key)
                pending.append((reached, depth + 1))
        if len(seen) > limit:
            return None
    return False
