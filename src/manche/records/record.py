"""A game as a start and a list of moves, and its text form."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position, after, replay
from manche.engine.rules import GAMES, Rules, differences

FORMAT = 1
_WIDTH = 78


@dataclass(frozen=True, slots=True)
class Record:
    """`moves` are legal from `start`. `deal` is None where the cards were laid out."""

    start: Position
    deal: int | None = None
    moves: tuple[Move, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def end(self) -> Position:
        return replay(self.start, self.moves)

    def positions(self) -> list[Position]:
        """The start, then the position after each move."""
        positions = [self.start]
        for move in self.moves:
            positions.append(after(positions[-1], move))
        return positions


def write_record(record: Record) -> str:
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
