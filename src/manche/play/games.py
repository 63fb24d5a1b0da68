"""The games that a player can choose from, and what each is called."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from manche.coach.book import GRADES, Grade, book_deals
from manche.engine.rules import GAMES, Rules, built_in, differences, settings_of
from manche.play.daily import grade_of_day
from manche.play.explain import rules_warning
from manche.play.table import Table
from manche.words import games, noted, say

# Two games, each with its variants.
_FAMILIES = (
    ("dieppe", "dieppe-classic"),
    ("dover", "dover-full", "dover-puzzle", "dover-classic", "dover-strict"),
)

# "new" is the kind that the player's setting asks for.
Deal = Literal["continue", "new", "any", "daily"] | Grade


@dataclass(frozen=True)
class GameOnOffer:
    rules: Rules
    title: str
    family: int | None  # house rules have none
    warning: str
    deals: list[Deal]  # on offer, the likeliest first
    moves_made: int  # in the game that "continue" goes back to
    daily_grade: Grade | None


def games_on_offer(table: Table, shown: Rules | None = None) -> list[GameOnOffer]:
    """Each game followed by its variants, then the house rules that have been played.

    `shown` is the game that the player has before them.
    """
    house = [rules for rules in table.saves.games() if not built_in(rules)]
    entries = []
    for rules in (*(GAMES[name] for family in _FAMILIES for name in family), *house):
        families = (n for n, family in enumerate(_FAMILIES) if rules.name in family)
        family = None if rules in house else next(families)
        saved, warning = table.saved_game(rules), say(rules_warning(rules) or "")
        deals: list[Deal] = ["continue"] if saved and saved.unfinished and rules != shown else []
        deals += ["new", *(grade for grade in GRADES if book_deals(rules, grade)), "daily"]
        if table.settings.winnable_only and not warning:
            deals.append("any")
        made, grade = saved.move_count if saved else 0, grade_of_day(rules, table.today)
        entries.append(GameOnOffer(rules, title(rules, house), family, warning, deals, made, grade))
    return entries


def by_name(among: Iterable[Rules], typed: bool = False) -> dict[str, Rules]:
    """Built-in games keep their names, and house rules add a + to a name that is taken."""
    named: dict[str, Rules] = {}
    for rules in sorted(among, key=lambda rules: built_in(rules) is None):
        name = re.sub("[-_ ]", "-", rules.name.lower()) if typed else rules.name
        while name in named:
            name += "+"
        named[name] = rules
    return named


def title(rules: Rules, among: Iterable[Rules] = ()) -> str:
    """House rules that share a name with another game add the fields that tell them apart."""
    if built_in(rules):
        return say(rules)
    namesakes = [other for other in (*GAMES.values(), *among) if other.title == rules.title]
    fields = settings_of(rules).items()
    apart = {k: v for k, v in fields if any(getattr(other, k) != v for other in namesakes)}
    if not apart:
        return say(rules)
    # Rules that only borrow a game's name are told sooner by what their file says.
    shortest = min(apart, differences(rules) or apart, key=len)
    return say(noted(rules, _listed(shortest)))


def tagline(rules: Rules) -> str:
    if game := built_in(rules):
        return say(games.TAGLINES[game.name]())
    return say(games.HOUSE_RULES(fields=_listed(differences(rules))))


def duration(rules: Rules) -> str:
    """A sentence on how long a game takes. Nothing is known of house rules."""
    game = built_in(rules)
    return say(games.DURATIONS[game.name]()) if game and game.name in games.DURATIONS else ""


def about(rules: Rules) -> str:
    return f"{tagline(rules)} {duration(rules)}".rstrip()


def _listed(fields: dict[str, int | bool | str]) -> str:
    return ", ".join(f"{name}={str(value).lower()}" for name, value in fields.items())
