"""Turning a chain of states back into moves, with the piles in the player's order."""

from manche.solver.kernel.choices import list_moves
from manche.solver.kernel.expand import OPENING, ROOT
from manche.solver.kernel.frontier import same_state, sort_piles
from manche.solver.kernel.jit import spliced
from manche.solver.kernel.layout import Space
from manche.solver.kernel.moves import DRAW, play, settle


@spliced
def trace(space: Space, last: int) -> None:
    """Writes the moves from the opening to state `last` into `job.log`. Uses up the heap."""
    job, piles, states, chain = space.jobs[0], space.piles, space.states, space.heap
    length = 0
    while last != ROOT:
        chain[length] = last
        last = states[last].parent
        length += 1
    now, trial = job.state_count, job.state_count + 1
    states[now] = states[OPENING]
    job.logging, job.logged = True, 0
    if job.foundations:
        settle(job, piles, states[now])
    for step in range(length - 1, -1, -1):
        wanted = states[chain[step]]
        move = int(DRAW)
        job.logging, states[now].uncovered = False, -1
        if wanted.drawn == states[now].drawn:
            for index in range(list_moves(job, piles, states[now])):
                move = int(job.moves[index])
                states[trial] = states[now]
                play(job, piles, states[trial], move)
                sort_piles(job, states[trial])
                if same_state(states[trial], wanted):
                    break
        job.logging = True
        play(job, piles, states[now], move)
    job.logging = False
