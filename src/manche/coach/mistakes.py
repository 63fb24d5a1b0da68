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
from manche.coach.rollouts import LEAST_COST, Comparison, compare
from manche.coach.sketch import Chances, Sketch, Suspect, sketch
from manche.coach.stories import Story, story
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position, after, replay
from manche.records.record import Record
from manche.solver.budget import Cancelled, never
from manche.solver.solve import Verdict
from manche.words import Fact, english

MOST_MISTAKES = 5
# No trial starts after so many nodes, which take a second or two. It tries longer for a first.
_NODES, _NODES_FOR_A_FIRST = 5_000_000, 8_000_000
_FAR_WORSE = 0.3  # more than a card's luck usually is
_MORE_FOR_SINGLES = 3  # times as many where cards move singly, as the estimates are worse there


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
    found = _against_the_hint(position, played, line, cancelled)
    return Trial(suspect, found, story(position, played, line, cancelled) if found.clear else None)


def assemble(first: Sketch, trials: Sequence[Trial] = ()) -> Assessment:
    """All that is known so far. It searches nothing, so a table may call it."""
    graph = Graph(first)
    figures = [graph.learn(trial.suspect.move - 1, trial.found) for trial in trials]
    lucks = graph.lucks()
    mistakes = [
        Mistake(move, trial.suspect.line, better, played, trial.story, lucks.get(move - 1, 0.0))
        for trial, (better, played) in zip(trials, figures, strict=True)
        if trial.story and better - played >= LEAST_COST and (move := trial.suspect.move)
    ]
    mistakes.sort(key=lambda mistake: (-mistake.cost, mistake.move))
    luck, chances = round(float(sum(lucks.values())), 3), graph.chances()
    pending = _next_suspect(first, trials, chances)
    return Assessment(chances, tuple(mistakes), luck, first.accuracy, first.detours, pending)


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
    position: Position, move: Move, line: Sequence[Move], cancelled: Cancelled
) -> Comparison:
    reached = after(position, move)
    if not position.stock:
        lost = chance(reached, cancelled) == 0
        return Comparison(1.0, float(not lost), lost)
    played = position if move == DRAW else Forecaster(cancelled).before_the_draw(reached)
    return compare(replay(position, line[:-1]), played, cancelled)


def _next_suspect(first: Sketch, trials: Sequence[Trial], chances: Chances) -> Suspect | None:
    """A move that was missed several times teaches once, unless a repeat did far more harm."""
    taught = [trial for trial in trials if trial.story]
    costs = {_missed(each.suspect): each.found.better - each.found.played for each in taught}

    def is_news(suspect: Suspect) -> bool:
        before, reached = chances[suspect.move - 1 : suspect.move + 1]
        fall = (before or 0) - reached if reached is not None else 0
        return _missed(suspect) not in costs or fall > costs[_missed(suspect)] + _FAR_WORSE

    spent = sum(trial.found.nodes for trial in trials)
    if trials and not trials[0].suspect.position.rules.move_runs:
        spent //= _MORE_FOR_SINGLES
    if len(taught) == MOST_MISTAKES or spent > (_NODES if taught else _NODES_FOR_A_FIRST):
        return None
    tried = {trial.suspect.move for trial in trials}
    fresh = (each for each in first.suspects if each.move not in tried)
    return next(filter(is_news, fresh), None)


def _missed(suspect: Suspect) -> object:
    better = suspect.line[0]
    return suspect.move if better == DRAW else (better, suspect.position.cards_moved(better))
