"""The player's language, and saying a fact in it."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial

from manche.words.facts import Argument, Message, Translate, untranslated, worded

DOMAIN = "manche"
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # gettext's, in its order

_of_process: str | None = None
_of_request: ContextVar[str | None] = ContextVar("language", default=None)


def say(fact: Argument) -> str:
    """A fact in the current language. A card or a number may stand alone too."""
    return formatted(fact, "")


def formatted(fact: Argument, form: str) -> str:
    """As `say`, in a form that a template could ask for, such as `short` or `.0%`."""
    language = current_language()
    translate = untranslated if language == "en" else _catalogue(_folder(), language)
    return worded(fact, translate, form)


def current_language() -> str:
    """Such as `de`: the request's, or else the process's, or else the environment's."""
    if chosen := _of_request.get() or _of_process:
        return chosen
    wanted = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    return _first_known(wanted.split(":"))


def speak(wanted: Iterable[str] | None) -> None:
    """Sets the process's language to the first of these that Manche has. None unsets it."""
    global _of_process
    _of_process = None if wanted is None else _first_known(wanted)


@contextmanager
def speaking(wanted: Iterable[str]) -> Iterator[None]:
    """As `speak`, but for one block in one thread or task, such as a request."""
    token = _of_request.set(_first_known(wanted))
    try:
        yield
    finally:
        _of_request.reset(token)


def catalogues() -> dict[str, str]:
    """The compiled file of each language but English."""
    names = sorted(set(_languages(_folder()).values()) - {"en"})
    return {name: _file(_folder(), name) for name in names}


def _first_known(wanted: Iterable[str]) -> str:
    """It takes a browser's `pt-BR` as well as a system's `pt_BR.UTF-8`."""
    known = _languages(_folder())
    for tag in wanted:
        name = re.split("[.@]", tag)[0].replace("-", "_").lower()
        for candidate in (name, name.partition("_")[0]):
            if candidate in known:
                return known[candidate]
    return "en"


def _folder() -> str:
    # os.path, as importing pathlib would slow every command's start.
    return os.environ.get("TEXTDOMAINDIR") or os.path.join(os.path.dirname(__file__), "locale")


def _file(folder: str, language: str) -> str:
    return os.path.join(folder, language, "LC_MESSAGES", f"{DOMAIN}.mo")


@cache
def _languages(folder: str) -> dict[str, str]:
    names = os.listdir(folder) if os.path.isdir(folder) else []
    found = {name.lower(): name for name in names if os.path.isfile(_file(folder, name))}
    return found | {"en": "en", "c": "en"}


@cache
def _catalogue(folder: str, language: str) -> Translate:
    import gettext  # English does not pay for this import

    class Missing(gettext.NullTranslations):
        """Answers "" for what the catalogue lacks, where gettext would give the English back."""

        def nothing(self, *_: object) -> str:
            return ""

        gettext = ngettext = pgettext = npgettext = nothing  # type: ignore[assignment]

    with open(_file(folder, language), "rb") as file:
        found = gettext.GNUTranslations(file)
    found.add_fallback(Missing())

    def translate(declared: Message, count: int) -> str:
        context, text, many = declared
        if many:
            plural = partial(found.npgettext, context) if context else found.ngettext
            return plural(text, many, count)
        return found.pgettext(context, text) if context else found.gettext(text)

    return translate
