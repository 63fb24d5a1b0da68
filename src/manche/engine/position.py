"""A board that can be played, and what its player knows of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING, Any, Literal

from manche.engine.board import Board
from manche.engine.cards import Pile
from manche.engine.errors import IllegalMoveError, MancheError, NotationError, quoted
from manche.engine.legality import is_legal, is_won, list_moves, make_moves
from manche.engine.moves import Move
from manche.engine.notation import read_move
from manche.engine.refusals import refusal
from manche.engine.rules import Rules, find_rules
from manche.words import invalid, speaking

if TYPE_CHECKING:
    from random import Random

Status = Literal["playing", "won", "lost"]


@dataclass(frozen=True, slots=True, repr=False)
class Position(Board):
    """An immutable, hashable position. Get one from `deal` or `from_dict`, which check it.

    Piles and wastes run from bottom to top, the stock has its next card first, and
    `foundations` holds the top card of each started foundation, sorted as text.
    """

    @classmethod
    def from_dict(cls, rules: Rules | str, data: Mapping[str, Any]) -> Position:
        """The inverse of `to_dict`. An impossible position is refused with the cause."""
        from manche.engine.areas import read_areas  # `import manche` does not pay for this

        rules = find_rules(rules)
        return cls(rules, *read_areas(rules, data))

    def to_dict(self) -> dict[str, Any]:
        return {
            "tableau": [[str(card) for card in pile] for pile in self.tableau],
            "wastes": [[str(card) for card in waste] for waste in self.wastes],
            "stock": [str(card) for card in self.stock],
            "foundations": [str(card) for card in self.foundations],
        }

    @property
    def status(self) -> Status:
        if is_won(self):
            return "won"
        return "playing" if self.stock or list_moves(self) else "lost"

    def legal_moves(self) -> list[Move]:
        """Every move that `play` accepts, pointless ones included. A won position has none."""
        return list_moves(self)

    def play(self, move: Move | str) -> Position:
        """The position after a move, given as a `Move` or as text in full or short form.

        Raises `IllegalMoveError` with the rule that forbids it, or `NotationError`.
        """
        return after(self, _well_formed(move) if isinstance(move, Move) else read_move(self, move))

    def view(self) -> View:
        """What a player knows: the same for every order of the stock."""
        unseen = tuple(sorted(self.stock))
        return View(self.rules, self.tableau, self.wastes, self.foundations, unseen)

    def __repr__(self) -> str:
        return f"<Position {_summary(self)}>"

    def __str__(self) -> str:
        from manche.engine.picture import Picture  # `import manche` does not pay for drawing

        with speaking(["en"]):
            return Picture().table(self)

    def _repr_svg_(self) -> str:
        from manche.engine.svg import table

        return table(self)


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """A position less the order of its stock. `unseen` is the stock's cards, sorted."""

    rules: Rules
    tableau: tuple[Pile, ...]
    wastes: tuple[Pile, ...]
    foundations: Pile
    unseen: Pile

    def legal_moves(self) -> list[Move]:
        return list_moves(stand_in(self))

    def sample(self, rng: Random) -> Position:
        """A position that has this view. Every order of the unseen cards is as likely."""
        if not hasattr(rng, "shuffle"):
            raise MancheError(f"sample takes a random.Random, not {quoted(rng)}")
        stock = list(self.unseen)
        rng.shuffle(stock)
        return Position(self.rules, self.tableau, self.wastes, tuple(stock), self.foundations)

    def __repr__(self) -> str:
        return f"<View {_summary(stand_in(self))}>"

    def __str__(self) -> str:
        return str(stand_in(self))

    def _repr_svg_(self) -> str:
        return stand_in(self)._repr_svg_()


def stand_in(view: View) -> Position:
    """The view with its unseen cards as the stock, for what does not depend on their order."""
    return Position(view.rules, view.tableau, view.wastes, view.unseen, view.foundations)


def _summary(position: Position) -> str:
    tops = " ".join(str(pile[-1]) if pile else "--" for pile in position.tableau)
    stock = f", stock {len(position.stock)}" if position.wastes else ""
    return f"{position.rules.name}, {position.status}: tops {tops}{stock}"


def as_seen(function: str, given: Position | View) -> Position:
    """The position itself, or one that stands in for a view, for a function that takes either."""
    if isinstance(given, View):
        return stand_in(given)
    require_position(function, given)
    return given


def require_position(function: str, given: object) -> None:
    """A clear error for a program that passes something else, such as a game's name."""
    if isinstance(given, View):
        raise MancheError(invalid.TAKES_NO_VIEW(name=function))
    if not isinstance(given, Position):
        raise MancheError(invalid.TAKES_POSITION(name=function, text=quoted(given)))


def _well_formed(move: Move) -> Move:
    """A program may build its own moves, and `Move(3, 5)` is an easy slip."""
    if (
        isinstance(move.source, str)
        and isinstance(move.target, str)
        and hasattr(move.count, "__index__")
        and (move.place is None or hasattr(move.place, "__index__"))
    ):
        return move
    raise NotationError(invalid.MOVE(text=quoted(f"Move{astuple(move)}", 80)))


def resolve(position: Position, move: Move | str) -> Move:
    """The legal move that is meant, or the error that `Position.play` promises."""
    if not isinstance(move, Move):
        return read_move(position, move)
    if not is_legal(position, _well_formed(move)):
        raise IllegalMoveError(refusal(position, move))
    return move


def after(position: Position, move: Move) -> Position:
    return replay(position, (move,))


def replay(position: Position, moves: Iterable[Move]) -> Position:
    """The position after the moves, or `IllegalMoveError` for the first that is not legal."""
    piles, stock, foundations, refused = make_moves(position, moves)
    tableau, wastes = tuple(piles[: position.rules.piles]), tuple(piles[position.rules.piles :])
    reached = Position(position.rules, tableau, wastes, stock, foundations)
    if refused:
        raise IllegalMoveError(refusal(reached, refused))
    return reached
