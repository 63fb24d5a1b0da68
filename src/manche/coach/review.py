"""All that the coach has to say of a game."""

from dataclasses import dataclass

from manche.coach.mistakes import Mistake, assess
from manche.coach.proofs import prove
from manche.coach.retry import retry_from
from manche.coach.sketch import Chances
from manche.engine.errors import MancheError, quoted
from manche.engine.moves import Move
from manche.records.record import Record
from manche.solver.budget import Cancelled, never
from manche.solver.solve import Verdict
from manche.words import names

# Raise this with any change to what a review finds. Kept reviews are then worked out again.
METHOD = 5


@dataclass(frozen=True, slots=True)
class Review:
    """Its members are the keys of `manche review --json`. Moves are numbered from 1."""

    # These look at the stock. `Proofs` explains them.
    losing_move: int | None
    better_move: Move | None
    last_winnable: int | None
    rewind_to: int | None
    summary: str
    verdicts: tuple[Verdict, ...]
    # These know only what the player had seen. `Assessment` explains them.
    chances: Chances
    mistakes: tuple[Mistake, ...]
    luck: float
    accuracy: float
    retry_from: int | None  # how many moves to keep, for the hints to win this deal

    def __repr__(self) -> str:
        moves, count = names.MOVES(count=len(self.chances) - 1), len(self.mistakes)
        mistakes = "1 mistake" if count == 1 else f"{count} mistakes"
        return f"<Review of {moves}: {mistakes}, accuracy {self.accuracy:.0f}>"

    def _repr_svg_(self) -> str:
        from manche.coach.graph import graph  # only a notebook draws it

        return graph(self.chances, self.mistakes, self.verdicts, self.accuracy, self.luck)


def review(record: Record, cancelled: Cancelled = never) -> Review:
    """A game's chances, mistakes, luck and proofs. It is the same every time."""
    if not isinstance(record, Record):
        raise MancheError(f"review takes a Record, not {quoted(record)}")
    fair = assess(record, cancelled)
    retry = retry_from(record, fair, cancelled)
    proofs = prove(record, retry, cancelled)
    # With no stock, any winning move would do, so it is the one that the mistake names.
    told = {mistake.move: mistake.better for mistake in fair.mistakes}
    open_game = proofs.losing_move in told and proofs.turning and not proofs.turning.stock
    return Review(
        losing_move=proofs.losing_move,
        better_move=told[proofs.losing_move or 0] if open_game else proofs.better_move,
        last_winnable=proofs.last_winnable,
        rewind_to=proofs.rewind_to,
        summary=str(proofs.told()),
        verdicts=proofs.verdicts,
        chances=fair.with_proofs(proofs.verdicts).chances,
        mistakes=fair.mistakes,
        luck=fair.luck,
        accuracy=fair.accuracy,
        retry_from=retry,
    )
