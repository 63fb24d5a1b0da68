"""The table drawn in lines of text."""

from dataclasses import dataclass

from manche.engine.board import Board, foundation_tops
from manche.engine.cards import Card, Pile, card_label
from manche.engine.legality import pile_in_order
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS
from manche.words import picture, say

_COLUMN = 6
_CARDS_A_LINE = 16
# ANSI colours, which follow the terminal's own palette. Black suits keep the text colour.
_TWO_COLOURS = {"H": "31", "D": "31"}
_FOUR_COLOURS = {"H": "31", "D": "94", "C": "32"}
_FAINT, _GREEN = "2", "32"


@dataclass(frozen=True)
class Picture:
    unicode: bool = False
    colour: bool = False
    four_colour: bool = False
    ticks: bool = False  # over the piles that are in order

    def table(self, board: Board) -> str:
        rows = [*self._stock_and_foundations(board), *self._tableau(board)]
        return "\n".join(row.rstrip() for row in rows)

    def waste(self, cards: Pile) -> str:
        """Every card, the top one first."""
        labels = [self._card(card, 4) for card in reversed(cards)]
        starts = range(0, len(labels), _CARDS_A_LINE)
        return "\n".join("".join(labels[start : start + _CARDS_A_LINE]) for start in starts)

    def _stock_and_foundations(self, board: Board) -> list[str]:
        labels = [say(label()) for label in (picture.FOUNDATIONS, picture.STOCK, picture.WASTE)]
        foundations, stock, wastes = (label.ljust(max(map(len, labels))) for label in labels)
        rows = []
        if board.rules.has_foundations:
            tops = (
                self._card(top, 4) if top.rank else self._faint("--", 4)
                for top in foundation_tops(board)
            )
            rows.append(f"  f   {foundations}{''.join(tops)}")
        if board.wastes:
            left = picture.LEFT(count=len(board.stock)) if board.stock else picture.NONE_LEFT()
            rows.append(f"  d   {stock}  {say(left)}")
        for spot, waste in zip(WASTE_SPOTS[len(board.wastes)], board.wastes, strict=True):
            top = self._card(waste[-1], 4) if waste else self._faint("--", 4)
            covered = "".join(self._card(card, 4) for card in waste[-2:-6:-1])
            under = f"   {say(picture.ON())}{covered}" if covered else ""
            more = say(picture.MORE(count=len(waste) - 5)) if len(waste) > 5 else ""
            rows.append(f"  {spot:4}{wastes}{top}{under} {more}")
        return [*rows, ""] if rows else []

    def _tableau(self, board: Board) -> list[str]:
        rules, piles = board.rules, board.tableau
        # Where a buried card may move, the margin gives its place.
        margin = 3 if rules.move_buried else 0
        rows = [
            " " * margin + "".join(spot.rjust(_COLUMN) for spot in PILE_SPOTS[: len(piles)]),
            " " * margin + "".join(self._rule(board, pile) for pile in piles),
        ]
        empty = self._faint("x" if rules.spaces == "none" else "[ ]", _COLUMN)
        for index in range(max(1, *map(len, piles))):
            blank = " " * _COLUMN if index else empty
            cells = (self._card(p[index], _COLUMN) if index < len(p) else blank for p in piles)
            rows.append((self._faint(f".{index + 1}", margin) if margin else "") + "".join(cells))
        return rows

    def _rule(self, board: Board, pile: Pile) -> str:
        if self.ticks and pile_in_order(board.rules, pile):
            return self._painted("─✓─" if self.unicode else "===", _COLUMN, _GREEN)
        return self._faint("───" if self.unicode else "---", _COLUMN)

    def _card(self, card: Card, width: int) -> str:
        colours = _FOUR_COLOURS if self.four_colour else _TWO_COLOURS
        return self._painted(card_label(card, self.unicode), width, colours.get(card.suit))

    def _faint(self, text: str, width: int) -> str:
        return self._painted(text, width, _FAINT)

    def _painted(self, text: str, width: int, code: str | None) -> str:
        padding = " " * (width - len(text))
        return padding + (f"\x1b[{code}m{text}\x1b[0m" if self.colour and code else text)
