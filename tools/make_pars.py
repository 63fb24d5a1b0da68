"""Writes a par for each deal of the book.

    python tools/make_pars.py [GAME ...] [--nodes N]

A par only ever comes down, and one that is proved is not tried again. So a second run with more
nodes improves on the first.
"""

import argparse
import json
import statistics

from manche import GAMES, Rules, deal, solve
from manche.coach.book import PARS_PATH, Par, book_deals, par_of
from manche.coach.outlook import SHORT_WIN_NODES
from manche.engine.rules import find_rules
from manche.solver.budget import Budget
from manche.solver.solve import shortened


def par(rules: Rules, number: int, nodes: int, memory_mb: int) -> Par:
    known = par_of(rules, number)
    if known and known.proved:
        return known
    start = deal(rules, number)
    found = shortened(start, solve(start, 600), Budget(nodes=nodes, memory_mb=memory_mb))
    assert found.verdict == "winnable"
    if known and known.moves < len(found.moves):
        return known
    return Par(len(found.moves), found.shortest)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES, help="all of them by default")
    parser.add_argument("--nodes", type=int, default=SHORT_WIN_NODES, help="for each deal")
    parser.add_argument("--memory-mb", type=int, default=512)
    arguments = parser.parse_args()
    for rules in filter(book_deals, map(find_rules, arguments.games)):
        pars = [par(rules, n, arguments.nodes, arguments.memory_mb) for n in book_deals(rules)]
        games = json.loads(PARS_PATH.read_text(encoding="utf-8"))
        games[rules.name] = " ".join(f"{moves}{'.' * proved}" for moves, proved in pars)
        PARS_PATH.write_text(json.dumps(games, indent=1, sort_keys=True) + "\n", encoding="utf-8")
        median, proved = statistics.median(p.moves for p in pars), sum(p.proved for p in pars)
        print(f"{rules.name}: median {median:g}, {proved} of {len(pars)} proved", flush=True)
