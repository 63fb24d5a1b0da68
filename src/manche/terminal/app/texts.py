"""Dialogs of text: how to play, the waste, and the record, which can be saved or copied."""

import os
from collections.abc import Iterable, Iterator, Sequence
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
from manche.engine.moves import WASTE_SPOTS
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play import wording
from manche.play.explain import explain
from manche.play.games import tagline
from manche.play.gestures import unseen, wastes
from manche.play.lessons import has_lesson
from manche.records.record import write_record
from manche.store.game import Game
from manche.terminal.app import look as colours
from manche.terminal.app.cards import IN_ORDER, Mark
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import Cue, cue, key_of
from manche.terminal.app.look import Look
from manche.words import Argument, Fact, labelled, names, playing, say, screen

_CARDS_A_ROW = 10
_RECORD_FRAME = 10  # rows: the border, the footer, and a path that may wrap


class TextDialog(Dialog[str]):
    """May give the key of a command."""

    cues: Sequence[Cue] = (cue("↑↓", "scroll"), CLOSE)

    def text(self) -> ComposeResult:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield VerticalScroll(*self.text())

    def pressed(self, key: str) -> None:
        if key == "enter":
            self.close()


def heading(text: Argument) -> Static:
    return Static(Content(say(text)), classes="heading")


def items(rows: Iterable[tuple[Argument, Argument]], gap: int = 2) -> Static:
    """Texts that hang beside their bullets or keys."""
    grid = Grid.grid(Column(style=colours.GOLD, no_wrap=True), Column(), padding=(0, gap))
    for row in rows:
        grid.add_row(*(Text(say(cell)) for cell in row))
    return Static(grid)


class HelpDialog(TextDialog):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.heading = screen.HOW_TO_PLAY(game=rules)
        self._rules = rules
        if has_lesson(rules):
            self.cues = (cue("i", "lesson"), *self.cues)

    def pressed(self, key: str) -> None:
        self.close(key) if key == "i" else super().pressed(key)

    def text(self) -> ComposeResult:
        yield Static(Content(f"{tagline(self._rules)}\n{say(screen.KEYS_BELOW())}"))
        for name, sentences in explain(self._rules).items():
            yield heading(name)
            yield items((("•", sentence) for sentence in sentences), gap=1)
        yield heading(screen.MOVING_CARDS())
        yield items((keys, screen.CONTROLS[name]()) for keys, name in self._controls())
        yield heading(screen.MARKS())
        marks = [(mark.sign, screen.MEANINGS[mark.name]()) for mark in Mark]
        yield items(
            marks if self._rules.has_foundations else [*marks, (IN_ORDER, screen.IN_ORDER())]
        )
        yield heading(screen.OTHER_KEYS())
        yield items((key, item()) for key, item in screen.MENU_ITEMS.items())

    def _controls(self) -> Iterator[tuple[Argument, str]]:
        rules = self._rules
        yield screen.FROM_THEN_TO(), "keys"
        if rules.wastes:
            yield "d", "draw"
            yield " ".join(map(key_of, WASTE_SPOTS[rules.wastes])), "waste"
        if rules.has_foundations:
            yield "f", "foundation"
        if rules.move_runs or rules.move_buried:
            yield screen.UP_DOWN(), "run" if rules.move_runs else "buried"
        yield from (("Esc", "escape"), (screen.ARROWS(), "cursor"), (screen.MOUSE(), "mouse"))


class WasteDialog(TextDialog):
    heading = screen.LOOKING_THROUGH()

    def __init__(self, position: Position, look: Look) -> None:
        super().__init__()
        self._wastes, self._unseen, self._look = wastes(position), unseen(position), look

    def text(self) -> ComposeResult:
        for spot, cards in self._wastes.items():
            size = names.CARDS(count=len(cards))
            yield heading(labelled(names.HEADING(name=names.spot(spot)), size))
            yield from self._rows(cards[::-1])
        if self._unseen:
            yield heading(playing.UNSEEN(count=len(self._unseen)))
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


class RecordDialog(TextDialog):
    heading = screen.RECORD()
    cues = (cue("s", "save"), cue("c", "copy"), CLOSE)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._record = write_record(game.record())
        self._file_name = wording.file_name(game)
        self._outcome = Static(Content(say(screen.OPENING_RECORDS())), classes="outcome")

    def body(self) -> ComposeResult:
        yield VerticalScroll(Static(Content(self._record.rstrip())))
        yield self._outcome

    def on_resize(self) -> None:
        # A long record scrolls, so that the line under it stays in view.
        self.query_one(VerticalScroll).styles.max_height = max(self.size.height - _RECORD_FRAME, 1)

    def pressed(self, key: str) -> None:
        if key == "c":
            self.app.copy_to_clipboard(self._record)
            self._outcome.update(Content(say(screen.COPIED())))
        elif key == "s":
            self._outcome.update(Content(say(self._save())))

    def _save(self) -> Fact:
        try:
            first = Path.cwd() / self._file_name
            paths = chain([first], (first.with_stem(f"{first.stem}-{n}") for n in count(2)))
            path = next(path for path in paths if not os.path.lexists(path))
            with path.open("x", encoding="utf-8") as stream:
                stream.write(self._record)
        except OSError as error:
            return screen.NOT_WRITTEN(cause=str(error.strerror))
        return screen.SAVED_AS(path=str(path))
