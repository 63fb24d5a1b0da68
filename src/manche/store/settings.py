"""What a player prefers, shared by every table."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from manche.engine.errors import MancheError, quoted, suggestion
from manche.words import saves

THEMES = ("system", "light", "dark")


@dataclass(frozen=True)
class Settings:
    auto_play: bool = True  # safe foundation moves, and the finish
    winnable_only: bool = True  # new games are proved winnable
    always_outlook: bool = False  # "Can I still win?" after every move
    meter: bool = False  # the winning chance after every move
    four_colour: bool = False
    hide_clock: bool = False
    stock_right: bool = False
    one_tap: bool = False  # on the page, a tap makes the obvious move
    sounds: bool = False
    in_words: bool = False  # line mode describes the table, for a screen reader
    theme: str = "system"
    language: str = ""  # the page's, such as "de". If Manche has none such, it is the browser's
    introduced: tuple[str, ...] = ()  # the games whose lesson or rules need no further offer
    told: tuple[str, ...] = ()  # what is said only once, and has been

    def changed(self, changes: Mapping[str, object]) -> "Settings":
        """These settings with some replaced, or an error that names the bad one."""
        names = [setting.name for setting in fields(self)]
        settings = self
        for name, value in changes.items():
            if name not in names:
                raise MancheError(
                    saves.NO_SETTING(text=quoted(name), advice=suggestion(name, names))
                )
            value = tuple(value) if isinstance(value, list) else value
            if (
                type(value) is not type(getattr(self, name))
                or (name == "theme" and value not in THEMES)
                or (isinstance(value, tuple) and not all(isinstance(v, str) for v in value))
            ):
                raise MancheError(saves.BAD_SETTING(name=name, text=quoted(value)))
            settings = replace(settings, **{name: value})  # type: ignore[arg-type]
        return settings
