"""The errors that Manche raises on purpose."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that it cannot drive a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(value: object, limit: int = 40) -> str:
    """Somebody's input, short enough to repeat in a message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # a number or a nest too large to write out
        text = "..."
    return f'"{text[:limit]}..."' if len(text) > limit else f'"{text}"'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the choice nearest to a misspelt word, or else lists them all."""
    import difflib  # only bad input pays for this import

    known = list(choices)
    nearest = difflib.get_close_matches(word[:60].lower(), known, n=1)
    return f'Did you mean "{nearest[0]}"?' if nearest else f"The choices are: {', '.join(known)}."


class MancheError(Exception):
    """Bad input or a refused action. The message is one line, written for a player."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class MancheWarning(UserWarning):
    """The input was read, but a part of it that may have been meant was passed over."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class NotationError(MancheError):
    """A card, move, deal number or record could not be read."""


class IllegalMoveError(MancheError):
    """A rule forbids the move. The message says which."""


class RulesError(MancheError):
    """The rules are unknown, or describe no playable game."""


class PositionError(MancheError):
    """The cards cannot lie like that under these rules."""

    def __init__(self, message: str, card: tuple[int, str] | None = None) -> None:
        super().__init__(message)
        self.card = card  # the one at fault, so that a reader can point to its line
