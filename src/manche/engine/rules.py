"""A game is one `Rules` value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from types import MappingProxyType
from typing import Literal

from manche.engine.errors import RulesError, quoted, suggestion
from manche.words import Fact, invalid, names

NAME_LIMIT = 60
NUMBER_FIELDS = {
    "decks": (1, 2),
    "ranks": (2, 13),
    "piles": (2, 10),
    "pile_depth": (1, 13),
    "wastes": (0, 3),
}
CHOICE_FIELDS = {"spaces": ("any", "waste", "none"), "goal": ("foundations", "runs", "king-to-ace")}
SWITCH_FIELDS = ("move_runs", "move_buried", "opening_draw", "deal_to_foundations")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """What is dealt, what may move and what wins. The defaults are Dieppe's.

    Raises `RulesError`, with the cause, if the fields describe no playable game.
    """

    name: str = "house"
    decks: int = 2
    ranks: int = 13
    piles: int = 8
    pile_depth: int = 3
    wastes: int = 1
    move_runs: bool = True
    move_buried: bool = False
    spaces: Literal["any", "waste", "none"] = "any"
    goal: Literal["foundations", "runs", "king-to-ace"] = "foundations"
    opening_draw: bool = False
    deal_to_foundations: bool = False

    def __post_init__(self) -> None:
        if fault := _wrong_name(self.name) or _wrong_field(self) or _conflict(self):
            raise RulesError(fault)

    def __repr__(self) -> str:
        if GAMES.get(self.name) == self:
            return f"GAMES[{self.name!r}]"
        given = {"name": self.name} | differences(self)
        return f"Rules({', '.join(f'{field}={value!r}' for field, value in given.items())})"

    @property
    def title(self) -> str:
        """The name as people are shown it: `Dover Classic`."""
        return " ".join(word[:1].upper() + word[1:] for word in re.split("[-_ ]", self.name))

    def as_fact(self) -> Fact:
        return names.game(self.title)

    @property
    def has_foundations(self) -> bool:
        return self.goal == "foundations"

    @property
    def pack_size(self) -> int:
        return self.decks * 4 * self.ranks


def settings_of(rules: Rules) -> dict[str, int | bool | str]:
    """Every field but the name: what makes two rule sets the same game."""
    return {f.name: getattr(rules, f.name) for f in fields(rules) if f.name != "name"}


def differences(rules: Rules) -> dict[str, int | bool | str]:
    """The fields that differ from Dieppe's, in the order of their definition."""
    usual = settings_of(_DIEPPE)
    return {field: value for field, value in settings_of(rules).items() if value != usual[field]}


def _wrong_name(name: object) -> Fact | None:
    if not isinstance(name, str) or not 0 < len(name) <= NAME_LIMIT:
        return invalid.NAME(limit=NAME_LIMIT, text=quoted(name))
    # The name has to survive as one line of a record, where "# " starts a comment.
    if not name.isprintable() or name != name.strip() or "# " in f"{name} ":
        return invalid.NAME_CHARACTERS(text=quoted(name))
    return None


def _wrong_field(rules: Rules) -> Fact | None:
    for field, (low, high) in NUMBER_FIELDS.items():
        if type(value := getattr(rules, field)) is not int or not low <= value <= high:
            return invalid.NUMBER(field=field, low=low, high=high, text=quoted(value))
    for field in SWITCH_FIELDS:
        if type(value := getattr(rules, field)) is not bool:
            return invalid.SWITCH(field=field, text=quoted(value))
    for field, choices in CHOICE_FIELDS.items():
        if (value := getattr(rules, field)) not in choices:
            advice = suggestion(value if isinstance(value, str) else "", choices)
            return invalid.CHOICE(field=field, text=quoted(value), advice=advice)
    return None


def _conflict(rules: Rules) -> Fact | None:
    dealt = rules.piles * rules.pile_depth
    if not rules.has_foundations:
        if rules.wastes:
            return invalid.WASTES(goal=rules.goal)
        if rules.deal_to_foundations:
            return invalid.DEAL_TO_FOUNDATIONS(goal=rules.goal)
    elif not rules.wastes and dealt < rules.pack_size:
        return invalid.OUT_OF_PLAY(count=dealt, pack=rules.pack_size)
    elif rules.move_buried:
        return invalid.BURIED_WITH_FOUNDATIONS()
    if rules.move_buried and rules.move_runs:
        return invalid.BURIED_WITH_RUNS()
    if rules.wastes or not (rules.opening_draw or rules.spaces == "waste"):
        return None
    return invalid.NEEDS_A_WASTE(field="opening_draw" if rules.opening_draw else "spaces = waste")


_DIEPPE = Rules(name="dieppe")
_DOVER = Rules(
    name="dover", decks=1, wastes=0, move_runs=False, move_buried=True, spaces="none", goal="runs"
)

GAMES: Mapping[str, Rules] = MappingProxyType(
    {
        rules.name: rules
        for rules in (
            _DIEPPE,
            replace(_DIEPPE, name="dieppe-classic", opening_draw=True, deal_to_foundations=True),
            _DOVER,
            replace(_DOVER, name="dover-full", pile_depth=7, goal="king-to-ace"),
            replace(_DOVER, name="dover-puzzle", move_buried=False),
            Rules(
                name="dover-classic", wastes=3, move_runs=False, spaces="waste", opening_draw=True
            ),
            replace(_DOVER, name="dover-strict", goal="king-to-ace"),
        )
    }
)


def find_rules(game: str | Rules) -> Rules:
    """The built-in game of that name, however it is spelt: `Dover Classic`, `dover_classic`."""
    if isinstance(game, Rules):
        return game
    if not isinstance(game, str):
        raise RulesError(f"A game is a name or a Rules value, not {quoted(game)}")
    name = "-".join(re.findall(r"[^\s_\-\u2010-\u2015\u2212]+", game.lower()))
    if name not in GAMES:
        raise RulesError(invalid.GAME(text=quoted(game), advice=suggestion(name, GAMES)))
    return GAMES[name]


@lru_cache(maxsize=256)
def built_in(rules: Rules) -> Rules | None:
    """The built-in game that has these fields, whatever they are named."""
    settings = settings_of(rules)
    return next((game for game in GAMES.values() if settings_of(game) == settings), None)
