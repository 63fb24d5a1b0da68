"""The player's language and region, and saying a fact in them."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from io import BytesIO

from manche.words.facts import Argument, Message, Translate, regional, untranslated, worded

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # gettext's, in its order

Locale = tuple[str, str]  # a language that Manche has, and the player's region or ""

_of_process: Locale | None = None
_of_request: ContextVar[Locale | None] = ContextVar("locale", default=None)


def say(fact: Argument) -> str:
    """A fact in the current language. A card or a number may stand alone too."""
    return formatted(fact, "")


def formatted(fact: Argument, form: str) -> str:
    """As `say`, in a form that a template could ask for, such as `short` or `.0%`."""
    return worded(fact, _translator(_folder(), *current_locale()), form)


def current_language() -> str:
    """Such as `de` or `pt_BR`."""
    return current_locale()[0]


def current_locale() -> Locale:
    """The request's, or else the process's, or else the environment's."""
    if chosen := _of_request.get() or _of_process:
        return chosen
    first, *others = [*filter(None, map(os.environ.get, _VARIABLES))] or [""]
    return _first_known(_folder(), tuple(first.split(":")), tuple(others))


def speak(wanted: Iterable[str] | None) -> None:
    """Sets the process's language to the first of these that Manche has. None unsets it."""
    global _of_process
    _of_process = None if wanted is None else _first_known(_folder(), tuple(wanted))


@contextmanager
def speaking(wanted: Iterable[str]) -> Iterator[None]:
    """As `speak`, but for one block in one thread or task, such as a request."""
    token = _of_request.set(_first_known(_folder(), tuple(wanted)))
    try:
        yield
    finally:
        _of_request.reset(token)


def languages() -> list[str]:
    """All that Manche has, English first."""
    return ["en", *_catalogues(_folder())]


def compiled(language: str) -> bytes:
    """A catalogue as gettext reads it. The site ships these, and a computer has the .po files."""
    path = _catalogues(_folder())[language]
    if path.endswith(".po"):
        import polib

        return bytes(polib.pofile(path).to_binary())
    with open(path, "rb") as file:
        return file.read()


@lru_cache(maxsize=64)
def _first_known(folder: str, wanted: tuple[str, ...], others: tuple[str, ...] = ()) -> Locale:
    """It takes a browser's `pt-BR` as well as a system's `pt_BR.UTF-8`.

    The region is the first that goes with that language, in `wanted` or else in `others`.
    """
    known = {name.lower(): name for name in _catalogues(folder)} | {"en": "en", "c": "en"}
    tags = [re.split("[-_]", re.split("[.@]", tag)[0].lower()) for tag in (*wanted, *others)]
    for parts in tags[: len(wanted)]:
        if language := known.get("_".join(parts[:2])) or known.get(parts[0]):
            regions = (tag[-1] for tag in tags if tag[0] == parts[0] and tag[1:])
            return language, next(regions, "").upper()
    return "en", ""


def _folder() -> str:
    # os.path, as importing pathlib would slow every command's start.
    return os.environ.get("MANCHE_LOCALE") or os.path.join(os.path.dirname(__file__), "locale")


@cache
def _catalogues(folder: str) -> dict[str, str]:
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return {n[:-3]: os.path.join(folder, n) for n in names if n.endswith((".po", ".mo"))}


@lru_cache(maxsize=64)
def _translator(folder: str, language: str, region: str) -> Translate:
    if language == "en":
        return partial(untranslated, region=region)
    look_up = _catalogue(folder, language)
    return lambda declared, count: regional(look_up(declared, count), region)


@cache
def _catalogue(_folder: str, language: str) -> Translate:
    import gettext  # English does not pay for this import

    class Missing(gettext.NullTranslations):
        """Answers "" for what the catalogue lacks, where gettext would give the English back."""

        def nothing(self, *_: object) -> str:
            return ""

        gettext = ngettext = pgettext = npgettext = nothing  # type: ignore[assignment]

    try:
        found = gettext.GNUTranslations(BytesIO(compiled(language)))
    except (OSError, ValueError) as error:  # a translator's slip must not stop the game
        print(f"manche: {error}", file=sys.stderr)
        return lambda _declared, _count: ""
    found.add_fallback(Missing())

    def translate(declared: Message, count: int) -> str:
        context, text, many = declared
        if many:
            plural = partial(found.npgettext, context) if context else found.ngettext
            return plural(text, many, count)
        return found.pgettext(context, text) if context else found.gettext(text)

    return translate
