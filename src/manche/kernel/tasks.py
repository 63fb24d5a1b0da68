"""What Python may ask of the kernel. `work` is the module's one export."""

from manche.kernel.beam import beam, begin_beam
from manche.kernel.dealing import deal_ranks, prepare_dealing
from manche.kernel.exhaust import begin_exhaust, exhaust
from manche.kernel.expand import ROOT, set_up
from manche.kernel.intrinsics import array_in
from manche.kernel.jit import compiled, inlined, spliced
from manche.kernel.layers import begin_layers, layers
from manche.kernel.lookahead import choose
from manche.kernel.memory import (
    CHOOSE,
    EXHAUSTED,
    LONGEST_LINE,
    RESUME,
    ROLL_OUT,
    RUNNING,
    SCREEN,
    START,
    WEIGH,
    WON,
    Deals,
    Job,
    Pile,
    Search,
    State,
)
from manche.kernel.rollouts import roll_out
from manche.kernel.structs import I32, I64, dtype_of
from manche.kernel.tidy import tidy
from manche.kernel.trace import trace
from manche.kernel.weighing import weigh

JOB, PILE, STATE, CELL, MOVE = map(dtype_of, (Job, Pile, State, I64, I32))
JOB_BYTES = -(-JOB.itemsize // 64) * 64  # so that states start on cache lines
PILE_BYTES, STATE_BYTES, CELL_BYTES = PILE.itemsize, STATE.itemsize, CELL.itemsize
BYTES_A_STATE = STATE_BYTES + CELL_BYTES + MOVE.itemsize  # with its heap entry and its arrival


@compiled
def work(job: Job) -> None:
    """Does `job.request`, and fills in `job.reply`.

    START begins a beam if the plan has a width, and otherwise the complete search.
    With `plan.under`, either seeks a short win.
    RESUME goes on with it. Either leaves a win in `job.line`.
    CHOOSE leaves there the moves to the best position to draw from.
    WEIGH replies with the chance of a player who draws now.
    ROLL_OUT plays hints until the stock is out, and leaves that position in `job.opening`.
    SCREEN replaces with 0 the number of each deal that it proves lost.
    """
    search, task, reply = open_search(job), job.request.task, job.reply
    search.progress.nodes, reply.outcome, last = 0, RUNNING, 0
    if task == SCREEN:
        _screen(search, job.deals, job.request.nodes)
    elif task == WEIGH:
        reply.chance = weigh(search, job.weighing)
    elif task == ROLL_OUT:
        roll_out(search)
    elif task == CHOOSE:
        set_up(search)
        last = choose(search)
    else:
        assert task in (START, RESUME)
        if task == START:
            _start(search)
        until = job.request.nodes
        if _goes_by_layers(search):
            reply.outcome = layers(search, until)
        else:
            reply.outcome = beam(search, until) if search.plan.width else exhaust(search, until)
        last = search.progress.winner if reply.outcome == WON else 0
    if last:
        # Sweeping a first win through a stock again saves one move in 200, for a tenth of the time.
        thorough = task == CHOOSE or search.plan.under > 0 or search.opening.stock_size == 0
        fits = trace(search, last)
        reply.line_length = tidy(search, job.line, thorough) if fits else LONGEST_LINE + 1
    reply.nodes, reply.states = search.progress.nodes, search.progress.state_count


@spliced
def open_search(job: Job) -> Search:
    sizes = job.sizes
    states = JOB_BYTES + sizes.piles * PILE_BYTES
    table = states + sizes.states * STATE_BYTES
    heap = table + sizes.table * CELL_BYTES
    arrivals = heap + sizes.states * CELL_BYTES
    return Search(
        job.rules,
        job.opening,
        job.costs,
        job.plan,
        job.network,
        job.census,
        job.progress,
        job.log,
        job.scratch,
        array_in(job, JOB_BYTES, sizes.piles, PILE),
        array_in(job, states, sizes.states, STATE),
        array_in(job, table, sizes.table, CELL),
        array_in(job, heap, sizes.states, CELL),
        array_in(job, arrivals, sizes.states, MOVE),
    )


@compiled
def _start(search: Search) -> None:
    set_up(search)
    if _goes_by_layers(search):
        begin_layers(search)
    elif search.plan.width:
        begin_beam(search, ROOT)
    else:
        begin_exhaust(search)


@inlined
def _goes_by_layers(search: Search) -> bool:
    return search.plan.under > 0 and not (search.plan.width and search.rules.foundations)


@compiled
def _screen(search: Search, deals: Deals, nodes: int) -> None:
    prepare_dealing(search.scratch)
    for index in range(deals.count):
        deal_ranks(search, deals, deals.numbers[index])
        _start(search)
        if exhaust(search, search.progress.nodes + nodes) == EXHAUSTED:
            deals.numbers[index] = 0
