"""A game is one `Rules` value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from types import MappingProxyType
from typing import Literal

from manche.engine.errors import RulesError, quoted, suggestion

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


@dataclass(frozen=True, slots=True, kw_only=True)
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
        _check_name(self.name)
        _check_fields(self)
        _check_combination(self)

    def __repr__(self) -> str:
        if GAMES.get(self.name) == self:
            return f"GAMES[{self.name!r}]"
        given = {"name": self.name} | differences(self)
        return f"Rules({', '.join(f'{field}={value!r}' for field, value in given.items())})"

    @property
    def title(self) -> str:
        """The name as people are shown it: `Dover Classic`."""
        return " ".join(word[:1].upper() + word[1:] for word in re.split("[-_ ]", self.name))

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


def _check_name(name: object) -> None:
    if not isinstance(name, str) or not 0 < len(name) <= NAME_LIMIT:
        raise RulesError(f"name must be text of 1 to {NAME_LIMIT} characters, not {quoted(name)}")
    # The name has to survive as one line of a record, where "# " starts a comment.
    if not name.isprintable() or name != name.strip() or re.search("#( |$)", name):
        raise RulesError(
            f"name cannot hold control characters, outer spaces or a lone #: {quoted(name)}"
        )


def _check_fields(rules: Rules) -> None:
    for field, (low, high) in NUMBER_FIELDS.items():
        value = getattr(rules, field)
        if type(value) is not int or not low <= value <= high:
            raise RulesError(
                f"{field} must be a whole number from {low} to {high}, not {quoted(value)}"
            )
    for field in SWITCH_FIELDS:
        if type(value := getattr(rules, field)) is not bool:
            raise RulesError(f"{field} must be true or false, not {quoted(value)}")
    for field, choices in CHOICE_FIELDS.items():
        if (value := getattr(rules, field)) not in choices:
            advice = suggestion(value if isinstance(value, str) else "", choices)
            raise RulesError(f"{field} cannot be {quoted(value)}. {advice}")


def _check_combination(rules: Rules) -> None:
    dealt = rules.piles * rules.pile_depth
    if not rules.has_foundations:
        if rules.wastes:
            raise RulesError(f"wastes need foundations: with goal = {rules.goal}, set wastes = 0")
        if rules.deal_to_foundations:
            raise RulesError(f"deal_to_foundations needs foundations, but goal = {rules.goal}")
    elif not rules.wastes and dealt < rules.pack_size:
        raise RulesError(
            f"foundations need every card, but only {dealt} of {rules.pack_size} are dealt and "
            "with wastes = 0 the rest are out of play"
        )
    elif rules.move_buried:
        raise RulesError("move_buried cannot go with foundations")
    if rules.move_buried and rules.move_runs:
        raise RulesError("move_buried cannot go with move_runs: set one of them to false")
    if not rules.wastes and rules.opening_draw:
        raise RulesError("opening_draw needs a waste, but wastes = 0")
    if not rules.wastes and rules.spaces == "waste":
        raise RulesError("spaces = waste needs a waste, but wastes = 0")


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
        raise RulesError(f"There is no game called {quoted(game)}. {suggestion(name, GAMES)}")
    return GAMES[name]


def built_in(rules: Rules) -> Rules | None:
    """The built-in game that has these fields, whatever they are named."""
    settings = settings_of(rules)
    return next((game for game in GAMES.values() if settings_of(game) == settings), None)
