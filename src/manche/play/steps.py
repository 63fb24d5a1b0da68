"""What a flow yields, and so what a table draws: news, a question, or a wait."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from manche.coach import hints
from manche.coach.book import Grade, Par, par_of
from manche.coach.chance import is_rough
from manche.coach.detours import Detour, hasty_draws
from manche.coach.mistakes import Assessment, Judgement, Mistake
from manche.coach.outlook import Outlook
from manche.coach.proofs import Proofs
from manche.coach.reasons import Reason
from manche.coach.sketch import Chances
from manche.engine.cards import Card
from manche.engine.errors import MancheError
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play.habits import Habits
from manche.play.par import is_at_par
from manche.records.record import Record
from manche.store.game import Game
from manche.store.merge import Restored
from manche.store.statistics import Result
from manche.store.store import StaleGameError
from manche.words import Fact

T = TypeVar("T")
_MOST_DETOURS, _SHORTEST_DETOUR = 3, 2
Awaited = Literal["deal", "hint", "outlook", "win", "review"]
How = Literal["played", "corrected", "undone", "redone"]
# What to propose next, best first. A table knows its own key, command or button for each.
Offer = Literal["review", "undo", "new", "show_me", "outlook", "par", "daily"]
_AFTER_A_LOSS: tuple[Offer, ...] = ("review", "undo")


@dataclass(frozen=True)
class Opened:
    """A game has come onto the table."""

    how: Literal["dealt", "resumed", "restarted", "imported", "continued"]
    game: Game
    left: Game | None = None  # the unfinished one that it replaces, which is now a past game
    caution: Fact | None = None  # why it cannot be won
    unchecked: bool = False  # it takes a search, `coaching.warning`, to know if it is lost
    arrived: bool = False  # the player has come to this game, and asked for no deal


@dataclass(frozen=True)
class DailyOffered:
    grade: Grade | None
    offers: ClassVar[tuple[Offer, ...]] = ("daily",)


@dataclass(frozen=True)
class DrewPast:
    """A newcomer keeps drawing past cards that could play, and this is the latest."""

    card: Card


@dataclass(frozen=True)
class Refused:
    error: MancheError


@dataclass(frozen=True)
class Undecided:
    """The card of this move has no obvious target, so the player must name one."""

    position: Position
    lift: Move


@dataclass(frozen=True)
class SettingsChanged: ...


@dataclass(frozen=True)
class Warned:
    caution: Fact


@dataclass(frozen=True)
class Moved:
    """A move and its automatic moves, which lead on from `before` even if they are undone."""

    how: How
    before: Position
    moves: tuple[Move, ...]
    triumph: bool = False  # the player has just won


@dataclass(frozen=True)
class Rewound:
    position: Position
    moves: int
    better: Move | None  # than the move that was made here
    hints_win: bool = False  # from here, in this deal
    lost: bool = False  # it is proved lost here already


@dataclass(frozen=True)
class Ended:
    """The game is over, or as good as over. Only a win has a `result` yet."""

    game: Game
    result: Result | None = None
    streak: int = 0
    best_time: bool = False
    par: Par | None = None
    day_streak: int = 0  # if this win is part of one

    @property
    def at_par(self) -> bool:
        """Play that goes on after a win keeps that win's result, and does not earn its mark."""
        won = self.result
        return won is not None and won.moves == self.game.move_count and is_at_par(won)

    @property
    def offers(self) -> tuple[Offer, ...]:
        if self.game.state != "won":
            return _AFTER_A_LOSS
        # No later attempt is at par either, once the solver has shown the deal.
        worth_a_try = self.par and self.result and not (self.at_par or self.game.shown)
        return ("new", "par", "review") if worth_a_try else ("new", "review")


@dataclass(frozen=True)
class Doomed:
    """The game is proved lost, although it has moves left."""

    reason: Reason
    offers = _AFTER_A_LOSS


@dataclass(frozen=True)
class Chanced:
    chance: float | None
    rough: bool


@dataclass(frozen=True)
class Hinted:
    position: Position
    advice: hints.Advice
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True)
class Judged:
    """The answer to "Can I still win?"."""

    position: Position
    outlook: Outlook
    standing: bool = False  # asked by the setting `always_outlook`, not by the player

    @property
    def offers(self) -> tuple[Offer, ...]:
        return ("show_me",) if self.outlook.verdict == "winnable" else ("review",)


@dataclass(frozen=True)
class Showing:
    """`showing.show_next` will play `move`, the first of a win that has `left` to go."""

    position: Position
    move: Move
    advice: hints.Advice
    left: int
    can_step_back: bool
    first: bool
    seconds: float  # to take it in, at the usual speed


@dataclass(frozen=True)
class ListedMistake:
    """A mistake, with the table as it was. They are numbered as they are confirmed."""

    number: int
    count: int
    position: Position
    played: Move
    mistake: Mistake
    reached: float | None  # the graph's chance after the move

    @property
    def before(self) -> int:
        """How many moves had been made."""
        return self.mistake.move - 1

    @property
    def has_a_line(self) -> bool:
        """Whether the better move leads on to others, besides a draw."""
        return any(move != DRAW for move in self.mistake.line[1:])


@dataclass(frozen=True)
class LineMove:
    """One move of the line that was better than a mistake, with the table before it."""

    listed: ListedMistake
    step: int  # from 1
    position: Position
    move: Move
    reason: Reason

    @property
    def is_last(self) -> bool:
        return self.step == len(self.listed.mistake.line)

    @property
    def is_the_point(self) -> bool:
        return self.step - 1 == self.listed.mistake.story.ahead > 1 and not self.is_last


@dataclass(frozen=True)
class Puzzle:
    listed: ListedMistake
    number: int
    count: int
    source: Result | None = None  # in a round of practice, the game that it comes from
    again: bool = False  # it was missed in an earlier round

    @classmethod
    def of(cls, listed: ListedMistake) -> "Puzzle":
        """One of a review's own."""
        return cls(listed, listed.number, listed.count)


@dataclass(frozen=True)
class PuzzlesDone: ...


@dataclass(frozen=True)
class Practised:
    """A round of practice is over."""

    solved: int  # at the first try
    missed: int
    count: int


@dataclass(frozen=True)
class Tried:
    listed: ListedMistake
    move: Move
    judgement: Judgement


@dataclass(frozen=True)
class Reviewed:
    """As much of a review as is known. Its parts come in this order."""

    record: Record
    past: int | None
    assessment: Assessment | None = None
    tried: tuple[int, ...] = ()  # the moves that were found to be mistakes, in that order
    retry: int | None = None  # how many moves to keep, for the hints to win
    proofs: Proofs | None = None

    @property
    def rough(self) -> bool:
        return is_rough(self.record.rules)

    @property
    def won(self) -> bool:
        return self.positions[-1].status == "won"

    @property
    def settled(self) -> bool:
        """Whether every mistake has arrived."""
        return self.assessment is not None and not self.assessment.pending

    @property
    def finished(self) -> bool:
        return self.proofs is not None

    @property
    def chances(self) -> Chances:
        return self.assessment.chances if self.assessment else ()

    @cached_property
    def positions(self) -> list[Position]:
        return self.record.positions()

    @cached_property
    def hasty_draws(self) -> int:
        """None are held against a winner, or a player whose draws were the coach's own."""
        sound = self.won or not self.assessment or self.assessment.accuracy > 95
        return 0 if sound else hasty_draws(self.positions, self.record.moves)

    @cached_property
    def listed_mistakes(self) -> list[ListedMistake]:
        """In order of arrival, so that a later one changes no number."""
        found = {each.move: each for each in self.assessment.mistakes} if self.assessment else {}
        listed = []
        for number, move in enumerate(filter(found.__contains__, self.tried), 1):
            before, played = self.positions[move - 1], self.record.moves[move - 1]
            reached = estimate(self.chances[move], self.positions[move])
            listed.append(ListedMistake(number, len(found), before, played, found[move], reached))
        return listed

    @property
    def worst(self) -> ListedMistake | None:
        return max(self.listed_mistakes, key=lambda each: each.mistake.cost, default=None)

    @property
    def detours(self) -> list[Detour]:
        """The longest, in order of play. They matter little beside a mistake, or a loss."""
        if not (self.assessment and self.settled):
            return []
        if not self.won and (self.listed_mistakes or not self.chances[-1]):
            return []
        long = [each for each in self.assessment.detours if each.wasted >= _SHORTEST_DETOUR]
        return sorted(long[:_MOST_DETOURS], key=lambda each: each.first)

    @property
    def par(self) -> int | None:
        """The shortest win known, for a game that was won."""
        record = self.record
        if known := par_of(record.rules, record.deal):
            return known.moves
        # Without foundations, detours are measured against a short win from the deal.
        if self.won and self.assessment and not record.rules.has_foundations:
            return len(record.moves) - sum(each.wasted for each in self.assessment.detours)
        return None

    def with_proofs(self, proofs: Proofs) -> "Reviewed":
        assert self.assessment
        return replace(self, assessment=self.assessment.with_proofs(proofs.verdicts), proofs=proofs)

    def is_lost(self, moves: int) -> bool:
        """Whether the position after that many moves is proved so."""
        if self.proofs and self.proofs.verdicts[moves] == "unwinnable":
            return True
        return self.chances[moves : moves + 1] == (0,) and not self.positions[moves].stock

    @property
    def rewind_to(self) -> int | None:
        """The main way back: a fair second try, or failing that the last proved win."""
        if self.retry is not None:
            return self.retry if self.retry < len(self.record.moves) else None
        return self.proofs.rewind_to if self.proofs else None


@dataclass(frozen=True)
class Measured:
    """What is known so far of a game's recent results."""

    habits: Habits
    fresh: bool = True  # the store has an accuracy that it had not before


@dataclass(frozen=True)
class ResultToShare:
    ended: Ended
    accuracy: float


@dataclass(frozen=True)
class Cleared:
    """A game's statistics have been reset, after this backup of everything."""

    rules: Rules
    path: Path


@dataclass(frozen=True)
class SaveFailed:
    cause: Fact


@dataclass(frozen=True)
class SavingAgain: ...


@dataclass(frozen=True)
class SetAside:
    path: Path


@dataclass(frozen=True)
class Damaged:
    """Rows of the store that did not read have been set aside."""

    moves: int  # past games that have lost their moves, and kept their results
    rows: int


@dataclass(frozen=True)
class Overwritten:
    """Play that could not be saved has given way to another table's."""

    rules: Rules
    error: StaleGameError


@dataclass(frozen=True)
class GiveUp:
    """May `game` be replaced? The flow goes on only if the table tells `Loop.answer` yes."""

    game: Game
    again: bool  # by the same cards
    resumed: bool  # it has been put on the table, for the player to see

    @property
    def subject(self) -> str:
        """Sent back with the answer, so that a yes cannot apply to a game that has changed."""
        return self.game.revision


@dataclass(frozen=True)
class Reset:
    """May this game's results be forgotten?"""

    rules: Rules
    results: int

    @property
    def subject(self) -> str:
        return str(self.results)


@dataclass(frozen=True)
class Wait:
    """The flow goes on once `future` is done. So can play, meanwhile."""

    doing: Awaited
    future: Future[Any]


Notice = SaveFailed | SavingAgain | SetAside | Damaged | Overwritten
Change = Opened | Moved | Rewound | Ended | SettingsChanged
Coaching = Warned | Hinted | Judged | Chanced | Doomed | Showing | DrewPast | DailyOffered
Teaching = Reviewed | ListedMistake | LineMove | Puzzle | Tried | PuzzlesDone | Practised
History = Measured | ResultToShare | Cleared | Restored
News = Refused | Undecided | Change | Coaching | Teaching | History | Notice
Question = GiveUp | Reset
Step = News | Question | Wait
Flow = Iterator[Step]
Waiting = Generator[Wait, None, T]


def estimate(chance: float | None, position: Position) -> float | None:
    """A chance as it is to be shown: never quite sure, while cards are unseen."""
    return min(max(chance, 0.001), 0.999) if position.stock and chance is not None else chance


def succeeded(future: Future[Any]) -> bool:
    return future.done() and not future.cancelled() and not future.exception()


def wait_for(doing: Awaited, future: Future[T]) -> Waiting[T]:
    """For `yield from`. If the job is cancelled, the flow ends there without a word."""
    if not future.done():
        yield Wait(doing, future)
    return future.result()
