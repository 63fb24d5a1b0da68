"""What a flow hands to a table: a message to draw, a question to put, or a wait."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

from manche.coach import hints
from manche.coach.outlook import Outlook
from manche.coach.proofs import Proofs
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.records.record import Record
from manche.store.game import Game
from manche.store.statistics import Result
from manche.store.store import StaleGameError

T = TypeVar("T")
How = Literal["played", "corrected", "undone", "redone"]
Task = Literal["deal", "hint", "outlook", "review"]


@dataclass(frozen=True)
class Opened:
    """A game has come onto the table."""

    how: Literal["dealt", "resumed", "restarted", "imported"]
    game: Game
    lost: Game | None = None  # the one that it replaces, if that counts as a loss
    caution: str | None = None  # why it cannot be won, or may not be
    unchecked: bool = False  # `opening.warning` may have more to say


@dataclass(frozen=True)
class Warned:
    caution: str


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
    better: Move | None  # from here, it keeps the win


@dataclass(frozen=True)
class Ended:
    """The game is over, or as good as over. Only a win has a `result` yet."""

    game: Game
    result: Result | None = None
    streak: int = 0
    best_time: bool = False


@dataclass(frozen=True)
class Hinted:
    position: Position
    step: hints.Step


@dataclass(frozen=True)
class Judged:
    """The answer to "Can I still win?"."""

    position: Position
    outlook: Outlook


@dataclass(frozen=True)
class Showing:
    """`coaching.show_next` will play `move`, the first of a win that has `left` to go."""

    position: Position
    move: Move
    left: int


@dataclass(frozen=True)
class Reviewed:
    record: Record
    review: Proofs


@dataclass(frozen=True)
class SaveFailed:
    cause: str


@dataclass(frozen=True)
class SavingAgain: ...


@dataclass(frozen=True)
class SetAside:
    path: Path


@dataclass(frozen=True)
class Overwritten:
    """Play that could not be saved has given way to another table's."""

    rules: Rules
    error: StaleGameError


@dataclass(frozen=True)
class GiveUp:
    """May `game` be replaced? For yes, call `agree`. No takes nothing, and leaves all as it is."""

    game: Game
    again: bool  # by the same cards
    resumed: bool  # it has been put on the table, for the player to see
    agree: Callable[[], "Step"]


@dataclass(frozen=True)
class Wait:
    """Call `then` once `future` is done. Play can go on meanwhile."""

    doing: Task
    future: Future[Any]
    then: Callable[[], "Step"]


Notice = SaveFailed | SavingAgain | SetAside | Overwritten
Message = Opened | Warned | Moved | Rewound | Ended | Hinted | Judged | Showing | Reviewed | Notice
# None: there is nothing to say, as when play has overtaken an answer.
Step = Message | GiveUp | Wait | None


def succeeded(future: Future[Any]) -> bool:
    return future.done() and not future.cancelled() and not future.exception()


def once(doing: Task, future: Future[T], then: Callable[[T], Step]) -> Step:
    """The step that follows from an answer, or a wait for it."""

    def go_on() -> Step:
        return None if future.cancelled() else then(future.result())

    # A failure is always met in a wait, where a table can tell of it and carry on.
    return go_on() if succeeded(future) else Wait(doing, future, go_on)
