"""What every dialog has, and the small ones that ask something."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from manche.play import playing, steps
from manche.play.loop import Loop
from manche.play.wording import question, switches
from manche.terminal.app.keys import Cue, KeyBar, cue, key_name
from manche.words import Argument, say, screen, settings

T = TypeVar("T")

CLOSE = cue("Esc", "close")


class Dialog(ModalScreen[T | None]):
    """A framed box with its own footer. Esc, q or a click outside closes it with no choice."""

    heading: Argument = ""
    cues: Sequence[Cue] = (CLOSE,)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def pressed(self, key: str) -> None:
        """A key that the dialog's widgets did not take."""

    def compose(self) -> ComposeResult:
        with Vertical(id="frame") as frame:
            frame.border_title = Content(say(self.heading))
            yield from self.body()
            yield KeyBar([list(self.cues)])

    def close(self, choice: T | None = None) -> None:
        if self.is_active:  # keys typed ahead may try a second time
            self.dismiss(choice)

    def on_key(self, event: events.Key) -> None:
        self.action_press(key_name(event))

    def on_click(self, event: events.Click) -> None:
        if not self.query_one("#frame").region.contains_point(event.screen_offset):
            self.close()

    def action_press(self, key: str) -> None:
        if key in ("escape", "q"):
            self.close()
        else:
            self.pressed(key)


def keyed(key: str, text: Argument) -> Content:
    return Content.assemble((f"{key}  ", "bold"), say(text))


class Confirm(Dialog[bool]):
    def __init__(self, asked: steps.Question) -> None:
        super().__init__()
        self._words = words = question(asked)
        self.heading = words["heading"]
        if isinstance(asked, steps.Reset):
            self.cues = (cue("y", "reset"), cue("n", "keep them"))
        else:
            self.cues = (
                cue("y", "restart" if asked.again else "give up"),
                cue("n", "keep playing"),
            )

    def body(self) -> ComposeResult:
        yield Static(Content(self._words["text"]))

    def pressed(self, key: str) -> None:
        if key in ("y", "n"):
            self.close(True if key == "y" else None)


class Pause(Dialog[bool]):
    heading = screen.PAUSED()
    cues = (cue(screen.ANY_KEY(), "plays on", "escape"),)

    def body(self) -> ComposeResult:
        yield Static(Content(say(screen.CLOCK_STOPPED())))

    def on_click(self, event: events.Click) -> None:
        self.close(True)

    def action_press(self, key: str) -> None:
        self.close(True)


class Menu(Dialog[str]):
    """Gives the key of the chosen command."""

    heading = screen.MENU()
    _KEYS: ClassVar = {key: item() for key, item in screen.MENU_ITEMS.items() if key != "m"}

    def body(self) -> ComposeResult:
        yield OptionList(*(Option(keyed(key, text), key) for key, text in self._KEYS.items()))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.close(message.option_id)

    def action_press(self, key: str) -> None:
        if key in self._KEYS:
            self.close(key)
        elif key in ("escape", "m"):
            self.close()


class Options(Dialog[None]):
    heading = screen.OPTIONS()
    cues = (cue(screen.KEYS_OR_ENTER(keys=f"1-{len(settings.SWITCHES)}"), "change"), CLOSE)

    def __init__(self, loop: Loop) -> None:
        super().__init__()
        self._loop, self._names = loop, [*settings.SWITCHES]

    def body(self) -> ComposeResult:
        yield OptionList(*map(self._prompt, self._names))
        yield Static(id="about")

    def on_option_list_option_highlighted(self, message: OptionList.OptionHighlighted) -> None:
        _, meaning = switches()[self._names[message.option_index]]
        self.query_one("#about", Static).update(Content(meaning))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.pressed(str(message.option_index + 1))

    def pressed(self, key: str) -> None:
        table, options = self._loop.table, self.query_one(OptionList)
        for index, name in enumerate(self._names):
            if key == str(index + 1):
                change = {name: not getattr(table.settings, name)}
                self._loop.do(playing.change_settings(table, change))
                options.replace_option_prompt_at_index(index, self._prompt(name))
                options.highlighted = index

    def _prompt(self, name: str) -> Content:
        box = "[x]" if getattr(self._loop.table.settings, name) else "[ ]"
        return keyed(str(self._names.index(name) + 1), f"{box} {switches()[name][0]}")
