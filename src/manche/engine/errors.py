"""The errors that Manche raises on purpose."""

from collections.abc import Iterable

from manche.words import Fact, english, inputs, series, verbatim
from manche.words import printable as printable


def quoted(value: object, limit: int = 40) -> Fact:
    """Somebody's input, short enough to repeat in a message."""
    try:
        text = value if isinstance(value, str) else repr(value)
    except (ValueError, RecursionError):  # a number or a nest too large to write out
        text = "..."
    return inputs.QUOTED(text=f"{text[:limit]}..." if len(text) > limit else text)


def suggestion(word: str, choices: Iterable[str], otherwise: Fact | None = None) -> Fact:
    """A sentence that offers the choice nearest to a misspelt word, or else lists them all."""
    import difflib  # only bad input pays for this import

    known = list(choices)
    nearest = difflib.get_close_matches(word[:60].lower(), known, n=1)
    if nearest:
        return inputs.DID_YOU_MEAN(choice=quoted(nearest[0], 60))
    return otherwise or inputs.CHOICES(choices=series(known))


class _Told(Exception):
    """`str` gives one line of English. A table says `fact` in the player's language."""

    def __init__(self, fact: Fact | str) -> None:
        super().__init__(printable(fact) if isinstance(fact, str) else english(fact))
        self.fact = verbatim(fact) if isinstance(fact, str) else fact


class MancheError(_Told):
    """Bad input or a refused action."""


class MancheWarning(_Told, UserWarning):
    """The work went on, but something was lost, such as a torn line of a survey's file."""


class NotationError(MancheError):
    """A card, move, deal number or record could not be read."""


class IllegalMoveError(MancheError):
    """A rule forbids the move. The message says which."""


class RulesError(MancheError):
    """The rules are unknown, or describe no playable game."""


class PositionError(MancheError):
    """The cards cannot lie like that under these rules."""

    def __init__(self, fact: Fact | str, card: tuple[int, str] | None = None) -> None:
        super().__init__(fact)
        self.card = card  # the one at fault, so that a reader can point to its line
