"""Messages, the facts made from them, and how a fact becomes text.

"The words" in docs/architecture.md describes what a template may hold.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Protocol, Union

PLACEHOLDER = r"\{(\w+)(?::([^{}]*))?\}"
FORM = r"\s*\|([a-z_]+)="
REGION = r"\s*\|([A-Z\d]{2,3}(?:,[A-Z\d]{2,3})*)="
_NO_BREAK = "\u00a0\u202f"  # spaces that French needs, and that Python calls unprintable
WORDLESS = "wordless"  # the context of a message that is only placeholders, and is not translated


class Noun(Protocol):
    """A value that knows its name, such as a card."""

    def as_fact(self) -> "Fact": ...

    def __hash__(self) -> int: ...


Argument = Union["Fact", Noun, str, float]


class Message(NamedTuple):
    """An English template. Calling it with a value for each placeholder makes a fact."""

    context: str
    text: str
    plural: str = ""  # the text when the argument `count` is not 1

    def __call__(self, **arguments: Argument) -> "Fact":
        names = placeholders(self)
        if arguments.keys() != set(names):
            raise TypeError(f"{self.text!r} takes {names}, not {tuple(arguments)}")
        return Fact(self, tuple((name, arguments[name]) for name in names))


@dataclass(frozen=True, slots=True)
class Fact:
    """Something to say, in no language yet. `str` gives it in English."""

    message: Message
    arguments: tuple[tuple[str, Argument], ...]  # in the order of the English text

    def __str__(self) -> str:
        return worded(self, untranslated)


def message(text: str) -> Message:
    return Message("", text)


def plural(one: str, many: str) -> Message:
    return Message("", one, many)


def counting(text: str) -> Message:
    """For a text that changes with `count` in other languages, though not in English."""
    return Message("", text, text)


def message_in(context: str, text: str) -> Message:
    """For a text that is too short to translate alone, or that has two meanings."""
    return Message(context, text)


def plural_in(context: str, one: str, many: str) -> Message:
    return Message(context, one, many)


# Translators: Write this number as your language does. Only its two marks are used.
# Regions that differ may follow, as in 1.234,5 |MX,US=1,234.5
_NUMBER = message_in("number", "1,234.5")
_PERCENTAGE = message_in("percentage", "{number}%")

# A message's template in some language, given the count, or "" if that language lacks it.
Translate = Callable[[Message, int], str]


def untranslated(declared: Message, count: int, region: str = "") -> str:
    return regional(declared.plural if declared.plural and count != 1 else declared.text, region)


def regional(template: str, region: str) -> str:
    """The part of a template that follows `|US=` or `|MX,US=`, or else its usual part."""
    usual, *others = re.split(REGION, template) if "|" in template else [template]
    parts = zip(others[::2], others[1::2], strict=True)
    return next((text for regions, text in parts if region in regions.split(",")), usual)


@cache
def placeholders(declared: Message) -> tuple[str, ...]:
    names = [name.lower() for name, _ in re.findall(PLACEHOLDER, declared.plural + declared.text)]
    return tuple(dict.fromkeys([*names, "count"] if declared.plural else names))


def english(fact: Fact) -> str:
    """As the Python API and JSON give a reason or an error: with no final full stop."""
    return str(fact).removesuffix(".")


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that it cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _NO_BREAK else ascii(c)[1:-1] for c in text)


@lru_cache(maxsize=4096, typed=True)  # the same cards and piles are named at every move
def worded(value: Argument, translate: Translate, form: str = "") -> str:
    if isinstance(value, str):
        return printable(value)
    if isinstance(value, int | float):
        return _number(value, translate, form)
    fact = value if isinstance(value, Fact) else value.as_fact()
    declared, arguments = fact.message, dict(fact.arguments)
    count = arguments.get("count")
    count = count if isinstance(count, int) else 1
    template = declared.text if declared.context == WORDLESS else translate(declared, count)
    if not template:
        return worded(fact, untranslated, form)
    usual, *others = re.split(FORM, template)
    forms = dict(zip(others[::2], others[1::2], strict=True))
    # A phrase that lacks the form hands it on to its parts, as a list does to its items.
    handed_on = "" if form in forms else form

    def fill(placeholder: re.Match[str]) -> str:
        name, wanted = placeholder[1], placeholder[2] or handed_on
        wanted, _, choices = wanted.partition("?")
        text = worded(arguments[name.lower()], translate, "" if wanted == "lower" else wanted)
        if choices:
            options = dict(choice.split("=") for choice in choices.split("/"))
            text = options.get(text, [*options.values()][-1])
        if wanted == "lower":
            return text[:1].lower() + text[1:]
        return text[:1].upper() + text[1:] if name[0].isupper() else text

    try:
        return re.sub(PLACEHOLDER, fill, forms.get(form, usual))
    except (KeyError, ValueError):  # a translation has a mistyped placeholder
        if translate is untranslated:
            raise
        return worded(fact, untranslated, form)


def _number(number: float, translate: Translate, form: str) -> str:
    """`form` is `plain`, or a format of Python's such as `.0%`. A noun's form changes nothing."""
    if form == "plain":
        return str(number)
    text = format(number, form if form.startswith((".", "+", ",")) else ",")
    sample = translate(_NUMBER, 1) or _NUMBER.text
    thousands, point = sample[1:-5], sample[-2]
    text = text.translate({ord(","): thousands, ord("."): point})
    if text.endswith("%"):
        return (translate(_PERCENTAGE, 1) or _PERCENTAGE.text).replace("{number}", text[:-1])
    return text
