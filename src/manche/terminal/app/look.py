"""Colours, and what becomes of them and of the glyphs on a plainer terminal."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

# Each colour is near one of the 256 that most terminals have, so the table survives that too.
FELT = "#0f4f4c"
PANEL = "#082e2e"
CHALK = "#7fb5ae"  # lines and labels on the felt
DEAD = "#35807a"
NIGHT = "#161616"
PAPER = "#fdfaf1"
SHADOW = "#a8a496"
GOLD = "#ffd75f"
GREEN = "#aef0b4"
BLUE = "#b4dcff"
LILAC = "#dcd2ff"
PINK = "#ffc8c0"
ROSE = "#ff9087"
BACK = "#24468c"
BACK_PATTERN = "#87a9e0"
_BLACK, _RED = "#1a1a1a", "#c4161c"
_TWO_COLOURS = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {"C": "#00782a", "D": "#0a50d0"}
# Of 16 colours, the nearest to most of those is a grey.
_OF_SIXTEEN = {
    **dict.fromkeys((FELT, PANEL, NIGHT, _BLACK), "#000000"),
    **dict.fromkeys((CHALK, DEAD), "#00aaaa"),
    **dict.fromkeys((BLUE, BACK_PATTERN), "#55ffff"),
    BACK: "#0000aa",
    GREEN: "#55ff55",
    LILAC: "#ff55ff",
    PINK: "#ff5555",
}

THEME = Theme(
    name="manche",
    primary=GOLD,
    secondary=CHALK,
    accent=GOLD,
    success=GREEN,
    error=ROSE,
    warning=GOLD,
    foreground="#e8e8e8",
    background=NIGHT,
    surface="#262626",
    panel="#3a3a3a",
    variables={"felt": FELT, "hint": BLUE},
)


@dataclass(frozen=True)
class Look:
    unicode: bool = True
    colour: bool = True
    few_colours: bool = False
    four_colour: bool = False

    def shade(self, colour: str | None) -> str | None:
        return _OF_SIXTEEN.get(colour, colour) if colour and self.few_colours else colour

    def ink(self, suit: str) -> str:
        return (_FOUR_COLOURS if self.four_colour else _TWO_COLOURS)[suit]


_PLAIN = dict(zip("♣♦♥♠─│╭╮╰╯╌╎▁█►«•×↑↓←→▲▼…✓", "CDHS-|..''-:_#><*x^v<>^v.=", strict=True))
_PLAIN |= dict(zip("’„“»œŒß¿¡", '\'"">oOs?!', strict=True))


@cache
def _plain(character: str) -> str:
    if character.isascii() or character in _PLAIN:
        return _PLAIN.get(character, character)
    if "\u2500" <= character <= "\u257f":  # box drawing
        return "+"
    if character in "▂▃▅▆▇":  # a graph's; "▄" rounds a card's edge too
        return ":"
    if "\u2580" <= character <= "\u259f":  # blocks
        return " "
    letter = unicodedata.normalize("NFKD", character)[0]
    return (letter if letter.isascii() else "?") * cell_len(character)


class AsciiFilter(LineFilter):
    """Swaps every glyph for an ASCII one of the same width, Textual's own borders included."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment("".join(map(_plain, text)), style, end) for text, style, end in segments]
