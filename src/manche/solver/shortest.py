"""Spending a budget on a shorter win, and on the proof that there is none."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress

from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver import short_wins
from manche.solver.addresses import EXHAUSTED, FULL, RUNNING, WON
from manche.solver.budget import Budget
from manche.solver.plans import UNLIMITED
from manche.solver.pointless import without_shuffling
from manche.solver.portfolio import run
from manche.solver.workspace import Workspace, borrowed


def shorten(
    position: Position, win: Sequence[Move], budget: Budget
) -> tuple[tuple[Move, ...], bool]:
    """A win that is no longer, and whether it is proved shortest."""
    with ExitStack() as loans:
        shortener = _Shortener(position, win, budget, loans)
        with suppress(MemoryError):
            shortener.work()
        return shortener.best, shortener.proved


class _Shortener:
    """Ever wider beams look for shorter wins, while a complete search raises a lower bound."""

    def __init__(
        self, position: Position, win: Sequence[Move], budget: Budget, loans: ExitStack
    ) -> None:
        self._position, self._budget, self._loans = position, budget, loans
        self.best = without_shuffling(position, win)
        self._least = 0  # no win has fewer paid moves
        self._outcome = EXHAUSTED  # of the prover's last search

    @property
    def proved(self) -> bool:
        return self._least >= short_wins.paid(self.best)

    def work(self) -> None:
        position, budget = self._position, self._budget
        scout, prover = (self._loans.enter_context(borrowed(budget.memory // 2)) for _ in "sp")
        sooner = short_wins.sooner_cards(position)
        for weights, width in short_wins.beams(position.rules):
            if self.proved or budget.spent():
                return
            before = budget.nodes
            scout.start(
                position, short_wins.beam_plan(weights, width, short_wins.paid(self.best), sooner)
            )
            outcome = run(scout, UNLIMITED, budget)
            if outcome == FULL:
                break
            if outcome == WON:
                self._keep(scout)
            self._prove(prover, int((budget.nodes - before) * short_wins.proof_share(position)))
        self._prove(prover, UNLIMITED)

    def _prove(self, prover: Workspace, nodes: int) -> None:
        until = self._budget.nodes + nodes
        while not self.proved and self._budget.nodes < until and not self._budget.spent():
            if self._outcome == EXHAUSTED and self._least < short_wins.MOST_PAID:
                prover.start(
                    self._position, short_wins.proof_plan(self._position.rules, self._least + 1)
                )
            elif self._outcome != RUNNING:
                return
            self._outcome = run(prover, until - self._budget.nodes, self._budget)
            if self._outcome == WON:
                self._keep(prover)
            elif self._outcome == EXHAUSTED:
                self._least += 1

    def _keep(self, workspace: Workspace) -> None:
        if line := workspace.line(self._position.rules):
            self.best = min(self.best, without_shuffling(self._position, line), key=len)
