"""How true reviews are, and how long they take, on the games of careless players.

    python benchmarks/reviews.py dieppe --games 50

The truth is plain games of hints, counted as won or lost, on shuffles that no review uses.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from math import sqrt
from statistics import fmean, median, stdev

from careless import careless_games

from manche import GAMES, Position, Record, chance, solve
from manche.coach.chance import Forecaster
from manche.coach.hints import OPEN_NODES, follow_hints
from manche.coach.mistakes import Mistake, assemble, confirm
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.coach.sketch import sketch
from manche.engine.moves import DRAW
from manche.solver.weighing import roll_out

FIRST_DEAL = 7_100_001
GAMES_A_TRUTH, MOST_GAMES = 100, 400  # more are played while it is unclear which move is better
SUSPECTS_A_GAME = 4  # the likeliest, whether or not the review had time for them
Figures = defaultdict[str, list[float]]


@cache
def wins(drawing: Position, shuffle: int) -> bool:
    unseen = sorted(drawing.stock)
    random.Random(f"truth {shuffle}").shuffle(unseen)
    return is_won(roll_out(replace(drawing, stock=tuple(unseen)))[0])


@cache
def is_won(ending: Position) -> bool:
    return solve(ending, nodes=OPEN_NODES).verdict == "winnable"


def true_chance(position: Position) -> float:
    drawing = Forecaster().before_the_draw(position)
    return fmean(wins(drawing, shuffle) for shuffle in range(GAMES_A_TRUTH))


def true_cost(position: Position, record: Record, mistake: Mistake) -> float:
    """Each move is made, and then the hints are asked afresh."""
    better, played = (
        position if move == DRAW else Forecaster().before_the_draw(position.play(move))
        for move in (mistake.better, record.moves[mistake.move - 1])
    )
    for games in range(GAMES_A_TRUTH, MOST_GAMES + 1, GAMES_A_TRUTH):
        gaps = [wins(better, shuffle) - wins(played, shuffle) for shuffle in range(games)]
        if abs(fmean(gaps)) > 2 * stdev(gaps) / sqrt(games):
            break
    return fmean(gaps)


def measure(record: Record, figures: Figures) -> None:
    positions, began = record.positions(), time.process_time()
    first, trials = sketch(record), []
    figures["graph"].append(time.process_time() - began)
    while suspect := (found := assemble(first, trials)).pending:
        trials.append(confirm(suspect))
    figures["graph and mistakes"].append(time.process_time() - began)
    prove(record, kept := retry_from(record, found))
    figures["whole review"].append(time.process_time() - began)
    figures["luck"].append(found.luck)
    listed = {mistake.move for mistake in found.mistakes}
    for number, (before, reached) in enumerate(pairwise(found.chances), 1):
        if record.moves[number - 1] != DRAW and number not in listed and reached is not None:
            figures["fall"].append((before or 0) - reached > 0.05)

    lost = positions[-1].status != "won" and not is_won(positions[-1])
    if lost and follow_hints(record.start).status == "won":
        figures["named"].append(bool(found.mistakes))
        figures["retry"].append(kept is not None and follow_hints(positions[kept]).status == "won")
    for mistake in found.mistakes:
        if (position := positions[mistake.move - 1]).stock:  # the others are proved
            truth = true_cost(position, record, mistake)
            figures["better"].append(truth > 0)
            figures["cost"].append(mistake.cost - truth)
    for suspect in first.suspects[:SUSPECTS_A_GAME]:
        if (position := positions[suspect.move]).stock:
            truth, began = true_chance(position), time.process_time()
            figures["chance"].append(chance(position) - truth)
            figures["one chance"].append(time.process_time() - began)
            figures["graph's chance"].append(found.chances[suspect.move] - truth)
    wins.cache_clear()


def report(figures: Figures) -> Iterator[str]:
    for name, label in (
        ("better", "Mistakes whose better move is better"),
        ("fall", "Moves, other than draws and mistakes, at which the graph falls by over 5 points"),
        ("named", "Losses with a mistake named, where the hints win from the deal"),
        ("retry", "Of those losses, the hints win from the second try"),
    ):
        yield f"{label}: {sum(figures[name])} of {len(figures[name])}"
    for name, limits in (("cost", (15, 30)), ("graph's chance", (20, 35)), ("chance", (20, 35))):
        errors = [100 * error for error in figures[name]] or [0]
        sizes = errors if name == "cost" else list(map(abs, errors))
        over = ", ".join(f"{sum(size > limit for size in sizes)} over {limit}" for limit in limits)
        yield (
            f"Error of a {name}, in points, over {len(figures[name])}: mean {fmean(errors):+.1f}, "
            f"mean size {fmean(map(abs, errors)):.1f}, {min(errors):+.0f} to {max(errors):+.0f}, "
            f"{over}{' too high' if name == 'cost' else ''}"
        )
    lucks = figures["luck"]
    yield f"Luck: mean {fmean(lucks):+.2f}, {min(lucks):+.2f} to {max(lucks):+.2f}"
    for name in ("graph", "graph and mistakes", "whole review", "one chance"):
        times = figures[name] or [0]
        yield f"Time for {name}: median {median(times):.2f} s, most {max(times):.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=[name for name, rules in GAMES.items() if rules.wastes])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    arguments = parser.parse_args()
    figures: Figures = defaultdict(list)
    games = islice(careless_games(GAMES[arguments.game], arguments.first_deal), arguments.games)
    for count, record in enumerate(games, 1):
        measure(record, figures)
        if count % 10 == 0 or count == arguments.games:
            print(f"After {count} games:", *report(figures), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
