"""The list of past games. It reads no moves, and of the other columns only those that it shows."""

from collections.abc import Iterator
from datetime import date

from manche.engine.rules import GAMES, Rules
from manche.store.attempt import Attempt, by_id
from manche.store.rows import RULES_IF_SOUND, read_rules, rules_key
from manche.store.statistics import Result
from manche.store.transaction import Transaction

_SEVERAL = "id IN (SELECT id FROM attempts GROUP BY id HAVING count(*) > 1)"
# The blanks are for the lines that another of their attempt outranks, and for further clauses.
_ENTRIES = f"""SELECT number, {RULES_IF_SOUND}, id, deal, day,
        CASE WHEN is_result THEN outcome WHEN NOT begun THEN 'opened'
            WHEN counted AND outcome IS NULL THEN 'playing' ELSE 'parted' END,
        CASE WHEN is_result THEN ended ELSE played END, CASE WHEN NOT imported THEN seconds END,
        move_count, accuracy, helped, shown, late,
        CASE WHEN checksum NOTNULL THEN ifnull(outcome, 'lost') = 'lost' END
    FROM (SELECT *, counted AND outcome NOTNULL AND number NOT IN (%s) AS is_result FROM attempts)
    WHERE (listed OR on_table IS NOT 1) %s"""


def names(store: Transaction) -> dict[str, Rules]:
    """By their keys. House rules go by the last name that they had."""
    query = f"""SELECT rules, name FROM attempts AS these GROUP BY rules, name ORDER BY CASE
        WHEN name NOT IN {tuple(GAMES)} THEN (SELECT max(played) FROM attempts
            WHERE rules = these.rules AND name = these.name) END, name"""
    return {key: r for key, name in store.db.execute(query) if (r := read_rules(key, name))}


def entries(store: Transaction, rules: Rules | None, order: str = "") -> Iterator[Result]:
    games, several = names(store), by_id(store.attempts(_SEVERAL)).values()
    outranked = (str(row.number) for lines in several for row in sorted(lines, key=_merit)[:-1])
    where, values = ("AND rules = ? ", [rules_key(rules)]) if rules else ("", [])
    for row in store.db.execute(_ENTRIES % (", ".join(outranked), where + order), values):
        number, key, attempt, deal, day, outcome, ended, seconds, moves, accuracy, *marks = row
        if key not in games or not attempt.isascii():
            store.set_aside("attempts", number)
            continue
        helped, shown, late, unfinished = marks  # the last is None once the moves are lost
        game = attempt, games[key], deal and int(deal), outcome, helped == 1, moves, seconds, ended
        more = shown == 1, day and date.fromisoformat(day), late == 1, accuracy
        kept = (0, False) if unfinished is None else (number, unfinished == 1)
        yield Result._make(game + more + kept)


def _merit(row: Attempt) -> tuple[object, ...]:
    """Of an attempt's lines, the best is its result: a win before a loss, and the first of two."""
    return row.rank, -(row.ended or 0), row.played, row.checksum or 0
