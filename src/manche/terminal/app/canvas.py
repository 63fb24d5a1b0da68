"""A grid of cells to paint on."""

from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from manche.terminal.app.look import Look

_Pen = tuple[str | None, str | None, bool, bool]  # ink, paper, bold, reverse


@cache
def _style(look: Look, ink: str | None, paper: str | None, bold: bool, reverse: bool) -> Style:
    # Where colours are few, bold turns black to grey.
    bold &= not (look.few_colours and look.colour)
    return Style(color=look.shade(ink), bgcolor=look.shade(paper), bold=bold, reverse=reverse)


class Canvas:
    """Whatever falls outside is clipped. Every character must be one cell wide."""

    def __init__(self, width: int, height: int, paper: str | None = None) -> None:
        self.width, self.height = width, height
        blank: tuple[str, _Pen] = (" ", (None, paper, False, False))
        self._rows = [[blank] * width for _ in range(height)]

    def write(
        self,
        x: int,
        y: int,
        text: str,
        ink: str | None = None,
        paper: str | None = None,
        *,
        bold: bool = False,
        reverse: bool = False,
    ) -> None:
        """Without a `paper`, the text keeps the background that is there."""
        if 0 <= y < self.height:
            row = self._rows[y]
            for column, character in enumerate(text, x):
                if 0 <= column < self.width:
                    row[column] = character, (ink, paper or row[column][1][1], bold, reverse)

    def fill(self, region: Region, paper: str | None, reverse: bool = False) -> None:
        for y in region.line_range:
            self.write(region.x, y, " " * region.width, None, paper, reverse=reverse)

    def outline(
        self, region: Region, ink: str | None, lines: str = "─│", reverse: bool = False
    ) -> None:
        """A box with round corners. One row high, it is a pair of brackets."""
        across, down = lines[0] * (region.width - 2), lines[1]
        if region.height == 1:
            self.write(region.x, region.y, f"[{' ' * len(across)}]", ink, reverse=reverse)
            return
        sides = [down + " " * len(across) + down] * (region.height - 2)
        for y, row in enumerate([f"╭{across}╮", *sides, f"╰{across}╯"], region.y):
            self.write(region.x, y, row, ink, reverse=reverse)

    def strips(self, look: Look) -> list[Strip]:
        return [
            Strip(
                [
                    Segment("".join(character for character, _ in cells), _style(look, *pen))
                    for pen, cells in groupby(row, itemgetter(1))
                ],
                self.width,
            )
            for row in self._rows
        ]
