"""The keys, and the footer that shows them."""

from collections.abc import Callable
from typing import NamedTuple

from textual.content import Content
from textual.events import Click, Key
from textual.style import Style
from textual.widget import Widget

from manche.engine.moves import FOUNDATION, PILE_SPOTS, STOCK, WASTE_INDEX, WASTE_SPOTS
from manche.engine.rules import Rules
from manche.play import coaching, opening, playing, showing
from manche.play.steps import Flow
from manche.play.table import Table
from manche.terminal.app.hand import Gesture, Hand

_WASTE_KEYS = "wxy"
# A terminal tells only what a key types. These are the letter keys of other alphabets' keyboards.
_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_KEYBOARDS = (
    "йцукенгшщзфывапролдячсмить",  # Russian
    "йцукенгшщзфівапролдячсмить",  # Ukrainian
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_LATIN = {
    typed: letter
    for keyboard in _KEYBOARDS
    for typed, letter in zip(keyboard, _QWERTY, strict=True)
    if not typed.isascii()
} | {"'": "w", "؟": "?"}


class Command(NamedTuple):
    key: str
    action: Callable[[Table], Flow] | str  # an intent, or the name of a dialog
    label: str  # in the footer
    description: str  # in the menu


COMMANDS = (
    Command("u", playing.undo, "undo", "Undo"),
    Command("r", playing.redo, "redo", "Redo"),
    Command("l", "look", "look", "Look through the waste, and at the unseen cards"),
    Command("h", coaching.hint, "hint", "Hint"),
    Command("c", coaching.outlook, "can I win?", "Can I still win?"),
    Command("s", showing.show_me, "show me", "Show me the win"),
    Command("v", "review", "review", "Review: chances, mistakes and luck"),
    Command("n", "new_game", "new", "New game, or another game"),
    Command("a", opening.restart, "restart", "Play this deal again"),
    Command("p", "pause", "pause", "Pause"),
    Command("t", "statistics", "stats", "Statistics"),
    Command("k", "calendar", "calendar", "Calendar of the daily deals"),
    Command("o", "settings", "options", "Options"),
    Command("e", "record", "record", "Export the record of this game"),
    Command("m", "menu", "menu", "Menu"),
    Command("?", "help", "help", "How to play"),
    Command("q", "quit", "quit", "Quit (the game is saved)"),
)
GESTURES: dict[str, Gesture] = {
    "left": lambda hand: hand.sideways(-1),
    "right": lambda hand: hand.sideways(1),
    "up": lambda hand: hand.vertical(-1),
    "down": lambda hand: hand.vertical(1),
    "enter": Hand.press_cursor,
    "space": Hand.press_cursor,
    "escape": Hand.drop,
    "backspace": Hand.drop,
}
ACTIONS = {command.key: command.action for command in COMMANDS}


def key_name(event: Key) -> str:
    """A letter or sign as itself, whatever Caps Lock or the alphabet, and other keys by name."""
    typed = (event.character or "").strip() if event.is_printable else ""
    if len(typed) == 1 and typed.isdecimal():
        return str(int(typed))
    return _LATIN.get(typed.lower(), typed.lower()) or event.key


def key_of(spot: str) -> str:
    """Pile 10 is 0."""
    return _WASTE_KEYS[WASTE_INDEX[spot]] if spot in WASTE_INDEX else spot[-1]


def spot_of(key: str, rules: Rules) -> str | None:
    """A place that the game lacks is still named, so that the engine can say so."""
    spots = (*PILE_SPOTS, STOCK, FOUNDATION, *(WASTE_SPOTS[rules.wastes] or WASTE_SPOTS[1]))
    return next((spot for spot in spots if key_of(spot) == key), None)


class Cue(NamedTuple):
    """A key in the footer. Clicking it sends `press`, if there is one."""

    keys: str
    label: str
    press: str | None = None


def table_cues(rules: Rules) -> list[list[Cue]]:
    cues = {command.key: Cue(command.key, command.label, command.key) for command in COMMANDS}
    moving = [Cue(f"1-{key_of(PILE_SPOTS[rules.piles - 1])}", "pile")]
    if rules.wastes:
        moving += [
            Cue(STOCK, "draw", STOCK),
            Cue("/".join(_WASTE_KEYS[: rules.wastes]), "waste"),
            cues["l"],
        ]
    else:
        moving += [Cue("↑↓", "card"), Cue("Esc", "put back", "escape")]
    if rules.has_foundations:
        moving.append(Cue(FOUNDATION, "foundation", FOUNDATION))
    return [moving + [cues[key] for key in "ura"], [cues[key] for key in "hcsvnm?q"]]


class KeyBar(Widget):
    """Rows of cues. Clicks go to the screen's `press`."""

    def __init__(self, rows: list[list[Cue]]) -> None:
        super().__init__()
        self._rows = rows

    def show(self, rows: list[list[Cue]]) -> None:
        if rows != self._rows:
            self._rows = rows
            self.refresh()

    def render(self) -> Content:
        return Content("\n").join(map(self._fitted, self._rows))

    def _fitted(self, cues: list[Cue]) -> Content:
        """In a narrow window, cues drop out from before the last three, then from the front."""
        line = self._line(cues)
        if line.cell_length <= self.size.width or len(cues) == 1:
            return line
        return self._fitted(cues[:-4] + cues[-3:] if len(cues) > 3 else cues[1:])

    @staticmethod
    def _line(cues: list[Cue]) -> Content:
        parts = []
        for cue in cues:
            part = Content.assemble((cue.keys, "bold $primary"), " ", cue.label)
            if cue.press:
                part = part.stylize(Style.from_meta({"press": cue.press}))
            parts.append(part)
        return Content("  ").join(parts)

    async def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("press"):
            await self.screen.run_action(f"press({key!r})")
