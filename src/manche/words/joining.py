"""Lists, and sentences one after another."""

from collections.abc import Iterable, Sequence

from manche.words.facts import WORDLESS, Argument, Fact, Message, message_in

_COMMA = message_in("list", "{first}, {second}")
_AND = message_in("list", "{first} and {second}")
_OR = message_in("list", "{first} or {second}")
_LABELLED = message_in("label", "{label}: {value}")
_NOTED = message_in("label", "{name} ({notes})")
_SPACE = Message(WORDLESS, "{first} {second}")
_ALONE = Message(WORDLESS, "{first}")


def all_of(items: Iterable[Argument]) -> Fact:
    """`a, b and c`"""
    return _ending_with(_AND, list(items))


def one_of(items: Iterable[Argument]) -> Fact:
    """`a, b or c`"""
    return _ending_with(_OR, list(items))


def series(items: Iterable[Argument]) -> Fact:
    """`a, b, c`"""
    return _joined(_COMMA, list(items))


def sentences(*facts: Fact | None) -> Fact:
    """Whole sentences in a row. Any None is left out."""
    return _joined(_SPACE, [fact for fact in facts if fact])


def labelled(label: Argument, value: Argument) -> Fact:
    """`label: value`"""
    return _LABELLED(label=label, value=value)


def noted(name: Argument, *notes: Argument) -> Fact:
    """`name (a, b)`, or the name alone."""
    return _NOTED(name=name, notes=series(notes)) if notes else series([name])


def verbatim(text: str) -> Fact:
    """Text that is the same in every language: a user's own, a path, or notation."""
    return _ALONE(first=text)


def _ending_with(last: Message, items: Sequence[Argument]) -> Fact:
    return last(first=series(items[:-1]), second=items[-1]) if len(items) > 1 else series(items)


def _joined(between: Message, items: Sequence[Argument]) -> Fact:
    if len(items) < 2:
        only = items[0] if items else ""
        return only if isinstance(only, Fact) else _ALONE(first=only)
    half = len(items) // 2  # so that a long list does not nest deeply
    return between(first=_joined(between, items[:half]), second=_joined(between, items[half:]))
