"""Views that the page can show before Python is up."""

from manche.engine.deals import deal
from manche.engine.rules import Rules
from manche.play import opening
from manche.play.daily import read_day
from manche.play.steps import succeeded
from manche.play.table import Table
from manche.records.record import Record
from manche.store.game import Game
from manche.web.fields import Fields, Json
from manche.web.view import game_view


def undealt_view(rules: Rules, number: int) -> Json:
    """A deal that no table has yet. The page gives it an id, and `deal_as_shown` makes it real."""
    return game_view(Game.from_record(Record(deal(rules, number), number)))


def next_view(table: Table, rules: Rules) -> Json | None:
    """The deal to follow a win, if it needs no search."""
    choice = opening.choose_deal(table, rules)
    choice.cancel()
    return undealt_view(rules, choice.result().number) if succeeded(choice) else None


def deal_as_shown(table: Table, shown: Fields, linked: bool) -> None:
    """Unless opening the game, or following the link, would have done otherwise."""
    rules, number = shown.rules, int(shown.required("deal", str))
    day = read_day(text) if (text := shown.optional("day", str)) else None
    saved = table.saved_game(rules)
    if saved and saved.state != "won" and (saved.unfinished or not linked):
        return
    if not (day and opening.half_played(table, rules, day)):
        table.begin(Record(deal(rules, number), number), shown.required("id", str), day)
