"""The games that a player can choose from, and what each is called."""

from collections.abc import Iterable
from dataclasses import dataclass

from manche.coach.book import GRADES, Grade, book_deals
from manche.engine.rules import GAMES, Rules, built_in, differences, settings_of
from manche.play.explain import rules_warning
from manche.play.table import Table

# Two games, each with its variants.
_FAMILIES = (
    {
        "dieppe": "Two decks, one pass through the stock, and runs that move together.",
        "dieppe-classic": "The traditional deal: cards go up as they are dealt.",
    },
    {
        "dover": "Twenty-four cards, all in view. Sort every pile into a run.",
        "dover-full": "The whole pack, into four King-to-Ace runs.",
        "dover-puzzle": "Top cards only: short and hard.",
        "dover-classic": "The two-deck game that other programs call Dover.",
        "dover-strict": "Deal and goal both as given: no deal can be won.",
    },
)
_TAGLINES = {name: line for family in _FAMILIES for name, line in family.items()}


@dataclass(frozen=True)
class Entry:
    rules: Rules
    title: str
    family: int | None  # house rules have none
    warning: str
    grades: list[Grade]
    moves_made: int | None  # in a game that waits to be continued


def catalogue(table: Table) -> list[Entry]:
    """Each game followed by its variants, then the house rules that have been played."""
    house = [rules for rules in table.saves.games() if not built_in(rules)]
    entries = []
    for rules in (*(GAMES[name] for name in _TAGLINES), *house):
        families = (n for n, names in enumerate(_FAMILIES) if rules.name in names)
        family = None if rules in house else next(families)
        grades = [grade for grade in GRADES if book_deals(rules, grade)]
        saved = table.saved_game(rules)
        made = saved.move_count if saved and saved.unfinished else None
        entries.append(
            Entry(rules, title(rules, house), family, rules_warning(rules), grades, made)
        )
    return entries


def title(rules: Rules, among: Iterable[Rules] = ()) -> str:
    """House rules that share a name with another game add the fields that tell them apart."""
    namesakes = [other for other in (*GAMES.values(), *among) if other.title == rules.title]
    fields = settings_of(rules).items()
    apart = {k: v for k, v in fields if any(getattr(other, k) != v for other in namesakes)}
    if not apart or built_in(rules):
        return rules.title
    # Rules that only borrow a game's name are told sooner by what their file says.
    return f"{rules.title} ({_listed(min(apart, differences(rules) or apart, key=len))})"


def tagline(rules: Rules) -> str:
    game = built_in(rules)
    return _TAGLINES[game.name] if game else f"House rules: {_listed(differences(rules))}."


def _listed(fields: dict[str, int | bool | str]) -> str:
    return ", ".join(f"{name}={str(value).lower()}" for name, value in fields.items())
