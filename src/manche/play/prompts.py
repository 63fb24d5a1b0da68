"""What a table says unasked, to a newcomer and to a player who returns. None of it is help."""

from itertools import pairwise

from manche.engine.cards import Card
from manche.engine.moves import DRAW, FOUNDATION, WASTE_INDEX
from manche.engine.position import Position
from manche.play import coaching, daily
from manche.play.explain import rules_warning
from manche.play.steps import DailyOffered, DrewPast, Flow
from manche.play.table import Table

_ONE_PASS = "one pass"
# To keep drawing past cards is to do it so many times within so many turns.
_PASSES, _TURNS = 3, 15


def word_in_time(table: Table) -> Flow:
    """After a draw: says once that there is no second pass, while half the stock is still left."""
    game, told = table.game, table.settings.told
    if _ONE_PASS in told or 2 * len(game.position.stock) < len(game.start.stock):
        return
    turns = pairwise(game.turns[max(game.cursor - _TURNS, 0) : game.cursor + 1])
    passed = [_playable(was.position) if turn.moves[0] == DRAW else None for was, turn in turns]
    if (card := passed[-1]) and sum(map(bool, passed)) >= _PASSES:
        # A player who has won with a stock knows it already, and need not be looked up again.
        table.change_settings({"told": [*told, _ONE_PASS]})
        if not any(each.outcome == "won" and each.rules.wastes for each in table.results()):
            yield DrewPast(card)


def _playable(position: Position) -> Card | None:
    """A waste card that can go up or build on a pile. A space may well be kept for another."""
    for move in position.legal_moves():
        builds = move.target == FOUNDATION or position.cards_at(move.target)
        if move.source in WASTE_INDEX and builds:
            return position.cards_moved(move)[0]
    return None


def welcome_back(table: Table) -> Flow:
    """Tells of the game's ending, if any. A player who is between games is offered today's deal."""
    yield from coaching.ending(table, returning=True)
    game, today = table.game, table.today
    ended = game.state != "playing" or game.doomed
    if rules_warning(game.rules) or (not ended and (game.unfinished or game.day == today)):
        return
    results = table.results(game.rules)
    if (ended or results) and today not in daily.calendar(game.rules, results, today).won:
        yield DailyOffered(daily.grade_of_day(game.rules, today))
