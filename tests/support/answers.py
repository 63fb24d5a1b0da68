"""What the solver and the coach say of a fixed set of positions, to compare builds and hosts.

It imports nothing that Pyodide lacks.
"""

from manche import GAMES, Record, Rules, chance, deal, hint, solve
from manche.coach.mistakes import assess
from manche.engine.moves import DRAW
from manche.engine.position import replay
from manche.solver.batch import verdicts

SMALL = Rules(name="small", decks=1, ranks=7, piles=3)
THIRTYSIX = Rules(name="thirtysix", decks=1, piles=6, pile_depth=6)


def answers(deals):
    found = [verdicts(GAMES["dover-puzzle"], range(1100, 1200), 60)]
    for rules in (*GAMES.values(), THIRTYSIX):
        for number in range(1, deals + 1):
            position = deal(rules, number)
            solution = solve(position, nodes=100_000)
            found.append([solution.verdict, solution.nodes, *map(str, solution.moves)])
            for _ in range(8 if position.stock else 1):
                if advice := hint(position):
                    found.append([advice.reason, *map(str, advice.moves)])
                    position = replay(position, advice.moves)
    for game in ("dieppe", "dover-classic"):
        position = deal(game, 3)
        for _ in range(12):
            position = position.play("d")
        found.append(chance(position))
    late = replay(deal(SMALL, 3), [DRAW] * 4)
    fair = assess(Record(late, None, (DRAW,) * 10))
    found.append([*fair.chances, fair.luck, fair.accuracy, *map(repr, fair.mistakes)])
    return found
