"""A game's mistakes and its luck, judged only by what the player could see.

`assess` does it all. A table that would draw as it goes takes the same steps itself:

    first, trials = sketch(record), []
    while suspect := assemble(first, trials).pending:
        trials.append(confirm(suspect))
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from manche.coach.chance import OPEN_CHANCES, Forecaster, arrangement, chance
from manche.coach.corrections import Graph
from manche.coach.detours import Detour
from manche.coach.kinds import Kind
from manche.coach.reasons import Cards
from manche.coach.rollouts import LEAST_COST, Comparison, compare, effort
from manche.coach.sketch import NOISE, Chances, Sketch, Suspect, sketch
from manche.coach.stories import Story, story
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position, after, replay
from manche.records.record import Record
from manche.solver.budget import Cancelled, never
from manche.solver.solve import Verdict
from manche.words import Fact, english

MOST_MISTAKES = 5
_DRAWS_APART = 5
# After so many nodes, which take about a second, it looks only for a first mistake, or into a
# fall that is too far to be noise. After the most, it stops.
_NODES, _MOST_NODES = 4_000_000, 6_000_000
# Where cards move singly, thorough trials follow, for so many nodes: of each move that is likely to
# have cost this much, or of any while a game that was not won has no mistake.
_THOROUGH_NODES, _WORTH_A_LOOK = 60_000_000, 0.15


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int  # from 1
    line: tuple[Move, ...]  # the hint: up to the draw, or with no stock to the win
    better_chance: float  # after that line, and so the graph's before the move
    played_chance: float  # after the move: for a draw, before its card was seen
    story: Story
    luck: float = 0.0  # what a draw's card then added to `played_chance`, on the graph

    @property
    def cost(self) -> float:
        return round(self.better_chance - self.played_chance, 3)

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def kind(self) -> Kind:
        return self.story.kind

    @property
    def fact(self) -> Fact:
        return self.story.told()

    @property
    def cards(self) -> Cards:
        return self.story.cards

    @property
    def reason(self) -> str:
        return english(self.fact)

    def __repr__(self) -> str:
        return f"<Mistake at move {self.move}: cost {self.cost:.0%}, better {self.better}>"


@dataclass(frozen=True, slots=True)
class Trial:
    """What playing a suspect out showed."""

    suspect: Suspect
    found: Comparison
    story: Story | None  # if it is a mistake


@dataclass(frozen=True, slots=True)
class Assessment:
    chances: Chances  # at the deal, then after each move
    mistakes: tuple[Mistake, ...]  # worst first, with no repeats: all are to be shown
    luck: float  # the chance that the draws brought, beyond what was to be expected
    accuracy: float  # the sketch's, so trials do not change it
    detours: tuple[Detour, ...]  # where moves were wasted, longest first
    pending: Suspect | None  # the next to confirm. With none, this is final

    def with_proofs(self, verdicts: Sequence[Verdict]) -> "Assessment":
        """Fills the graph's gaps. They come only where nothing is hidden, so any proof is fair."""
        known = zip(self.chances, map(OPEN_CHANCES.__getitem__, verdicts), strict=True)
        return replace(self, chances=tuple(proved if own is None else own for own, proved in known))


@dataclass(frozen=True, slots=True)
class Judgement:
    cost: float
    good: bool
    changes_nothing: bool = False  # but which pile is which. Such a move is not `good`


def assess(record: Record, cancelled: Cancelled = never) -> Assessment:
    first = sketch(record, cancelled)
    trials: list[Trial] = []
    while suspect := (found := assemble(first, trials)).pending:
        trials.append(confirm(suspect, cancelled))
    return found


def confirm(suspect: Suspect, cancelled: Cancelled = never) -> Trial:
    position, played, line = suspect.position, suspect.played, suspect.line
    found = _against_the_hint(position, played, line, cancelled, suspect.thorough)
    return Trial(suspect, found, story(position, played, line, cancelled) if found.clear else None)


def assemble(first: Sketch, trials: Sequence[Trial] = ()) -> Assessment:
    """All that is known so far. It searches nothing, so a table may call it."""
    pending = _next_suspect(first, trials) or _next_in_doubt(first, trials)
    # Of the times that one thing was missed, only the worst is told, so it waits for them all.
    told = {
        trial.suspect.move - 1: trial
        for trial in _lessons(trials)
        if not (pending and _is_repeat(pending, trial.suspect))
    }
    graph = Graph(first, {trial.suspect.move - 1: trial.found for trial in trials}, told.keys())
    lucks = graph.lucks()
    found = [
        Mistake(
            index + 1, each.suspect.line, *graph.figures(index), each.story, lucks.get(index, 0.0)
        )
        for index, each in told.items()
        if each.story
    ]
    found.sort(key=lambda mistake: (-mistake.cost, mistake.move))
    mistakes = tuple(mistake for mistake in found if mistake.cost >= LEAST_COST)
    luck = round(float(sum(lucks.values())), 3)
    return Assessment(graph.chances, mistakes, luck, first.accuracy, first.detours, pending)


def judge(position: Position, move: Move, cancelled: Cancelled = never) -> Judgement:
    """Whether a legal move is about as good as the hint. One that is in doubt passes."""
    if arrangement(after(position, move)) == arrangement(position):
        return Judgement(0.0, good=False, changes_nothing=True)
    line = Forecaster(cancelled).line(position)
    if line[:1] in ((), (move,)):
        return Judgement(0.0, good=True)
    found = _against_the_hint(position, move, line, cancelled)
    return Judgement(round(max(0.0, found.better - found.played), 3), good=not found.clear)


def _against_the_hint(
    position: Position,
    move: Move,
    line: Sequence[Move],
    cancelled: Cancelled,
    thorough: bool = False,
) -> Comparison:
    reached = after(position, move)
    if not position.stock:
        lost = chance(reached, cancelled) == 0
        return Comparison(1.0, float(not lost), lost)
    played = position if move == DRAW else Forecaster(cancelled).before_the_draw(reached)
    return compare(replay(position, line[:-1]), played, cancelled, thorough)


def _next_suspect(first: Sketch, trials: Sequence[Trial]) -> Suspect | None:
    lessons, tried = _lessons(trials), {trial.suspect.move for trial in trials}
    spent = sum(trial.found.nodes / effort(trial.suspect.position.rules) for trial in trials)
    if spent > _MOST_NODES:
        return None
    fresh = []
    for suspect in (each for each in first.suspects if each.move not in tried):
        costs = [each.found.cost for each in lessons if _is_repeat(suspect, each.suspect)]
        if costs and suspect.fall > max(costs) + NOISE / 2:
            return suspect
        if not costs and (suspect.fall > NOISE or spent < _NODES or not lessons):
            fresh.append(suspect)
    return fresh[0] if fresh and len(lessons) < MOST_MISTAKES else None


def _next_in_doubt(first: Sketch, trials: Sequence[Trial]) -> Suspect | None:
    """Where cards move singly, no quick player screens the suspects, and a trial has few games."""
    lessons, last = _lessons(trials), {trial.suspect.move: trial for trial in trials}
    spent = sum(trial.found.nodes for trial in trials if trial.suspect.thorough)
    if spent > _THOROUGH_NODES or len(lessons) >= MOST_MISTAKES:
        return None
    likely = {}
    for suspect in first.suspects:
        trial = last.get(suspect.move)
        if suspect.position.rules.move_runs or not suspect.position.stock:
            continue
        if not trial:
            likely[suspect] = suspect.fall * 2 / 3  # the greatest falls are flattered by noise
        elif not (trial.story or trial.suspect.thorough):
            likely[suspect] = (suspect.fall + 2 * trial.found.cost) / 3
    least = _WORTH_A_LOOK if lessons or first.proved[-1:] == (1.0,) else 0
    best = max(likely, key=likely.__getitem__, default=None)
    return replace(best, thorough=True) if best and likely[best] > least else None


def _lessons(trials: Sequence[Trial]) -> list[Trial]:
    """The mistakes, less those that repeat a worse one."""
    kept: list[Trial] = []
    for trial in sorted(trials, key=lambda trial: -trial.found.cost):
        if trial.story and not any(_is_repeat(trial.suspect, each.suspect) for each in kept):
            kept.append(trial)
    return kept


def _is_repeat(one: Suspect, other: Suspect) -> bool:
    """The same chance, missed again within a few draws. Later it is a mistake of its own."""
    apart = abs(len(one.position.stock) - len(other.position.stock))
    near = apart <= _DRAWS_APART * one.position.rules.wastes
    return near and not one.missed.isdisjoint(other.missed)
