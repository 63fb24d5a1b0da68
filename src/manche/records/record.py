"""A game as a start and a list of moves, and its text form."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from manche.engine import deals
from manche.engine.errors import IllegalMoveError, MancheError, NotationError, PositionError, quoted
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS, Move, briefly
from manche.engine.notation import split_moves
from manche.engine.position import Position, after, replay, require_position, resolve
from manche.engine.rules import GAMES, Rules, differences
from manche.words import reading

FORMAT = 1
_WIDTH = 78


@dataclass(frozen=True, slots=True, init=False)
class Record:
    """`moves` are legal from `start`. `deal` is None where the cards were laid out."""

    start: Position
    deal: int | None
    moves: tuple[Move, ...]

    def __init__(
        self, start: Position, deal: int | str | None = None, moves: Iterable[Move | str] = ()
    ) -> None:
        """Raises a `MancheError` if `start` is not that deal, or a move cannot be played."""
        require_position("Record", start)
        _fill(self, start, _checked_deal(start, deal), _checked_moves(start, moves))

    def __repr__(self) -> str:
        cards = "laid out" if self.deal is None else f"deal {self.deal}"
        return f"<Record {self.rules.name}, {cards}: {briefly(self.moves)}>"

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def end(self) -> Position:
        return replay(self.start, self.moves)

    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        return list(accumulate(self.moves, after, initial=self.start))


def unchecked(start: Position, deal: int | None, moves: tuple[Move, ...]) -> Record:
    """The record of a game that the engine has just played, without playing it again."""
    return _fill(object.__new__(Record), start, deal, moves)


def _fill(record: Record, start: Position, deal: int | None, moves: tuple[Move, ...]) -> Record:
    for field, value in (("start", start), ("deal", deal), ("moves", moves)):
        object.__setattr__(record, field, value)
    return record


def _checked_deal(start: Position, deal: int | str | None) -> int | None:
    if deal is None:
        return None
    number = deals.read_deal_number(deal)
    if deals.deal(start.rules, number) != start:
        raise PositionError(reading.NOT_THE_START(deal=number))
    return number


def _checked_moves(position: Position, moves: Iterable[Move | str]) -> tuple[Move, ...]:
    if not isinstance(moves, Iterable):
        raise NotationError(reading.TAKES_MOVES(text=quoted(moves)))
    checked = []
    for count, move in enumerate(split_moves(moves) if isinstance(moves, str) else moves, 1):
        try:
            checked.append(resolve(position, move))
        except MancheError as error:
            kind = IllegalMoveError if isinstance(error, IllegalMoveError) else NotationError
            raise kind(reading.AT_MOVE(number=count, cause=error.fact)) from None
        position = after(position, checked[-1])
    return tuple(checked)


def write_record(record: Record) -> str:
    """The text that `read_record` reads back."""
    if not isinstance(record, Record):
        raise MancheError(reading.TAKES_RECORD(text=quoted(record)))
    rules = record.rules
    lines = [f"format: {FORMAT}", f"game: {rules.name}"]
    if GAMES.get(rules.name) != rules:
        # A `rules` line marks house rules, so it names a field even where none differs.
        fields = differences(rules) or {"decks": rules.decks}
        lines.append("rules: " + " ".join(f"{k}={str(v).lower()}" for k, v in fields.items()))
    lines += layout_lines(record.start) if record.deal is None else [f"deal: {record.deal}"]
    if record.moves:
        lines += _wrapped("moves", record.moves)
    return "\n".join(lines) + "\n"


def layout_lines(position: Position, *, shown: bool = False) -> list[str]:
    """Every card, as a record lays them out. `shown` is for people, who see `10` for `T`."""
    rules = position.rules
    spots = (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes])
    areas = {spot: position.cards_at(spot) for spot in spots}
    if rules.wastes:
        areas["stock"] = position.stock
    if rules.has_foundations:
        areas["foundations"] = position.foundations
    name = (lambda card: card.rank_label + card.suit) if shown else str
    return [line for key, cards in areas.items() for line in _wrapped(key, map(name, cards))]


def _wrapped(key: str, items: Iterable[object]) -> list[str]:
    text = " ".join([f"{key}:", *map(str, items)])
    return textwrap.wrap(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
