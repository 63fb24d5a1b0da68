"""Reading what the page sends."""

import base64
import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from manche.engine.errors import MancheError, quoted
from manche.engine.rules import GAMES, Rules, differences, find_rules
from manche.words import page

T = TypeVar("T")
Json = dict[str, Any]


class BadRequestError(MancheError):
    """A request that the page would never make."""


class Fields:
    """The values of a JSON body or a query, each checked for its type as it is read."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values
        self.get = values.get

    def optional(self, name: str, kind: type[T]) -> T | None:
        value = self._values.get(name)
        if value is None or type(value) is kind:
            return value
        raise self._bad(name)

    def required(self, name: str, kind: type[T]) -> T:
        value = self.optional(name, kind)
        if value is None:
            raise self._bad(name)
        return value

    def file(self, name: str) -> bytes:
        """A file's own bytes, sent in base 64, since the page cannot know their encoding."""
        try:
            return base64.b64decode(self.required(name, str), validate=True)
        except ValueError:
            raise self._bad(name) from None

    def choice(self, name: str, choices: Sequence[str]) -> str:
        """The first, if none is named."""
        if (value := self.optional(name, str) or choices[0]) not in choices:
            raise self._bad(name)
        return value

    def switch(self, name: str) -> bool:
        return bool(self.optional(name, bool))

    def count(self, name: str) -> int:
        """From a query, where all is text."""
        text = self.optional(name, str) or "0"
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise self._bad(name)
        return int(text)

    def _bad(self, name: str) -> BadRequestError:
        return BadRequestError(page.BAD_FIELD(name=name, value=quoted(self._values.get(name))))

    @property
    def past(self) -> int | None:
        """The number of the past game that the request names."""
        return None if self.optional("past", str) is None else self.count("past")

    @property
    def rules(self) -> Rules:
        """The game that the request names: the inverse of `game_key`."""
        key = self.required("game", str)
        if not key.startswith("{"):
            return find_rules(key)
        try:
            return Rules(**json_object(key))  # type: ignore[arg-type]
        except (TypeError, BadRequestError):
            raise MancheError(page.NOT_A_GAME(text=quoted(key))) from None


def json_object(text: str | bytes) -> dict[str, object]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BadRequestError(page.NOT_JSON())
    return value


def game_key(rules: Rules) -> str:
    """How the page and its links name a game. House rules carry their fields."""
    if GAMES.get(rules.name) == rules:
        return rules.name
    return json.dumps({"name": rules.name, **differences(rules)}, separators=(",", ":"))
