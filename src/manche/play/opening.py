"""Putting a game on the table. None that is in progress is replaced unasked."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from typing import Literal

from manche.coach.dealer import (
    Choice,
    Wish,
    choose_at_once,
    choose_by_search,
    deal_warning,
    quick_warning,
)
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play.explain import rules_warning
from manche.play.steps import GiveUp, Opened, Step, Warned, once
from manche.play.table import Table
from manche.play.thoughts import answered
from manche.records.record import Record
from manche.store.game import Game
from manche.words import Fact

# A number, a kind of deal, or None to leave it to the player's setting.
Which = int | Wish | None


def open_game(table: Table, rules: Rules, which: Which = None, *, even_won: bool = False) -> Step:
    """Deals `which`. Without that, resumes the saved game, unless there is none or it is won."""
    saved = table.saved_game(rules)
    if which is None and saved and (even_won or saved.state != "won"):
        return _resume(table, rules)
    return new_game(table, rules, which, afresh=True)


def follow_link(table: Table, rules: Rules, which: int | Wish) -> Step:
    """A link is also a bookmark, so one to the deal in progress resumes it."""
    saved = table.saved_game(rules)
    if saved and which in (saved.deal, saved.day) and saved.state != "won":
        return _resume(table, rules)
    step = new_game(table, rules, which)
    return replace(step, resumed=table.resume(rules)) if isinstance(step, GiveUp) else step


def new_game(table: Table, rules: Rules, which: Which = None, *, afresh: bool = False) -> Step:
    """A day's deal that is half played goes on, unless it is asked for `afresh`."""
    if isinstance(which, int):
        return replace_game(table, Record(deal(rules, which), which), "dealt")
    wish, day = which, which if isinstance(which, date) else None
    saved = table.saved_game(rules)
    if day and not afresh:
        if saved and saved.day == day and saved.unfinished and not _is_hopeless(saved):
            return _resume(table, rules)
        for past in table.past_games(rules):
            if (past.outcome, past.day) == ("playing", day) and past.id != (saved and saved.id):
                return take_up(table, past.number)

    def choose(agreed: str | None) -> Step:
        def start(choice: Choice) -> Step:
            record = Record(deal(rules, choice.number), choice.number)
            # The game may have gone on during the search.
            return _asking(
                table, rules, lambda _: _begin(table, record, "dealt", day, choice), agreed
            )

        return once("deal", choose_deal(table, rules, wish), start)

    return _asking(table, rules, choose, again=bool(day and saved and saved.day == day))


def restart(table: Table) -> Step:
    game = table.game
    return replace_game(table, Record(game.start, game.deal), "restarted", game.day)


def open_record(table: Table, record: Record) -> Step:
    """Makes a record the game in progress. One that is already won counts for nothing."""
    saved = table.saved_game(record.rules)
    if saved and saved.record() == record:
        return replace(_resume(table, record.rules), how="imported")
    return replace_game(table, record, "imported")


def take_up(table: Table, past: int, moves: int | None = None) -> Step:
    """A past game goes on as the same attempt: from where it was left, or after that many moves."""
    game = past_game(table, past)
    kept = game.move_count if moves is None else moves
    if not 0 <= kept <= game.move_count:
        raise MancheError(f"That game has moves 1 to {game.move_count}")
    if game.turns[game.turn_after(kept)].position.status == "won":
        raise MancheError("That game is already won")
    saved = table.saved_game(game.rules)
    if saved and (saved.id, saved.turns, saved.move_count) == (game.id, game.turns, kept):
        return _resume(table, game.rules)

    def go(_: object) -> Step:
        before, taken = table.saved_game(game.rules), past_game(table, past)
        left = before if before and before.unfinished and before.id != game.id else None
        table.take_up(taken, min(kept, taken.move_count))
        return Opened("continued", table.game, left)

    return go(None) if saved and saved.id == game.id else _asking(table, game.rules, go)


def past_game(table: Table, past: int) -> Game:
    if game := table.store.past_game(past):
        return game
    raise MancheError("The moves of that game are no longer in the store")


def warning(table: Table) -> Step:
    """For a deal that was opened `unchecked`: is it quickly proved lost? Moves do not cancel it."""
    game = table.game

    def tell(caution: Fact | None) -> Step:
        if not caution or table.game.id != game.id:
            return None
        return Warned(str(caution))

    return once("outlook", table.worker.submit(deal_warning, game.start), tell)


def choose_deal(table: Table, rules: Rules, wish: Wish | None = None) -> Future[Choice]:
    """At once from the book, else from a bounded search."""
    wish = wish or ("winnable" if table.settings.winnable_only else "any")
    played = {result.deal for result in table.results(rules)}
    if current := table.saved_game(rules):
        played.add(current.deal)
    if choice := choose_at_once(rules, wish, played):
        return answered(choice)
    return table.worker.submit(choose_by_search, rules, wish)


def _resume(table: Table, rules: Rules) -> Opened:
    table.resume(rules)
    table.look_back()
    return Opened("resumed", table.game, caution=rules_warning(rules))


_How = Literal["dealt", "restarted", "imported"]


def replace_game(table: Table, record: Record, how: _How, day: date | None = None) -> Step:
    """Puts these cards on the table, after the question if one is due."""
    saved = table.saved_game(record.rules)
    again = saved is not None and saved.start == record.start and how != "imported"
    return _asking(table, record.rules, lambda _: _begin(table, record, how, day), None, again)


def _asking(
    table: Table,
    rules: Rules,
    go: Callable[[str | None], Step],
    agreed: str | None = None,
    again: bool = False,
) -> Step:
    """Consent is to the revision that was asked about. A game with no way on needs none."""
    game = table.saved_game(rules)
    if game is None or _is_hopeless(game) or not game.unfinished or game.revision == agreed:
        return go(agreed)
    resumed = (again or not table.has_game) and table.resume(rules)
    revision = game.revision
    return GiveUp(game, again, resumed, lambda: _asking(table, rules, go, revision, again))


def _is_hopeless(game: Game) -> bool:
    return game.state != "playing" or game.doomed


def _begin(
    table: Table, record: Record, how: _How, day: date | None, choice: Choice | None = None
) -> Opened:
    before = table.saved_game(record.rules)
    left = before if before and before.unfinished else None
    table.begin(record, day=day, opened=how == "imported")
    known, caution = True, rules_warning(record.rules) or (choice.note if choice else None)
    # A deal that the dealer chose, or that is restarted, has had its warning.
    if not (caution or choice or how == "restarted"):
        known, caution = quick_warning(record.start, record.deal)
    return Opened(how, table.game, left, str(caution) if caution else None, unchecked=not known)
