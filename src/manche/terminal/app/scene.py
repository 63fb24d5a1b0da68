"""Painting the whole table."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from textual.geometry import Region

from manche.engine.board import foundation_tops
from manche.engine.legality import pile_in_order
from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_SPOTS, Move
from manche.engine.position import Position, after
from manche.play.gestures import first_index, foundation_for
from manche.terminal.app import look as colours
from manche.terminal.app.canvas import Canvas
from manche.terminal.app.cards import (
    IN_ORDER,
    Mark,
    paint_back,
    paint_card,
    paint_foundation,
    paint_space,
)
from manche.terminal.app.hand import Hand
from manche.terminal.app.keys import key_of
from manche.terminal.app.look import Look
from manche.terminal.app.places import Places, Slice, slice_pile
from manche.words import say, screen

# A card by its spot and index. An empty place has index 0, and foundations go by their slot.
CardAt = tuple[str, int]


@dataclass
class Scene:
    position: Position
    marks: dict[CardAt, Mark] = field(default_factory=dict)
    labels: dict[str, Mark] = field(default_factory=dict)
    cursor: CardAt | None = None
    focus: dict[str, int] = field(default_factory=dict)  # cards that no fold may hide

    def slices(self, places: Places, spot: str) -> list[Slice]:
        count = len(self.position.cards_at(spot))
        return slice_pile(places.spots[spot], places.card.height, count, self.focus.get(spot))

    def mark_played(self, before: Position, moves: Sequence[Move]) -> None:
        """Marks where the moves that led here from `before` put their cards."""
        for move in moves:
            cards, earlier, before = before.cards_moved(move), before, after(before, move)
            if move.target == FOUNDATION:
                places = [(FOUNDATION, foundation_for(earlier, cards[0]))]
            elif move.source == STOCK:
                wastes = WASTE_SPOTS[len(before.wastes)][: len(cards)]
                places = [(waste, len(before.cards_at(waste)) - 1) for waste in wastes]
            else:
                height = len(before.cards_at(move.target))
                places = [(move.target, i) for i in range(height - len(cards), height)]
            self.marks |= dict.fromkeys(places, Mark.LAST)
            self.labels[move.source] = Mark.LAST

    def mark_hint(self, move: Move | None, named: Sequence[CardAt] = ()) -> None:
        """With the cards that its reason names."""
        self.marks |= dict.fromkeys(named, Mark.NAMED)
        if move:
            self._mark_move(move, Mark.HINT, Mark.TARGET)

    def mark_mistake(self, move: Move) -> None:
        self._mark_move(move, Mark.MISTAKE, Mark.MISTAKE)

    def _mark_move(self, move: Move, cards: Mark, target: Mark) -> None:
        if move.source == STOCK:
            self._mark(STOCK, [0], cards)
            return
        first = first_index(self.position, move)
        self._mark(move.source, range(first, first + move.count), cards)
        self._mark_target(move.source, move.target, target)
        self.focus[move.source] = first

    def mark_hand(self, hand: Hand) -> None:
        if hand.cursor_shown:
            self.cursor = hand.spot, hand.index
            self.focus[hand.spot] = hand.index
        if hand.source:
            self._mark(hand.source, hand.held, Mark.HELD)
            if hand.chosen is not None:
                self.focus[hand.source] = hand.chosen
            for target in hand.targets:
                self._mark_target(hand.source, target, Mark.TARGET)

    def _mark(self, spot: str, indexes: Sequence[int], mark: Mark) -> None:
        self.labels[spot] = mark
        self.marks |= {(spot, index): mark for index in indexes}

    def _mark_target(self, source: str, target: str, mark: Mark) -> None:
        index = max(len(self.position.cards_at(target)) - 1, 0)
        if target == FOUNDATION:
            index = foundation_for(self.position, self.position.cards_at(source)[-1])
        self._mark(target, [index], mark)


def scenes_between(position: Position, moves: Sequence[Move]) -> list[Scene]:
    """Those that a turn passes through, so that the player sees each automatic move."""
    scenes = []
    for move in moves[:-1]:
        scenes.append(Scene(after(position, move)))
        scenes[-1].mark_played(position, [move])
        position = scenes[-1].position
    # The player's own move is held longest: it may be a drawn card that goes straight up.
    return scenes[:1] * 2 + scenes


def paint_scene(canvas: Canvas, places: Places, scene: Scene, look: Look) -> None:
    canvas.fill(places.panel, colours.PANEL)
    for spot, region in places.spots.items():
        _paint_label(canvas, region, spot, scene, look)
        if spot in PILE_SPOTS:
            _paint_pile(canvas, places, spot, scene, look)
        elif spot == FOUNDATION:
            _paint_foundations(canvas, places, scene, look)
        else:
            _paint_stock_or_waste(canvas, region, spot, scene, look)
    if scene.cursor:
        spot, index = scene.cursor
        region = places.spots[spot]
        if spot in PILE_SPOTS:
            region = next(
                (s.region for s in scene.slices(places, spot) if s.index == index), region
            )
        canvas.write(region.x - 1, region.y, "►", colours.GOLD, bold=True)


def _paint_label(canvas: Canvas, region: Region, spot: str, scene: Scene, look: Look) -> None:
    position, mark = scene.position, scene.labels.get(spot)
    key, y = key_of(spot), region.y - 1
    if spot in PILE_SPOTS:
        x = region.x + (region.width - 1) // 2
        if mark is Mark.LAST:
            canvas.write(x + 2, y, mark.sign, colours.CHALK)
    else:
        x = region.x
        name = _caption(position, spot, region.width)
        canvas.write(region.right - len(name), y, name, colours.CHALK)
    if mark in (None, Mark.LAST):
        canvas.write(x, y, key, colours.GOLD, bold=True)
    elif mark:
        pad = " " * (spot in PILE_SPOTS)
        text, reverse = pad + key + pad, not look.colour
        canvas.write(x - len(pad), y, text, colours.NIGHT, mark.colour, bold=True, reverse=reverse)
    if pile_in_order(position.rules, position.cards_at(spot)):
        ink = colours.GREEN if mark in (None, Mark.LAST) else colours.NIGHT
        canvas.write(x + 1, y, IN_ORDER, ink, bold=True)


def _caption(position: Position, spot: str, width: int) -> str:
    """What follows the key of a place in the panel, as far as there is room."""
    if spot == FOUNDATION:
        names = say(screen.FOUNDATIONS()), say(screen.FOUNDATION())
        return next((name for name in names if len(name) <= width - 2), "")
    count = len(position.stock if spot == STOCK else position.cards_at(spot))
    caption = screen.STOCK if spot == STOCK else screen.WASTE
    # Measured with two digits, so that the name does not come and go with the count.
    return say(caption(cards=count) if len(say(caption(cards=80))) <= width - 2 else count)


def _paint_pile(canvas: Canvas, places: Places, spot: str, scene: Scene, look: Look) -> None:
    cards, column = scene.position.cards_at(spot), places.spots[spot]
    if not cards:
        dead = scene.position.rules.spaces == "none"
        region = Region(*column.offset, *places.card)
        paint_space(canvas, region, mark=scene.marks.get((spot, 0)), dead=dead)
    for part in scene.slices(places, spot):
        if part.hidden:
            arrow = "▲" if part.region.y == column.y else "▼"
            text = f"{arrow}{part.hidden}".center(column.width)
            canvas.write(*part.region.offset, text, colours.NIGHT, colours.CHALK, bold=True)
        else:
            mark, covered = scene.marks.get((spot, part.index)), part.index < len(cards) - 1
            paint_card(canvas, part.region, cards[part.index], look, mark, covered)


def _paint_foundations(canvas: Canvas, places: Places, scene: Scene, look: Look) -> None:
    slots = zip(places.foundations, foundation_tops(scene.position), strict=True)
    for index, (region, top) in enumerate(slots):
        paint_foundation(canvas, region, top, look, scene.marks.get((FOUNDATION, index)))


def _paint_stock_or_waste(
    canvas: Canvas, region: Region, spot: str, scene: Scene, look: Look
) -> None:
    stock, cards = scene.position.stock, scene.position.cards_at(spot)
    if cards:
        paint_card(canvas, region, cards[-1], look, scene.marks.get((spot, len(cards) - 1)))
    elif spot == STOCK and stock:
        paint_back(canvas, region, scene.marks.get((STOCK, 0)))
    else:
        paint_space(canvas, region, dead=not stock)
