"""Running the planned searches in slices, so that limits and Ctrl-C are noticed between them."""

from collections import deque
from contextlib import ExitStack
from typing import NamedTuple

from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver.addresses import EXHAUSTED, FULL, RUNNING, WON
from manche.solver.budget import Budget
from manche.solver.parts import Part, parts
from manche.solver.plans import (
    PART_PLAN,
    UNLIMITED,
    Attempt,
    Plan,
    attempts,
    costs_for,
    shorter_plans,
)
from manche.solver.workspace import Workspace, borrowed
from manche.words import Fact, verdicts

_SLICE = 20_000  # nodes: a few milliseconds


class Finding(NamedTuple):
    moves: list[Move] | None
    proved_lost: bool
    fact: Fact


_ALL_TRIED = Finding(None, True, verdicts.ALL_LINES_TRIED())


def decide(position: Position, budget: Budget, polish: bool) -> Finding:
    try:
        with ExitStack() as loans:
            portfolio = _Portfolio(position, budget, loans)
            budget.start_clock()  # loading the kernel is not charged
            finding = portfolio.decide()
            if finding.moves is None:
                return finding
            moves = portfolio.shortened(finding.moves) if polish else finding.moves
            return Finding(moves, False, verdicts.WIN(count=len(moves)))
    except MemoryError:
        return Finding(None, False, verdicts.NO_MEMORY())


class _Portfolio:
    """Two workspaces take turns: a scout for quick searches, a prover for the complete one."""

    def __init__(self, position: Position, budget: Budget, loans: ExitStack) -> None:
        self._position, self._budget, self._loans = position, budget, loans
        self._scout = self._borrow()
        self._prover: Workspace | None = None  # most deals never need it
        self._proving = True
        self._parts: deque[Part] | None = None  # those not yet known to be winnable

    def decide(self) -> Finding:
        for attempt in attempts(self._position):
            if reason := self._budget.spent():
                return Finding(None, False, reason)
            self._scout.start(self._position, attempt.plan)
            outcome = self._run(self._scout, attempt.nodes)
            if finding := self._found(self._scout, outcome, complete=not attempt.plan.width):
                return finding
            if finding := self._try_parts(attempt) or self._prove(attempt.proof_nodes):
                return finding
            if outcome == FULL and attempt.plan.width:
                break  # later beams are only wider
        finding = self._prove(UNLIMITED)
        return finding or Finding(None, False, self._budget.spent() or verdicts.MEMORY_LIMIT())

    def shortened(self, moves: list[Move]) -> list[Move]:
        for plan, nodes in shorter_plans(self._position.rules):
            self._scout.start(self._position, plan)
            if self._run(self._scout, nodes) == WON:
                moves = min(moves, self._scout.line(self._position.rules) or moves, key=len)
        return moves

    def _try_parts(self, attempt: Attempt) -> Finding | None:
        if not attempt.part_nodes:
            return None
        if self._parts is None:
            self._parts = deque(parts(self._position))
        while self._parts:
            part = self._parts[0]
            self._scout.start(part.position, PART_PLAN, part.spare_piles)
            outcome = self._run(self._scout, attempt.part_nodes)
            if outcome == EXHAUSTED:
                return Finding(None, True, part.why_lost)
            if outcome != WON:
                break  # later parts are only larger
            self._parts.popleft()
        return None

    def _prove(self, nodes: int) -> Finding | None:
        if not (self._proving and nodes):
            return None
        if self._prover is None:
            self._prover = self._borrow()
            self._prover.start(self._position, Plan(costs_for(self._position.rules)))
        outcome = self._run(self._prover, nodes)
        self._proving = outcome == RUNNING
        return self._found(self._prover, outcome, complete=True)

    def _found(self, workspace: Workspace, outcome: int, complete: bool) -> Finding | None:
        if outcome == WON and (moves := workspace.line(self._position.rules)):
            return Finding(moves, False, verdicts.WIN(count=len(moves)))
        return _ALL_TRIED if outcome == EXHAUSTED and complete else None

    def _borrow(self) -> Workspace:
        return self._loans.enter_context(borrowed(self._budget.memory // 2))

    def _run(self, workspace: Workspace, nodes: int) -> int:
        return run(workspace, nodes, self._budget)


def run(workspace: Workspace, nodes: int, budget: Budget) -> int:
    """Goes on with a search for so many nodes, or until it ends or the budget is spent."""
    outcome = RUNNING
    while outcome == RUNNING and nodes > 0 and not budget.spent():
        outcome, used = workspace.advance(min(nodes, _SLICE, budget.nodes_left))
        budget.nodes += used
        nodes -= used
    return outcome
