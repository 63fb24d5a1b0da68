"""Dialogs that are only read: how to play, the waste and the record."""

import os
from collections.abc import Iterable, Sequence
from itertools import chain, count, groupby
from pathlib import Path

from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from manche.engine.cards import Card, card_label
from manche.engine.errors import counted, printable
from manche.engine.moves import WASTE_SPOTS, spot_name
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play import wording
from manche.play.explain import explain
from manche.play.games import tagline
from manche.play.gestures import unseen, wastes
from manche.records.record import write_record
from manche.store.game import Game
from manche.terminal.app import look as colours
from manche.terminal.app.cards import Mark
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import COMMANDS, Cue, key_of
from manche.terminal.app.look import Look

_CARDS_A_ROW = 10
_RECORD_FRAME = 10  # rows: the border, the footer, and a path that may wrap
_MARKS = {
    Mark.HELD: "picked up",
    Mark.TARGET: "where it can go",
    Mark.HINT: "the hint",
    Mark.NAMED: "a card that the reason names",
    Mark.MISTAKE: "in a review, the move that you made",
    Mark.LAST: "the last move",
}


class Page(Dialog[None]):
    cues: Sequence[Cue] = (Cue("↑↓", "scroll"), CLOSE)

    def text(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield VerticalScroll(*self.text())

    def pressed(self, key: str) -> None:
        if key == "enter":
            self.close()


def heading(text: str) -> Static:
    return Static(Content(text), classes="heading")


def items(rows: Iterable[tuple[str, str]], lead: int = 10) -> Static:
    """Texts that hang beside their bullets or keys."""
    grid = Grid.grid(Column(width=lead, style=colours.GOLD), Column())
    for row in rows:
        grid.add_row(*map(Text, row))
    return Static(grid)


class HelpPage(Page):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.heading = f"How to play {rules.title}"
        self._rules = rules

    def text(self) -> ComposeResult:
        yield Static(Content(f"{tagline(self._rules)}\nThe keys are listed below the rules."))
        for name, sentences in explain(self._rules).items():
            yield heading(name)
            yield items((("•", sentence) for sentence in sentences), lead=2)
        yield heading("Moving cards")
        yield items(self._controls())
        yield heading("Marks")
        yield items((mark.sign, text) for mark, text in _MARKS.items())
        yield heading("Other keys")
        yield items((command.key, command.description) for command in COMMANDS)

    def _controls(self) -> list[tuple[str, str]]:
        rules = self._rules
        controls = [("2 then 1", "Each place has its key above it. Press from, then to.")]
        if rules.wastes:
            wastes = " ".join(map(key_of, WASTE_SPOTS[rules.wastes]))
            controls += [("d", "Draw."), (wastes, "Pick up from the waste.")]
        if rules.has_foundations:
            controls.append(("f", "Put the card on its foundation."))
        if rules.move_runs:
            controls.append(("Up, Down", "With a run in hand: how much of it goes into a space."))
        if rules.move_buried:
            controls.append(("Up, Down", "With a pile in hand: which of its cards moves."))
        return [
            *controls,
            ("Esc", "Put the cards back."),
            ("Arrows", "Move a cursor. Enter or Space picks up and puts down."),
            ("Mouse", "Drag, or click from and then to."),
            ("", "A right or double click makes the obvious move; again, it tries the next."),
        ]


class WastePage(Page):
    heading = "Looking through, from the top"

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__()
        self._wastes, self._unseen, self._look = wastes(position), unseen(position), look

    def text(self) -> ComposeResult:
        for spot, cards in self._wastes.items():
            yield heading(f"{spot_name(spot).capitalize()}: {counted(len(cards), 'card')}")
            yield from self._rows(cards[::-1])
        if self._unseen:
            yield heading(wording.unseen_heading(len(self._unseen)))
        for _, suit in groupby(self._unseen, lambda card: card.suit):
            yield from self._rows([*suit])

    def _rows(self, cards: Sequence[Card]) -> ComposeResult:
        labels = [self._card(card) for card in cards]
        for start in range(0, len(labels), _CARDS_A_ROW):
            yield Static(Content(" ").join(labels[start : start + _CARDS_A_ROW]), classes="row")

    def pressed(self, key: str) -> None:
        if key in ("enter", "l"):
            self.close()

    def _card(self, card: Card) -> Content:
        style = f"bold {self._look.ink(card.suit)} on {colours.PAPER}"
        return Content.styled(f"{card_label(card, True):>3} ", style)


class RecordPage(Page):
    heading = "Record"
    cues = (Cue("s", "save to a file here", "s"), Cue("c", "copy", "c"), CLOSE)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._record = write_record(game.record())
        self._file_name = wording.file_name(game)
        self._outcome = Static('"manche import FILE" opens a record.', classes="outcome")

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(Content(self._record.rstrip())))
        yield self._outcome

    def on_resize(self) -> None:
        # A long record scrolls, so that the line under it stays in view.
        self.query_one(VerticalScroll).styles.max_height = max(self.size.height - _RECORD_FRAME, 1)

    def pressed(self, key: str) -> None:
        if key == "c":
            self.app.copy_to_clipboard(self._record)
            self._outcome.update("Sent to the clipboard, if this terminal allows that.")
        elif key == "s":
            self._outcome.update(Content(printable(self._save())))

    def _save(self) -> str:
        try:
            first = Path.cwd() / self._file_name
            paths = chain([first], (first.with_stem(f"{first.stem}-{n}") for n in count(2)))
            path = next(path for path in paths if not os.path.lexists(path))
            with path.open("x", encoding="utf-8") as stream:
                stream.write(self._record)
        except OSError as error:
            return f"The file could not be written: {error.strerror}."
        return f"Saved as {path}"
