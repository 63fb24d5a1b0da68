"""Putting a game on the table. None that is in progress is replaced unasked."""

from collections.abc import Generator
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from typing import Literal

from manche.coach.dealer import (
    Choice,
    Wish,
    choose_at_once,
    choose_by_search,
    quick_warning,
)
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play.analysis import answered
from manche.play.explain import rules_warning
from manche.play.games import Deal
from manche.play.next_deal import as_loss, fitting_deal
from manche.play.steps import Flow, GiveUp, Opened, wait_for
from manche.play.table import Table
from manche.records.record import Record
from manche.store.game import Game
from manche.store.statistics import Result
from manche.words import history

# A number, a kind of deal, or None to leave it to the player's setting.
Which = int | Wish | None


def open_game(table: Table, rules: Rules, which: Which = None, *, even_won: bool = False) -> Flow:
    """Deals `which`. Without that, resumes the saved game, unless there is none or it is won."""
    saved = table.saved_game(rules)
    if which is None and saved and (even_won or saved.state != "won"):
        yield replace(_resume(table, rules), arrived=True)
        return
    for step in _deal(table, rules, which):
        yield replace(step, arrived=which is None) if isinstance(step, Opened) else step


def follow_link(table: Table, rules: Rules, which: int | Wish) -> Flow:
    """A link is also a bookmark, so one to the deal in progress resumes it."""
    saved = table.saved_game(rules)
    if saved and which in (saved.deal, saved.day) and saved.state != "won":
        yield _resume(table, rules)
        return
    for step in new_game(table, rules, which):
        yield replace(step, resumed=table.resume(rules)) if isinstance(step, GiveUp) else step


def new_game(table: Table, rules: Rules, which: Which = None) -> Flow:
    """A day's deal that is half played goes on."""
    saved = table.saved_game(rules)
    if isinstance(which, date):
        if saved and saved.day == which and saved.unfinished and not _is_hopeless(saved):
            yield _resume(table, rules)
            return
        if past := half_played(table, rules, which):
            yield from take_up(table, past.number)
            return
    yield from _deal(table, rules, which)


def half_played(table: Table, rules: Rules, day: date) -> Result | None:
    """An attempt at that day's deal that was put aside."""
    saved = table.saved_game(rules)
    others = (past for past in table.past_games(rules) if past.id != (saved and saved.id))
    return next((past for past in others if (past.outcome, past.day) == ("playing", day)), None)


def take_offer(table: Table, rules: Rules, offered: Deal) -> Flow:
    if offered == "continue":
        return open_game(table, rules)
    return new_game(
        table, rules, None if offered == "new" else table.today if offered == "daily" else offered
    )


def _deal(table: Table, rules: Rules, which: Which) -> Flow:
    if isinstance(which, int):
        yield from replace_game(table, Record(deal(rules, which), which), "dealt")
        return
    saved, day = table.saved_game(rules), which if isinstance(which, date) else None
    agreed = yield from _ask(table, rules, again=bool(day and saved and saved.day == day))
    choice = yield from wait_for("deal", choose_deal(table, rules, which))
    yield from _ask(table, rules, agreed=agreed)  # the game may have gone on during the search
    yield _begin(table, Record(deal(rules, choice.number), choice.number), "dealt", day, choice)


def restart(table: Table) -> Flow:
    game = table.game
    yield from replace_game(table, Record(game.start, game.deal), "restarted", game.day)


def open_record(table: Table, record: Record) -> Flow:
    """Makes a record the game in progress. One that is already won counts for nothing."""
    saved = table.saved_game(record.rules)
    if saved and saved.record() == record:
        yield replace(_resume(table, record.rules), how="imported")
    else:
        yield from replace_game(table, record, "imported")


def take_up(table: Table, past: int, moves: int | None = None) -> Flow:
    """A past game goes on as the same attempt: from where it was left, or after that many moves."""
    game = past_game(table, past)
    kept = game.move_count if moves is None else moves
    if not 0 <= kept <= game.move_count:
        raise MancheError(history.NO_SUCH_MOVE(count=game.move_count))
    if game.turns[game.turn_after(kept)].position.status == "won":
        raise MancheError(history.ALREADY_WON())
    saved = table.saved_game(game.rules)
    if saved and (saved.id, saved.turns, saved.move_count) == (game.id, game.turns, kept):
        yield _resume(table, game.rules)
        return
    if not saved or saved.id != game.id:
        yield from _ask(table, game.rules)
        saved, game = table.saved_game(game.rules), past_game(table, past)
    left = saved if saved and saved.unfinished and saved.id != game.id else None
    table.take_up(game, min(kept, game.move_count))
    yield Opened("continued", table.game, left)


def past_game(table: Table, past: int) -> Game:
    if game := table.store.past_game(past):
        return game
    raise MancheError(history.MOVES_GONE())


def choose_deal(table: Table, rules: Rules, wish: Wish | None = None) -> Future[Choice]:
    """At once from the book, else from a bounded search."""
    wish = wish or ("winnable" if table.settings.winnable_only else "any")
    results, skipped = table.results(rules), set[int | None](table.skipped(rules))
    if current := table.saved_game(rules):
        skipped.add(current.deal)
        if current.at_stake:  # leaving it is about to make it a loss
            results.append(as_loss(current))
    if wish == "winnable" and (number := fitting_deal(rules, results, skipped)):
        return answered(Choice(number))
    if choice := choose_at_once(rules, wish, skipped | {result.deal for result in results}):
        return answered(choice)
    return table.worker.submit(choose_by_search, rules, wish)


def _resume(table: Table, rules: Rules) -> Opened:
    table.resume(rules)
    table.pause(table.game, False)
    how: Literal["resumed", "dealt"] = "resumed" if table.game.move_count else "dealt"
    return Opened(how, table.game, caution=rules_warning(rules))


_How = Literal["dealt", "restarted", "imported"]


def replace_game(table: Table, record: Record, how: _How, day: date | None = None) -> Flow:
    """Puts these cards on the table, after the question if one is due."""
    saved = table.saved_game(record.rules)
    again = saved is not None and saved.start == record.start and how != "imported"
    yield from _ask(table, record.rules, again)
    yield _begin(table, record, how, day)


def _ask(
    table: Table, rules: Rules, again: bool = False, agreed: str | None = None
) -> Generator[GiveUp, None, str | None]:
    """Gives the revision that the player agreed to leave. A game with no way on is just left."""
    while (game := table.saved_game(rules)) and game.unfinished and not _is_hopeless(game):
        if game.revision == agreed:
            break
        agreed = game.revision
        yield GiveUp(game, again, (again or not table.has_game) and table.resume(rules))
    return agreed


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
    return Opened(how, table.game, left, caution, unchecked=not known)
