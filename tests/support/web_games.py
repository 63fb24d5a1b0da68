"""Games for the browser's tests, found with the engine and the solver."""

import random
from functools import cache

import manche
from manche.engine.cards import Card
from manche.engine.deadend import is_dead_end
from manche.records.record import Record, write_record

NODES = 300_000


def winning_line(position):
    solution = manche.solve(position, nodes=NODES)
    assert solution.verdict == "winnable"
    return list(solution.moves)


def _winnable_deals(game):
    for number in range(1, 200):
        if (found := manche.solve(manche.deal(game, number), nodes=NODES)).verdict == "winnable":
            yield number, list(found.moves)


@cache
def winnable_deal(game):
    """The first deal that the solver wins, and its moves."""
    return next(_winnable_deals(game))


@cache
def thrown_away(game):
    """A winnable deal, and moves that end it, found by keeping few moves open."""
    for number, _ in _winnable_deals(game):
        rng, positions, moves = random.Random(number), [manche.deal(game, number)], []
        while len(moves) < 30:
            fresh = {m: positions[-1].play(m) for m in positions[-1].legal_moves()}
            open_moves = [
                (len(reached.legal_moves()) + rng.random(), move)
                for move, reached in fresh.items()
                if reached not in positions
            ]
            if not open_moves:
                break
            moves.append(min(open_moves)[1])
            positions.append(fresh[moves[-1]])
        if _is_over(positions[-1]):
            return number, moves[: next(n for n, p in enumerate(positions) if _is_over(p))]
    raise AssertionError(f"no way was found to lose {game}")


def _is_over(position):
    return position.status == "lost" or is_dead_end(position)


def keys_for(position, line):
    """The keys that make each move of a game of Dover."""
    keys = []
    for move in line:
        climb = len(position.cards_at(move.source)) - move.place if move.place else 0
        keys.append([move.source, *["ArrowUp"] * climb, move.target])
        position = position.play(move)
    return keys


def record_text(game, number, moves=()):
    return write_record(Record(manche.deal(game, number), number, tuple(moves)))


def tall_layout(rules, height):
    """A record whose first pile has `height` cards, with the other areas in use too."""
    pack = [str(Card(rank, suit)) for rank in range(1, rules.ranks + 1) for suit in "CDHS"]
    pack *= rules.decks
    random.Random(height).shuffle(pack)

    def take(count):
        return [pack.pop() for _ in range(min(count, len(pack)))]

    dealt = min(len(pack), rules.piles * rules.pile_depth)
    share = 3 if rules.wastes else -(-(dealt - height) // (rules.piles - 1))
    pack = pack if rules.wastes else pack[:dealt]
    layout = {
        "tableau": [take(height), *(take(share) for _ in range(rules.piles - 1))],
        "wastes": [take(8) for _ in range(rules.wastes)],
        "stock": pack,
        "foundations": [],
    }
    return write_record(Record(manche.Position.from_dict(rules, layout)))
