"""Where everything lies on a board of a given size."""

from dataclasses import dataclass

from textual.geometry import Region, Size

from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS
from manche.engine.rules import Rules

# Largest first. Widths are odd, so that a card has a middle column, but for the last resort.
CARD_SIZES = (Size(13, 9), Size(11, 7), Size(9, 7), Size(7, 5), Size(5, 3))
NARROW_CARD = Size(4, 3)
FEWEST_ROWS = 13
_WIDEST_GAP = 3


@dataclass(frozen=True)
class Places:
    """The stock, wastes and foundations stand in a panel at one side, which leaves the piles
    the whole height. Each place has its label on the row above it."""

    card: Size
    panel: Region
    spots: dict[str, Region]  # a pile's is its whole column
    foundations: tuple[Region, ...]
    gap: int

    def spot_at(self, x: int, y: int) -> str | None:
        """The place under the pointer, counting its label and its share of the gaps."""
        margin = (1, self.gap // 2, 0, (self.gap + 1) // 2)
        return next((s for s, area in self.spots.items() if area.grow(margin).contains(x, y)), None)


@dataclass(frozen=True)
class Slice:
    """What shows of the card at `index`, or of `hidden` folded cards of which it is the nearest."""

    region: Region
    index: int
    hidden: int = 0


def smallest_board(rules: Rules) -> Size:
    return Size(_width(rules, NARROW_CARD, NARROW_CARD, 1), FEWEST_ROWS)


def places_for(rules: Rules, board: Size, mirrored: bool = False) -> Places | None:
    """The places for the largest cards that fit, or None if the board is too small."""
    if board.height < FEWEST_ROWS or board.width < smallest_board(rules).width:
        return None
    places = _arranged(rules, board, *_largest(rules, board))
    return _with_panel_at_right(places, board.width) if mirrored else places


def _largest(rules: Rules, board: Size) -> tuple[Size, Size, int]:
    """The size of a pile's cards, that of the panel's, and the gap between them."""
    for rank, card in enumerate(CARD_SIZES):
        if 2 * card.height + 4 <= board.height:
            # The panel's cards may be a size smaller, and are if five rows of them would not fit.
            sides = CARD_SIZES[rank : rank + 2]
            for side in sides if 5 * card.height + 6 <= board.height else sides[-1:]:
                for gap in range(min(_WIDEST_GAP, card.width // 3), 0, -1):
                    if _width(rules, card, side, gap) <= board.width:
                        return card, side, gap
    return NARROW_CARD, NARROW_CARD, 1


def _with_panel_at_right(places: Places, width: int) -> Places:
    beside, across = places.panel.width, (width - places.panel.width, 0)
    spots = {
        spot: area.translate((-beside, 0) if spot in PILE_SPOTS else across)
        for spot, area in places.spots.items()
    }
    foundations = tuple(area.translate(across) for area in places.foundations)
    return Places(places.card, places.panel.translate(across), spots, foundations, places.gap)


def _panel_width(rules: Rules, side: Size, gap: int) -> int:
    margins = 2 * gap if side == NARROW_CARD else 3 * gap + 1
    return 2 * side.width + margins if rules.has_foundations else 0


def _width(rules: Rules, card: Size, side: Size, gap: int) -> int:
    return _panel_width(rules, side, gap) + rules.piles * (card.width + gap)


def _arranged(rules: Rules, board: Size, card: Size, side: Size, gap: int) -> Places:
    top = 2 if board.height >= 24 else 1
    panel = Region(0, 0, _panel_width(rules, side, gap), board.height)
    left = panel.width + gap + max(0, board.width - _width(rules, card, side, gap) - gap + 1) // 2
    spots, foundations = _panel(rules, panel, side, gap, top) if panel else ({}, ())
    for index, spot in enumerate(PILE_SPOTS[: rules.piles]):
        spots[spot] = Region(left + index * (card.width + gap), top, card.width, board.height - top)
    return Places(card, panel, spots, foundations, gap)


def _panel(
    rules: Rules, panel: Region, side: Size, gap: int, top: int
) -> tuple[dict[str, Region], tuple[Region, ...]]:
    stacks = (STOCK, *WASTE_SPOTS[rules.wastes]) if rules.wastes else ()
    rows = (len(stacks) + 1) // 2
    # Four rows of foundations share the height with these, each with a label or a gap above it.
    margin = top - 1
    room = panel.height - 2 * margin - rows - 4
    low = max(1, min(side.height, room // (rows + 4)))
    high = max(1, min(side.height, (room - 4 * low) // max(rows, 1)))
    columns = (gap, 2 * gap + side.width + (side != NARROW_CARD))
    spots = {
        spot: Region(columns[index % 2], top + index // 2 * (high + 1), side.width, high)
        for index, spot in enumerate(stacks)
    }
    y = top + rows * (high + 1)
    y += bool(rows) and y + 4 * (low + 1) + margin <= panel.height
    foundations = tuple(
        Region(x, y + suit * (low + 1), side.width, low)
        for suit in range(4)
        for x in columns[: rules.decks]
    )
    spots[FOUNDATION] = Region.from_union(foundations)
    return spots, foundations


def slice_pile(column: Region, card_height: int, count: int, focus: int | None) -> list[Slice]:
    """A pile, bottom first, squeezed to fit. One too tall is folded, with `focus` in view."""
    rows = column.height
    if count > rows:
        shown = rows - 1
        first = count - shown
        if focus is not None and focus < first:
            first, shown = (0, rows - 1) if focus < rows // 2 else (focus - 1, rows - 2)
        first = min(first, count - shown)
        entries = [(first - 1, first)] * (first > 0)
        entries += [(index, 0) for index in range(first, first + shown)]
        entries += [(first + shown, count - first - shown)] * (first + shown < count)
        return [
            Slice(Region(column.x, y, column.width, 1), index, hidden)
            for y, (index, hidden) in enumerate(entries, column.y)
        ]
    step = 2 if card_height > 3 and 2 * (count - 1) + card_height <= rows else 1
    heights = [step] * (count - 1) + [min(card_height, rows - step * (count - 1))] * (count > 0)
    return [
        Slice(Region(column.x, column.y + step * index, column.width, height), index)
        for index, height in enumerate(heights)
    ]
