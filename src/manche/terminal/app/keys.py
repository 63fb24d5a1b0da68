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
from manche.words import Argument, noted, say, screen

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


INTENTS: dict[str, Callable[[Table], Flow]] = {
    "u": playing.undo,
    "r": playing.redo,
    "h": coaching.hint,
    "c": coaching.outlook,
    "s": showing.show_me,
    "a": opening.restart,
}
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
_CLICKS = {"Esc": "escape", "←": "left", "→": "right", "↑↓": "up"}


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
    """Keys in the footer. A click on them presses `press`, or else the key that they name."""

    keys: Argument
    label: Argument
    press: str = ""
    note: str = ""  # shown where there is room
    spare: bool = False  # left out where there is not


def cue(keys: Argument, name: str, press: str = "") -> Cue:
    return Cue(keys, screen.CUES[name](), press)


def table_cues(rules: Rules) -> list[list[Cue]]:
    moving = [cue(f"1-{key_of(PILE_SPOTS[rules.piles - 1])}", "pile")]
    if rules.wastes:
        wastes = "/".join(_WASTE_KEYS[: rules.wastes])
        moving += [cue(STOCK, "draw"), cue(wastes, "waste"), cue("l", "look")]
    else:
        moving += [cue("↑↓", "card"), cue("Esc", "put back")]
    if rules.has_foundations:
        moving.append(cue(FOUNDATION, "foundation"))
    moving += map(cue, "ura", ("undo", "redo", "restart"))
    asking = [cue("h", "hint"), cue("c", "can I win?"), cue("s", "show me")._replace(spare=True)]
    return [moving, [*asking, *map(cue, "vnm?q", ("review", "new", "menu", "help", "quit"))]]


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
        """In a narrow window notes drop out, then spare cues, then those before the last three."""
        line = Content("  ").join(map(self._shown, cues))
        if line.cell_length > self.size.width and any(cue.note for cue in cues):
            return self._fitted([cue._replace(note="") for cue in cues])
        if line.cell_length <= self.size.width or len(cues) == 1:
            return line
        if any(cue.spare for cue in cues):
            return self._fitted([cue for cue in cues if not cue.spare])
        return self._fitted(cues[:-4] + cues[-3:] if len(cues) > 3 else cues[1:])

    @staticmethod
    def _shown(cue: Cue) -> Content:
        keys = say(cue.keys)
        press = Style.from_meta({"press": cue.press or _CLICKS.get(keys, keys.lower())})
        label = noted(cue.label, cue.note) if cue.note else cue.label
        return Content.assemble((keys, "bold $primary"), " ", say(label)).stylize(press)

    async def on_click(self, event: Click) -> None:
        if key := event.style.meta.get("press"):
            await self.screen.run_action(f"press({key!r})")
