"""One instance of the kernel, with the memory for one search."""

import atexit
import threading
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from struct import pack

from manche.engine.deals import FIRST_TWISTER_DEAL, deal, unshuffled_pack
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver import addresses, encoding, hosts
from manche.solver.hosts.interface import PAGE, Kernel
from manche.solver.plans import Plan

SMALL = 16 << 20  # bytes: enough for a hint, or to screen deals

_FEWEST_STATES = 2 * addresses.MOST_MOVES
_SPARE_PILES = 20 * addresses.MOST_MOVES
_MOST_NODES_A_CALL = 1 << 30
# A module's memory never shrinks, so one that has touched more states than this is dropped.
_MOST_STATES_KEPT = 300_000


def _array_sizes(memory: int) -> dict[str, int]:
    """The hash table gets a sixth, and stays under 3/4 full. There is a pile for two states."""
    memory = min(memory, hosts.MOST_MEMORY)
    table = 1 << max(memory // 6 // addresses.CELL_BYTES, 2 * _FEWEST_STATES).bit_length() - 1
    each = addresses.BYTES_A_STATE + addresses.PILE_BYTES // 2
    fitting = (memory - table * addresses.CELL_BYTES) // each
    states = max(_FEWEST_STATES, min(table * 3 // 4, fitting)) // 128 * 128  # whole cache lines
    return {"piles": states // 2 + _SPARE_PILES, "states": states, "table": table}


class Workspace:
    """Its memory is reserved at full size, and the system supplies pages as they are touched."""

    def __init__(self, memory: int, kernel: Kernel | None = None) -> None:
        sizes = _array_sizes(memory)
        end = addresses.JOB_ADDRESS + addresses.JOB_BYTES
        end += sizes["piles"] * addresses.PILE_BYTES + sizes["states"] * addresses.BYTES_A_STATE
        end += sizes["table"] * addresses.CELL_BYTES
        self.memory = memory
        self.kernel = kernel or hosts.load_kernel(hosts.MODULE_PATH)
        self.instance = self.kernel.instantiate(end // PAGE + 1)
        self.instance.write(addresses.SIZES.address, addresses.SIZES.pack(**sizes))
        self.most_states = 0
        self._network = b""
        self._task = addresses.START
        self._line_length = 0
        self._chance = 0.0

    def start(self, position: Position, plan: Plan, spare_piles: int = 0) -> None:
        """Forgets any earlier search. A win without foundations must leave `spare_piles` empty."""
        rules, write = position.rules, self.instance.write
        write(addresses.RULES.address, encoding.rules_bytes(rules))
        write(addresses.OPENING.address, encoding.opening_bytes(position, spare_piles))
        write(addresses.COSTS.address, plan.cost_bytes)
        write(addresses.PLAN.address, plan.plan_bytes)
        if plan.shortlist:
            network = encoding.network_bytes(
                plan.network or ("runs" if rules.move_runs else "singles")
            )
            if network is not self._network:
                write(addresses.NETWORK_ADDRESS, network)
                self._network = network
        self._task = addresses.START

    def advance(self, nodes: int) -> tuple[int, int]:
        """Searches about that many more nodes. Returns the outcome, and the nodes that it took."""
        task, self._task = self._task, addresses.RESUME
        return self._ask(task, min(nodes, _MOST_NODES_A_CALL))

    def choose(self, position: Position, plan: Plan) -> list[Move]:
        """The moves to make before the next draw, whatever the order of the stock."""
        position, spots = encoding.in_fair_order(position)
        self.start(position, plan)
        self._ask(addresses.CHOOSE, 0)
        return [
            Move(
                spots.get(move.source, move.source), spots.get(move.target, move.target), move.count
            )
            for move in self.line(position.rules) or []
        ]

    def weigh(self, position: Position, plan: Plan, weighing: Mapping[str, float]) -> float:
        """The chance of a player who draws now, whatever the order of the stock."""
        self.start(encoding.in_fair_order(position)[0], plan)
        self.instance.write(addresses.WEIGHING.address, addresses.WEIGHING.pack(**weighing))
        self._ask(addresses.WEIGH, 0)
        return self._chance

    def roll_out(self, position: Position, plan: Plan) -> tuple[Position, int]:
        """Draws, and follows the hints to the last draw. Returns where that led, and the nodes."""
        self.start(position, plan)
        _, nodes = self._ask(addresses.ROLL_OUT, 0)
        opening = self.instance.read(addresses.OPENING.address, addresses.OPENING.size)
        return encoding.read_ending(position.rules, opening), nodes

    def screen(self, rules: Rules, numbers: Sequence[int], plan: Plan, nodes: int) -> list[bool]:
        """Which deals of a game without foundations are proved lost within `nodes` each."""
        self.start(deal(rules, 1), plan)  # for the heights of the piles
        deals = addresses.DEALS.pack(
            low_pack=encoding.card_bytes(rules, unshuffled_pack(rules, 1)),
            high_pack=encoding.card_bytes(rules, unshuffled_pack(rules, FIRST_TWISTER_DEAL)),
            count=len(numbers),
            numbers=pack(f"<{len(numbers)}q", *numbers),
        )
        self.instance.write(addresses.DEALS.address, deals)
        self._ask(addresses.SCREEN, nodes)
        left = addresses.DEALS.unpack(
            self.instance.read(addresses.DEALS.address, addresses.DEALS.size)
        )
        return [not number for number in memoryview(left["numbers"]).cast("q")[: len(numbers)]]

    def line(self, rules: Rules) -> list[Move] | None:
        """The moves last found, or None if they were too many for the kernel to hold."""
        if self._line_length > addresses.LONGEST_LINE:
            return None
        size = self._line_length * encoding.MOVE_BYTES
        return encoding.read_line(rules, self.instance.read(addresses.LINE_ADDRESS, size))

    def _ask(self, task: int, nodes: int) -> tuple[int, int]:
        instance = self.instance
        instance.write(addresses.REQUEST.address, addresses.REQUEST.pack(task=task, nodes=nodes))
        instance.work()
        reply = addresses.REPLY.unpack(instance.read(addresses.REPLY.address, addresses.REPLY.size))
        self.most_states = max(self.most_states, reply["states"])
        self._line_length, self._chance = reply["line_length"], reply["chance"]
        return reply["outcome"], reply["nodes"]


_idle: deque[Workspace] = deque(maxlen=4)
_idle_lock = threading.Lock()
atexit.register(_idle.clear)  # while their host can still free them


@contextmanager
def borrowed(memory: int) -> Iterator[Workspace]:
    """Most searches are over before fresh memory could be mapped, so workspaces are reused.

    A workspace whose search ended in an error is dropped.
    """
    with _idle_lock:
        kernel = hosts.load_kernel(hosts.MODULE_PATH)
        fitting = (idle for idle in _idle if idle.memory == memory and idle.kernel is kernel)
        if workspace := next(fitting, None):
            _idle.remove(workspace)
    workspace = workspace or Workspace(memory, kernel)
    yield workspace
    if workspace.most_states < _MOST_STATES_KEPT:
        with _idle_lock:
            _idle.append(workspace)
