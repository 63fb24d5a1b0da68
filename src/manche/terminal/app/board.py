"""The widget that shows the cards, and turns what the mouse does into gestures."""

import math
import random
import textwrap
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from manche.engine.moves import PILE_SPOTS, STOCK, Move
from manche.terminal.app import look as colours
from manche.terminal.app.canvas import Canvas
from manche.terminal.app.cards import Mark, paint_card
from manche.terminal.app.hand import Gesture, Hand
from manche.terminal.app.look import Look
from manche.terminal.app.places import Places, places_for, slice_pile, smallest_board
from manche.terminal.app.scene import Scene, paint_scene
from manche.words import say, screen
from manche.words.playing import PLAQUES

CHROME_ROWS = 5  # the heading, the message and the footer
_RIGHT_BUTTON = 3
_DOUBLE_CLICK_SECONDS = 0.55
_FRAME_SECONDS = 0.07
_CONFETTI_FRAMES = 60
_CONFETTI_INKS = (colours.GOLD, colours.ROSE, colours.PAPER, colours.BLUE, colours.GREEN)


@dataclass(frozen=True)
class Hit:
    spot: str
    index: int | None = None
    fold: bool = False


class BoardView(Widget):
    def __init__(self, look: Look, hand: Hand, handle: Callable[[Gesture], None]) -> None:
        super().__init__()
        self.look, self._hand, self.handle = look, hand, handle
        self.mirrored = False
        self._on_held = False  # the button went down on cards that were already in hand
        self._last_sent = (Offset(), -math.inf)  # where and when a right click last sent a card
        self.scene: Scene | None = None
        self._frames: deque[Scene] = deque()
        self._confetti = 0  # frames left
        self._grabbed: Hit | None = None
        self._pointer: Offset | None = None  # during a drag
        self._strips: list[Strip] = []

    @property
    def places(self) -> Places | None:
        """None while there is no game, or no room for it."""
        return (
            places_for(self.scene.position.rules, self.size, self.mirrored) if self.scene else None
        )

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_FRAME_SECONDS, self._advance, pause=True)

    def show(self, scene: Scene) -> None:
        """Shows the present at once: input never waits for an animation."""
        self.scene = scene
        self._frames.clear()
        self._confetti = 0
        self._repaint()

    def animate_turn(self, frames: list[Scene], celebrate: bool) -> None:
        """Passes through the frames on the way to the scene that was last shown."""
        if self.app.animation_level != "none":
            self._frames.extend(frames)
            self._confetti = _CONFETTI_FRAMES * celebrate
            self._ticker.resume()

    def _advance(self) -> None:
        if self._frames:
            self._frames.popleft()
        elif self._confetti:
            self._confetti -= 1
        else:
            self._ticker.pause()
            return
        self._repaint()

    # Painting

    def on_resize(self) -> None:
        self._repaint()

    def _repaint(self) -> None:
        """Only rows that have changed are sent again, which matters over a slow connection."""
        before, self._strips = self._strips, self._paint().strips(self.look)
        for y, strip in enumerate(self._strips):
            if before[y : y + 1] != [strip]:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def _paint(self) -> Canvas:
        canvas = Canvas(*self.size, colours.FELT)
        if self.scene is None:
            return canvas
        if (places := self.places) is None:
            self._paint_too_small(canvas, self.scene)
        elif self._frames:
            paint_scene(canvas, places, self._frames[0], self.look)
        else:
            self._paint_confetti(canvas)
            paint_scene(canvas, places, self.scene, self.look)
            self._paint_drag(canvas, places, self.scene)
            self._paint_banner(canvas, places, self.scene)
        return canvas

    def _paint_too_small(self, canvas: Canvas, scene: Scene) -> None:
        least, window = smallest_board(scene.position.rules), self.app.size
        needed = f"{least.width}x{least.height + CHROME_ROWS}"
        told = screen.TOO_SMALL(), screen.SIZE_NEEDED(size=f"{window[0]}x{window[1]}", least=needed)
        lines = [line for fact in told for line in textwrap.wrap(say(fact), max(canvas.width, 1))]
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.write(max(0, (canvas.width - len(line)) // 2), y, line, colours.PAPER, bold=True)

    def _paint_drag(self, canvas: Canvas, places: Places, scene: Scene) -> None:
        held = [place for place, mark in scene.marks.items() if mark is Mark.HELD]
        if self._pointer is None or not held:
            return
        cards = [scene.position.cards_at(spot)[index] for spot, index in sorted(held)]
        x, y = self._pointer
        column = Region(x - places.card.width // 2, y, places.card.width, len(cards) + 2)
        for part in slice_pile(column, 3, len(cards), None):
            covered = part.index < len(cards) - 1
            paint_card(canvas, part.region, cards[part.index], self.look, Mark.HELD, covered)

    def _paint_confetti(self, canvas: Canvas) -> None:
        rng = random.Random(0)
        elapsed = (_CONFETTI_FRAMES - self._confetti) / _CONFETTI_FRAMES
        for _ in range(canvas.width * 2 if self._confetti else 0):
            # The last piece to start, at the lowest speed, just leaves as the frames run out.
            fall = (elapsed - rng.random() / 2) * rng.uniform(2, 3)
            x, y = rng.randrange(canvas.width), math.floor(fall * canvas.height)
            canvas.write(x, y, rng.choice("♣♦♥♠"), rng.choice(_CONFETTI_INKS))

    def _paint_banner(self, canvas: Canvas, places: Places, scene: Scene) -> None:
        """Under the piles of a won game, if they leave it a row."""
        if scene.position.status != "won":
            return
        piles = (scene.slices(places, spot) for spot in places.spots if spot in PILE_SPOTS)
        floor = max((pile[-1].region.bottom for pile in piles if pile), default=0)
        if (room := canvas.height - max(floor, places.card.height + 2)) > 0:
            banner = f"    ♠ ♥   {say(PLAQUES['']())}   ♦ ♣    "
            width, height, reverse = len(banner), 3 if room > 3 else 1, not self.look.colour
            beside = -places.panel.width if self.mirrored else places.panel.width
            x, y = (beside + canvas.width - width) // 2, canvas.height - (room + 1) // 2
            canvas.fill(Region(x, y - height // 2, width, height), colours.GOLD, reverse)
            canvas.write(x, y, banner, colours.NIGHT, bold=True, reverse=reverse)

    # The mouse

    def hit(self, x: int, y: int) -> Hit | None:
        places = self.places
        if self.scene is None or places is None or (spot := places.spot_at(x, y)) is None:
            return None
        if spot not in PILE_SPOTS:
            return Hit(spot)
        parts = (part for part in self.scene.slices(places, spot) if y in part.region.line_range)
        part = next(parts, None)
        return Hit(spot, part.index, bool(part.hidden)) if part else Hit(spot)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        hit = self.hit(event.x, event.y)
        self._grabbed = hit if event.button == 1 else None
        self.capture_mouse()
        if hit and self._is_leaving(hit):
            self._grabbed = None
            self.handle(partial(self._press, None))
        elif event.button == _RIGHT_BUTTON and hit and not hit.fold and hit.spot != STOCK:
            self._send(hit, event)
        else:
            self.handle(partial(self._press, hit if event.button in (1, _RIGHT_BUTTON) else None))

    def _send(self, hit: Hit, event: events.MouseDown) -> None:
        """The second half of a double click is ignored: it would play the card beneath."""
        where, when = self._last_sent
        if event.offset.get_distance_to(where) > 1 or event.time - when > _DOUBLE_CLICK_SECONDS:
            self._last_sent = (event.offset, event.time)
            self.handle(lambda hand: hand.send(hit.spot, hit.index))

    def _is_leaving(self, hit: Hit) -> bool:
        """Whether the spot still shows a card that automatic play has taken."""
        if not (self.scene and self._frames) or self._hand.source:
            return False
        seen, now = (scene.position.cards_at(hit.spot) for scene in (self._frames[0], self.scene))
        return len(seen) > len(now)

    def _press(self, hit: Hit | None, hand: Hand) -> Move | None:
        hand.cursor_shown = False
        # Pressing on what is held may begin a drag, so it is put back only on release.
        self._on_held = hit is not None and not hit.fold and hand.holds(hit.spot, hit.index)
        if hit is None:
            hand.drop()
        elif hit.fold and hand.source in (None, hit.spot):
            hand.look_at(hit.spot, hit.index or 0)
        elif not self._on_held:
            return hand.press(hit.spot, hit.index)
        return None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._grabbed and event.button and (self._pointer or self._has_left(event)):
            self._pointer = event.offset
            self._repaint()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        hit, dragged, source = self.hit(event.x, event.y), self._has_left(event), self._hand.source
        if dragged and source and hit and hit.spot not in (STOCK, source):
            self.handle(lambda hand: hand.press(hit.spot))
        elif source and self._grabbed and (dragged or self._on_held):
            self.handle(Hand.drop)
        self._grabbed = self._pointer = None
        self._repaint()

    def _has_left(self, event: events.MouseEvent) -> bool:
        hit = self.hit(event.x, event.y)
        return self._grabbed is not None and (hit is None or hit.spot != self._grabbed.spot)

    def on_click(self, event: events.Click) -> None:
        hit = self.hit(event.x, event.y)
        # If the card was not held, the first click completed a move, or drew.
        if hit and event.chain == 2 and event.button == 1 and self._on_held:
            self.handle(lambda hand: hand.send(hit.spot, hit.index))

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self.on_mouse_scroll_down(event, -1)

    def on_mouse_scroll_down(self, event: events.MouseEvent, step: int = 1) -> None:
        if (hit := self.hit(event.x, event.y)) and hit.spot in PILE_SPOTS:
            self.handle(lambda hand: hand.scroll(hit.spot, step))
