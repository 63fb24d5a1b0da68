"""Where every card lies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from manche.engine.cards import Pile
from manche.engine.errors import IllegalMoveError
from manche.engine.layout import read_layout
from manche.engine.legality import is_won, list_moves, with_card_up
from manche.engine.moves import FOUNDATION, PILE_INDEX, STOCK, WASTE_INDEX, WASTE_SPOTS, Move
from manche.engine.notation import read_move
from manche.engine.refusals import refusal
from manche.engine.rules import Rules, find_rules

Status = Literal["playing", "won", "lost"]

_FULL_FORMS: dict[str, Move] = {}


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable, hashable position. Get one from `deal` or `from_dict`, which check it.

    Piles and wastes run from bottom to top, the stock has its next card first, and
    `foundations` holds the top card of each started foundation, sorted as text.
    """

    rules: Rules
    tableau: tuple[Pile, ...]
    wastes: tuple[Pile, ...]
    stock: Pile
    foundations: Pile
    _moves: tuple[Move, ...] | None = field(default=None, init=False, repr=False, compare=False)

    @classmethod
    def from_dict(cls, rules: Rules | str, data: Mapping[str, Any]) -> Position:
        """The inverse of `to_dict`. An impossible position is refused with the cause."""
        rules = find_rules(rules)
        return cls(rules, *read_layout(rules, data))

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
        return "playing" if self.stock or _legal(self) else "lost"

    def legal_moves(self) -> list[Move]:
        """Every move that `play` accepts, pointless ones included. A won position has none."""
        return list(_legal(self))

    def play(self, move: Move | str) -> Position:
        """The position after a move, given as a `Move` or as text in full or short form.

        Raises `IllegalMoveError` with the rule that forbids it, or `NotationError`.
        """
        return after(self, resolve(self, move))

    def cards_at(self, spot: str) -> Pile:
        """The cards of a pile or waste, bottom first; none if the game has no such spot."""
        if PILE_INDEX.get(spot, len(self.tableau)) < len(self.tableau):
            return self.tableau[PILE_INDEX[spot]]
        if spot in WASTE_SPOTS[len(self.wastes)]:
            return self.wastes[WASTE_INDEX[spot]]
        return ()

    def cards_moved(self, move: Move) -> Pile:
        """The cards that a legal move takes, bottom first; for a draw, those that it turns."""
        if move.source == STOCK:
            return self.stock[: len(self.wastes)]
        pile = self.cards_at(move.source)
        return pile[-move.count :] if move.place is None else (pile[move.place - 1],)


def resolve(position: Position, move: Move | str) -> Move:
    """The legal move that is meant, or the error that `Position.play` promises."""
    legal = _legal(position)
    if not isinstance(move, Move):
        # Saves and records are in the full form, which needs no interpreting.
        known = _FULL_FORMS.get(move) if isinstance(move, str) else None
        if known is not None and id(known) in map(id, legal):
            return known
        found = read_move(position, move)
        known = _FULL_FORMS[str(found)] = legal[legal.index(found)]
        return known
    if id(move) in map(id, legal):  # listed moves are shared, and far quicker found this way
        return move
    if move not in legal:
        raise IllegalMoveError(refusal(position, move))
    return legal[legal.index(move)]


def _legal(position: Position) -> tuple[Move, ...]:
    """Listed once, since a position is mostly asked for its moves and then to play one."""
    moves = position._moves
    if moves is None:
        moves = tuple(list_moves(position))
        object.__setattr__(position, "_moves", moves)
    return moves


def after(position: Position, move: Move) -> Position:
    """The position after a move that is already known to be legal."""
    tableau, wastes = list(position.tableau), list(position.wastes)
    stock, foundations = position.stock, position.foundations
    cards = position.cards_moved(move)
    if move.source == STOCK:
        for index, card in enumerate(cards):
            wastes[index] += (card,)
        stock = stock[len(cards) :]
    else:
        if move.source in WASTE_INDEX:
            index = WASTE_INDEX[move.source]
            wastes[index] = wastes[index][:-1]
        else:
            index = PILE_INDEX[move.source]
            pile = tableau[index]
            first = len(pile) - move.count if move.place is None else move.place - 1
            tableau[index] = pile[:first] + pile[first + move.count :]
        if move.target == FOUNDATION:
            foundations = with_card_up(foundations, cards[0])
        else:
            tableau[PILE_INDEX[move.target]] += cards
    return Position(position.rules, tuple(tableau), tuple(wastes), stock, foundations)
