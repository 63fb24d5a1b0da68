"""The widgets of the table, kept in step with the game."""

from dataclasses import replace
from typing import Literal

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from manche.coach.reasons import Cards
from manche.engine.moves import Move
from manche.play import history_wording, wording
from manche.play.games import title
from manche.play.steps import Moved, SaveFailed
from manche.play.table import Table
from manche.terminal.app.board import CHROME_ROWS, BoardView
from manche.terminal.app.hand import Hand
from manche.terminal.app.keys import KeyBar, cue
from manche.terminal.app.places import FEWEST_ROWS
from manche.terminal.app.scene import Scene, scenes_between
from manche.words import Argument, names, say, screen

Tone = Literal["", "refusal", "advice", "good"]


class TableView(Vertical):
    """Shows the game, and changes nothing in it."""

    def __init__(self, table: Table, board: BoardView) -> None:
        super().__init__()
        self._table = table
        self.board = board
        self.keys = KeyBar([[cue("q", "quit")]])
        self.badge = ""  # the always-on answer to "Can I still win?"
        self.meter = ""
        self.message = ""
        self._title = Static("Manche", id="title")
        self._figures = Static(id="figures")
        self._coach = Static(id="coach")  # a row for the meter and the badge, if they need one
        self._crowded = False
        self._message = Static(id="message")

    def compose(self) -> ComposeResult:
        yield Horizontal(self._title, self._figures, id="heading")
        yield self._coach
        yield self.board
        yield self._message
        yield self.keys

    def on_resize(self) -> None:
        self._crowded = False
        if self._table.has_game:
            self.draw_figures()

    def say(self, text: Argument, tone: Tone = "") -> None:
        """Whatever has happened to the store goes first."""
        notices = self._table.saves.take_notices()
        told: list[Argument] = [*map(wording.words, notices)]
        if any(isinstance(notice, SaveFailed) for notice in notices):
            told.append(screen.PRESS_FOR_RECORD())
        self.message = " ".join(map(say, [*told, text])).strip()
        self._message.set_classes("refusal" if notices else tone)
        _update(self._message, Content(self.message))

    def draw(self, hand: Hand, hint: Move | None, named: Cards) -> None:
        game = self._table.game
        scene = Scene(game.position)
        if game.can_undo:
            scene.mark_played(game.turns[game.cursor - 1].position, game.last_moves)
        scene.mark_hint(hint, named)
        scene.mark_hand(hand)
        self.board.look = replace(self.board.look, four_colour=self._table.settings.four_colour)
        self.board.mirrored = self._table.settings.stock_right
        self.board.show(scene)
        name = Content.styled(title(game.rules), "bold $primary")
        _update(self._title, name + f"  {wording.graded_deal(game)}")
        self.draw_figures()

    def animate_turn(self, moved: Moved) -> None:
        self.board.animate_turn(scenes_between(moved.before, moved.moves), moved.triumph)

    def draw_figures(self) -> None:
        table, game = self._table, self._table.game
        unsaved = say(screen.NOT_SAVED()) if table.saves.failure else ""
        clock = "" if table.settings.hide_clock else history_wording.clock(game.clock.seconds)
        warning, coach = _row("bold $error", unsaved), _row("$hint", self.meter, self.badge)
        counts = _row("", say(names.MOVES(count=game.move_count)), clock)
        # Other rows may be taken from the board, but none that it needs.
        spare = max(self.size.height - CHROME_ROWS - FEWEST_ROWS, 0)
        needed = len(str(self._title.content)) + len(_row("", warning, coach, counts)) + 4
        # Once crowded it stays so, or the board would jump as the figures change.
        self._crowded |= bool(spare and coach) and needed > self.size.width
        self._coach.display = self._crowded
        self._message.styles.max_height = 2 + min(spare - self._crowded, 3)
        _update(self._coach, coach)
        _update(self._figures, _row("", warning, "" if self._crowded else coach, counts))


def _row(style: str, *parts: str | Content) -> Content:
    return Content("   ").join(Content.assemble(part).stylize(style) for part in parts if part)


def _update(widget: Static, content: Content) -> None:
    if str(widget.content) != content.plain:
        widget.update(content)
