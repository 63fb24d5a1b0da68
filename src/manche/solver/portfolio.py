"""Running the planned searches in slices, so that limits and Ctrl-C are noticed between them."""

from dataclasses import replace
from typing import NamedTuple

from manche.engine.cards import rank_name
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver.budget import Budget
from manche.solver.layout import EXHAUSTED, FULL, RUNNING, WON
from manche.solver.plans import UNLIMITED, Plan, attempts, costs_for, shorter_plans
from manche.solver.workspace import Workspace, borrowed

_SLICE = 20_000  # nodes: a few milliseconds
_OUT_OF_MEMORY = "The memory limit was reached"
_ALL_TRIED = "Every line of play was tried, and none wins"


class Finding(NamedTuple):
    moves: list[Move] | None
    proved_lost: bool
    reason: str


def decide(position: Position, budget: Budget, polish: bool) -> Finding:
    try:
        with borrowed(budget.memory // 2) as scout, borrowed(budget.memory // 2) as prover:
            budget.start_clock()  # loading the kernel is not charged
            finding = _decide(position, budget, scout, prover)
            moves = finding.moves
            if moves is None:
                return finding
            for plan, nodes in shorter_plans(position.rules) if polish else ():
                scout.start(position, plan)
                if _run(scout, nodes, budget) == WON:
                    moves = min(moves, scout.line(position.rules) or moves, key=len)
            return Finding(moves, False, f"A win in {len(moves)} move{'s' * (len(moves) > 1)}")
    except MemoryError:
        return Finding(None, False, "The system has less memory to give than the limit")


def _decide(position: Position, budget: Budget, scout: Workspace, prover: Workspace) -> Finding:
    proof, proving = RUNNING, False
    winnable_parts: set[range] = set()

    def prove(nodes: int) -> Finding | None:
        nonlocal proof, proving
        if proof == RUNNING and nodes:
            if not proving:
                prover.start(position, Plan(costs_for(position.rules)))
            proving, proof = True, _run(prover, nodes, budget)
            if proof == WON and (moves := prover.line(position.rules)):
                return Finding(moves, False, "")
        return Finding(None, True, _ALL_TRIED) if proof == EXHAUSTED else None

    for attempt in attempts(position):
        if reason := budget.spent():
            return Finding(None, False, reason)
        ranks = attempt.ranks
        if ranks in winnable_parts:
            continue
        scout.start(only_ranks(position, ranks) if ranks else position, attempt.plan)
        outcome = _run(scout, attempt.nodes, budget)
        if outcome == EXHAUSTED and not attempt.plan.width:
            return Finding(None, True, _part_lost(ranks) if ranks else _ALL_TRIED)
        if outcome == WON and ranks:
            winnable_parts.add(ranks)
        elif outcome == WON and (moves := scout.line(position.rules)):
            return Finding(moves, False, "")
        if finding := prove(attempt.proof_nodes):
            return finding
        if outcome == FULL and attempt.plan.width:
            break  # later beams are only wider
    return prove(UNLIMITED) or Finding(None, False, budget.spent() or _OUT_OF_MEMORY)


def _run(workspace: Workspace, nodes: int, budget: Budget) -> int:
    outcome = RUNNING
    while outcome == RUNNING and nodes > 0 and not budget.spent():
        outcome, used = workspace.advance(min(nodes, _SLICE, budget.nodes_left))
        budget.nodes += used
        nodes -= used
    return outcome


def only_ranks(position: Position, ranks: range) -> Position:
    """The position with the other ranks lifted out. Any win of the whole is a win of this."""
    tableau = tuple(tuple(c for c in pile if c.rank in ranks) for pile in position.tableau)
    return replace(position, rules=replace(position.rules, goal="runs"), tableau=tableau)


def _part_lost(ranks: range) -> str:
    return (
        f"The cards from {rank_name(ranks[-1])} down to {rank_name(ranks[0])} cannot be put in "
        "order, even with all the others out of the way"
    )
