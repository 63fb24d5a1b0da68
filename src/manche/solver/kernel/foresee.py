"""Choosing the position to draw from, for a player who has not seen the stock."""

import math

from manche.solver.kernel.beam import choose_roots, explore
from manche.solver.kernel.expand import ROOT, add_child, has_room
from manche.solver.kernel.frontier import FIRST_TABLE, clear_table, mix
from manche.solver.kernel.jit import compiled, spliced
from manche.solver.kernel.layout import MOST_CANDIDATES, Space
from manche.solver.kernel.moves import DRAW
from manche.solver.kernel.network import judge

# How the imagined player searches after each imagined draw.
_PATIENCE, _SHORTLIST = 4, 6


@spliced
def choose(space: Space) -> int:
    """The best state to draw from.

    The network ranks the candidates. If the game is in doubt, each is then played on for a few
    draws against `job.futures` shuffles of the unseen cards, and judged where it ends.
    """
    job = space.jobs[0]
    explore(space, int(ROOT), job.patience)
    choose_roots(space)
    count, best = min(job.root_count, MOST_CANDIDATES), 0
    for index in range(count):
        job.candidates[index], job.chances[index] = job.roots[index], 0
    # The network knows nothing of the game after the last draw.
    draws = min(job.horizon, (job.stock_size - 1) // job.wastes)
    if count == 1 or _odds(space, int(job.roots[0])) > job.sure_odds:
        return int(job.roots[0])

    job.width, job.shortlist = 1, _SHORTLIST
    first_spare, noise = job.state_count, 0
    for _ in range(job.futures if draws else 0):
        for place in range(draws * job.wastes):
            noise = mix(noise, 1)
            other = place + (noise >> 16 & 0xFFFF_FFFF) % (job.stock_size - place)
            job.stock[place], job.stock[other] = job.stock[other], job.stock[place]
        for index in range(count):
            job.state_count = job.table_floor = first_spare
            clear_table(job, space.table, int(FIRST_TABLE))
            job.chances[index] += _play_on(space, int(job.candidates[index]), draws)
    for index in range(count):
        if job.chances[index] > job.chances[best]:
            best = index
    return int(job.candidates[best])


@compiled
def _odds(space: Space, state: int) -> float:
    return judge(space.jobs[0], space.networks[0], space.piles, space.states[state])


@spliced
def _play_on(space: Space, state: int, draws: int) -> float:
    job = space.jobs[0]
    for _ in range(draws):
        if not has_room(space):
            break
        explore(
            space,
            add_child(job, space.piles, space.states, space.table, state, int(DRAW)),
            int(_PATIENCE),
        )
        choose_roots(space)
        state = int(job.roots[0])
    return 1 / (1 + math.exp(-_odds(space, state)))
