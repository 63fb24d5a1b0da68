"""A block of memory for one compiled search, and the translation to and from the engine."""

import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from manche.engine.cards import SUITS, Card
from manche.engine.deals import FIRST_TWISTER_DEAL, deal, unshuffled_pack
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.kernel import layout
from manche.solver.kernel.entries import work
from manche.solver.kernel.network import NETWORK
from manche.solver.plans import Plan

NETWORKS_PATH = Path(__file__).with_name("networks.npz")
SMALL = 16 << 20  # bytes: enough for a hint, or to screen deals

_SPACES = {"any": layout.SPACES_ANY, "waste": layout.SPACES_WASTE, "none": layout.SPACES_NONE}
CARD_CODES = {Card(r, suit): s * 16 + r for s, suit in enumerate(SUITS) for r in range(1, 14)}
_COST_NAMES = layout.COSTS.names or ()
_NO_NUMBERS = np.zeros(0, np.int64)
_FEWEST_STATES = 2 * layout.MOST_MOVES
_SPARE_PILES = 20 * layout.MOST_MOVES
# A workspace that has touched more states than this goes back to the system after use.
_MOST_STATES_KEPT = 300_000


def network_name(move_runs: bool) -> str:
    return "runs" if move_runs else "singles"


@cache
def network_for(move_runs: bool) -> Any:
    # Rows that straddle no more cache lines than they must are summed faster.
    block = np.zeros(NETWORK.itemsize + 64, np.uint8)
    start = -block.ctypes.data % 64
    networks = block[start : start + NETWORK.itemsize].view(NETWORK)
    with np.load(NETWORKS_PATH) as stored:
        for part in ("rows", "output"):
            networks[part][0] = stored[f"{network_name(move_runs)}_{part}"]
    return networks


class Workspace:
    """The arrays are reserved at full size, and the system supplies pages as they are touched."""

    def __init__(self, memory: int) -> None:
        self.memory = memory
        # A sixth for the table, which stays under three quarters full; a pile for two states.
        table = 1 << min(30, max(memory // 6 // 8, 2 * _FEWEST_STATES).bit_length() - 1)
        each = layout.STATE.itemsize + 8 + layout.PILE.itemsize // 2
        states = max(_FEWEST_STATES, min(table * 3 // 4, (memory - table * 8) // each))
        self.space = layout.Space(
            np.zeros(1, layout.JOB),
            network_for(True),
            np.empty(states // 2 + _SPARE_PILES, layout.PILE),
            np.empty(states, layout.STATE),
            np.empty(table, np.int64),
            np.empty(2 * states, np.int64),
        )
        self.job = self.space.jobs[0]
        self.most_states = 0
        self._position: Position | None = None
        self._fresh = True

    def start(self, position: Position, plan: Plan) -> None:
        """Forgets any earlier search."""
        if position is not self._position:
            self._load(position)
        job = self.job
        job["costs"] = tuple([plan.costs.get(name, 0) for name in _COST_NAMES])
        job["width"], job["patience"], job["alike"] = plan.width, plan.patience, plan.alike
        job["shortlist"], job["learned"] = plan.shortlist, plan.learned
        job["futures"], job["horizon"], job["sure_odds"] = (
            plan.futures,
            plan.horizon,
            plan.sure_odds,
        )
        self._position, self._fresh = position, True

    def _load(self, position: Position) -> None:
        rules, job = position.rules, self.job
        for name in ("decks", "ranks", "piles", "wastes", "move_runs", "move_buried"):
            job[name] = getattr(rules, name)
        job["spaces"], job["foundations"] = _SPACES[rules.spaces], rules.has_foundations
        whole = rules.goal == "king-to-ace"
        job["most_runs"] = sum(map(len, position.tableau)) // rules.ranks if whole else rules.piles
        mask = 63 if rules.has_foundations else 15
        opening = job["opening"]
        opening[:] = 0
        for slot, pile in (
            *enumerate(position.tableau),
            *enumerate(position.wastes, layout.FIRST_WASTE),
        ):
            opening[slot, : len(pile)] = [CARD_CODES[card] & mask for card in pile]
        job["stock_size"] = len(position.stock)
        job["stock"][: len(position.stock)] = [CARD_CODES[card] for card in position.stock]
        job["opening_homes"] = _homes(position)
        self.space = self.space._replace(networks=network_for(rules.move_runs))

    def advance(self, nodes: int) -> tuple[int, int]:
        """Searches about that many more nodes. Returns the outcome, and the nodes that it took."""
        self.job["nodes"] = 0
        outcome = work(self.space, layout.SEARCH, self._fresh, nodes, _NO_NUMBERS)
        self._fresh = False
        self.most_states = max(self.most_states, self.job["state_count"])
        return outcome, int(self.job["nodes"])

    def choose(self, position: Position, plan: Plan) -> list[Move]:
        """The moves to make before the next draw."""
        self.start(position, plan)
        work(self.space, layout.CHOOSE, True, 0, _NO_NUMBERS)
        self._position = None  # its stock has been shuffled
        return self.logged_moves(position) or []

    def screen(self, rules: Rules, numbers: Sequence[int], plan: Plan, nodes: int) -> list[bool]:
        """Which deals of a game without foundations are proved lost within `nodes` each."""
        sample = deal(rules, 1)
        self.start(sample, plan)
        self._position = None  # other deals will take its place
        self.job["dealt"] = sum(map(len, sample.tableau))
        for row, number in enumerate((1, FIRST_TWISTER_DEAL)):
            ranks = [card.rank for card in unshuffled_pack(rules, number)]
            self.job["pack"][row, : len(ranks)] = ranks
        remaining = np.array(numbers, np.int64)
        work(self.space, layout.SCREEN, True, nodes, remaining)
        lost: list[bool] = (remaining == 0).tolist()
        return lost

    def logged_moves(self, position: Position) -> list[Move] | None:
        """The log as the engine's moves, or None if the line was too long for it."""
        if self.job["logged"] > layout.MOST_LOGGED:
            return None
        codes = self.job["log"][: self.job["logged"]].tolist()
        wastes = position.rules.wastes
        if not position.rules.move_buried:
            return [_move(code, wastes, None) for code in codes]
        heights, moves = [len(pile) for pile in position.tableau], []
        for code in codes:
            source, above = code & 15, code >> 16
            moves.append(_move(code & 0xFFFF, wastes, heights[source] - above if above else None))
            heights[source] -= 1
            heights[code >> 4 & 15] += 1
        return moves


@cache
def _move(code: int, wastes: int, place: int | None) -> Move:
    source, target = code & 15, code >> 4 & 15
    if source == layout.STOCK:
        return DRAW
    spots = (*PILE_SPOTS, *WASTE_SPOTS[wastes])
    return Move(
        spots[source], FOUNDATION if target == layout.HOME else spots[target], code >> 8, place
    )


def _homes(position: Position) -> int:
    """With one deck, each suit's higher foundation is 15, which takes nothing."""
    homes = 0
    for index, suit in enumerate(SUITS):
        ranks = [0, 0, *sorted(top.rank for top in position.foundations if top.suit == suit)]
        low, high = ranks[-2:] if position.rules.decks == 2 else (ranks[-1], 15)
        homes |= (low | high << 4) << index * 8
    return homes


_idle: deque[Workspace] = deque(maxlen=4)
_idle_lock = threading.Lock()


@contextmanager
def borrowed(memory: int) -> Iterator[Workspace]:
    """Most searches are over before fresh memory could be mapped, so workspaces are reused."""
    with _idle_lock:
        if workspace := next((idle for idle in _idle if idle.memory == memory), None):
            _idle.remove(workspace)
    workspace = workspace or Workspace(memory)
    yield workspace
    if workspace.most_states < _MOST_STATES_KEPT:
        with _idle_lock:
            _idle.append(workspace)


def load_compiled() -> None:
    with borrowed(SMALL) as workspace:
        workspace.start(deal("dover", 1), Plan())
        workspace.advance(1)
