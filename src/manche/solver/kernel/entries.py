"""What Python calls. There is one entry, as each would be optimised with all that it calls."""

from manche.solver.kernel.beam import beam, begin_beam
from manche.solver.kernel.dealing import deal_ranks, prepare_dealing
from manche.solver.kernel.exhaust import begin_exhaust, exhaust
from manche.solver.kernel.expand import set_up
from manche.solver.kernel.foresee import choose
from manche.solver.kernel.jit import entry, spliced
from manche.solver.kernel.layout import (
    CHOOSE,
    EXHAUSTED,
    MOST_LOGGED,
    RUNNING,
    SCREEN,
    WON,
    Array,
    Space,
)
from manche.solver.kernel.tidy import tidy
from manche.solver.kernel.trace import trace


@entry
def work(space: Space, task: int, fresh: bool, until: int, numbers: Array) -> int:
    """Does a task, and leaves any line that it found in the log.

    SEARCH runs a beam if the job has a width, and otherwise the complete search.
    CHOOSE finds the best position to draw from.
    SCREEN replaces with 0 each deal number that `until` nodes prove lost.
    """
    job = space.jobs[0]
    if task == SCREEN:
        _screen(space, until, numbers)
        return RUNNING
    if fresh:
        set_up(space)
        if job.width:
            begin_beam(space)
        else:
            begin_exhaust(space)
    if task == CHOOSE:
        outcome, last = RUNNING, choose(space)
    else:
        outcome = beam(space, until) if job.width else exhaust(space, until)
        last = job.winner
    if task == CHOOSE or outcome == WON:
        trace(space, last)
        if job.logged <= MOST_LOGGED:
            tidy(job)
    return outcome


@spliced
def _screen(space: Space, nodes: int, numbers: Array) -> None:
    job = space.jobs[0]
    prepare_dealing(job)
    for index in range(len(numbers)):
        deal_ranks(job, numbers[index])
        set_up(space)
        begin_exhaust(space)
        if exhaust(space, job.nodes + nodes) == EXHAUSTED:
            numbers[index] = 0
