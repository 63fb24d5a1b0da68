"""Painting one card: solid where there is colour, in outline where there is none."""

from enum import Enum

from textual.geometry import Region

from manche.engine.cards import Card, card_label, suit_label
from manche.terminal.app import art
from manche.terminal.app import look as colours
from manche.terminal.app.canvas import Canvas
from manche.terminal.app.look import Look

IN_ORDER = "✓"  # beside the key of a pile


class Mark(Enum):
    """Each has a sign as well as a colour, so that colour is never the only cue."""

    HELD = "«", colours.GOLD
    TARGET = "+", colours.GREEN
    HINT = "?", colours.BLUE
    NAMED = "!", colours.LILAC
    MISTAKE = "×", colours.PINK
    LAST = "•", colours.PAPER

    def __init__(self, sign: str, colour: str) -> None:
        self.sign = sign
        self.colour = colour


def paint_card(
    canvas: Canvas,
    region: Region,
    card: Card,
    look: Look,
    mark: Mark | None = None,
    covered: bool = False,
) -> None:
    """Of a `covered` card, the region is just the strip that shows."""
    x, y, width, height = region
    ink, label = look.ink(card.suit), card_label(card, True)
    paper = mark.colour if mark else colours.PAPER
    reverse = not look.colour and mark is Mark.HELD
    inset = 1 if width > 5 or (width == 5 and not look.colour) else 0
    if look.colour:
        canvas.fill(region, paper)
        if covered:
            canvas.write(x, y + height - 1, "▁" * width, colours.SHADOW)
    else:
        # The next card is painted over this one's lower edge.
        canvas.outline(Region(x, y, width, height + covered), None, reverse=reverse)
    canvas.write(x + inset, y, label, ink, bold=True, reverse=reverse)
    if mark:
        sign_x = x + width - (2 if width > 5 else 1)
        canvas.write(sign_x, y, mark.sign, colours.BACK, bold=True, reverse=reverse)
    if covered or reverse or height < (2 if look.colour else 3):
        return
    roomy = look.unicode and width >= art.PICTURE_WIDTH + 2 and height > art.PICTURE_ROWS
    if width > 5 and height > 2 and not (roomy and height == art.PICTURE_ROWS + 1):
        canvas.write(x + width - inset - len(label), y + height - 1, label, ink, bold=True)
    middle_x, middle_y = x + width // 2, y + height // 2
    if roomy and (look.colour or height > art.PICTURE_ROWS + 1):
        if art.paint_pips(canvas, middle_x, middle_y, card, ink, (width - 1) // 4):
            return
        if look.colour:
            art.paint_picture(canvas, middle_x, middle_y, card, ink, paper)
            return
    canvas.write(middle_x, middle_y, suit_label(card.suit, True), ink)


def paint_back(canvas: Canvas, region: Region, mark: Mark | None = None) -> None:
    canvas.fill(region, colours.BACK)
    canvas.outline(region, mark.colour if mark else colours.BACK_PATTERN)
    for y in region.line_range[1:-1]:
        waves = ("~ " * region.width)[(y - region.y + 1) % 2 :][: region.width - 2]
        canvas.write(region.x + 1, y, waves, colours.BACK_PATTERN)
    _sign(canvas, region, mark)


def paint_space(
    canvas: Canvas, region: Region, emblem: str = "", mark: Mark | None = None, dead: bool = False
) -> None:
    """A place with no card. One that is `dead` can never be filled."""
    ink = mark.colour if mark else colours.DEAD if dead else colours.CHALK
    canvas.outline(region, ink, "╌╎" if dead else "─│")
    middle = region.x + region.width // 2, region.y + (region.height - 1) // 2
    if emblem or dead:
        canvas.write(*middle, emblem or "×", ink)
    _sign(canvas, region, mark)


def paint_foundation(
    canvas: Canvas, region: Region, card: Card, look: Look, mark: Mark | None
) -> None:
    suit, top = card.suit, card if card.rank else None
    if top:
        paint_card(canvas, region, top, look, mark)
    elif not look.colour:
        paint_space(canvas, region, suit_label(suit, True), mark)
    paper = mark.colour if mark else colours.PAPER if top else colours.FELT
    if look.colour and not top:
        canvas.fill(region, paper)
        ink = look.ink(suit) if mark else colours.CHALK
        middle = region.x + region.width // 2, region.y + region.height // 2
        canvas.write(*middle, suit_label(suit, True), ink)
        if mark:
            canvas.write(region.right - 1, region.y, mark.sign, colours.BACK, bold=True)
    if look.colour and look.unicode:
        # Foundations are short of height, so each borrows half of the gap beneath it.
        canvas.write(region.x, region.bottom, "▄" * region.width, colours.PANEL, paper)


def _sign(canvas: Canvas, region: Region, mark: Mark | None) -> None:
    if mark:
        canvas.write(region.right - 2, region.y, mark.sign, mark.colour, bold=True)
