"""Reading and writing rows within one transaction. A row that does not read costs only itself."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from manche.store import rows
from manche.store.attempt import Attempt
from manche.store.game import Game
from manche.store.schema import checksum

_COLUMNS = ", ".join(Attempt._fields)
_NO_MOVES = ", ".join((*Attempt._fields[:-2], "NULL", "NULL"))
_INSERT = f"INSERT INTO attempts VALUES ({', '.join('?' * len(Attempt._fields))})"


class Setting(NamedTuple):
    value: Any
    chosen: float | None  # when, if that is known


class Transaction:
    """Damaged rows are passed over, and noted in `damage`. If it `writes`, they are set aside."""

    def __init__(self, db: sqlite3.Connection, writes: bool = False) -> None:
        self.db, self.writes = db, writes
        self.damage: dict[str, bool] = {}  # each row as text, and whether only its moves are lost

    def attempts(self, where: str = "1", *values: object, moves: bool = True) -> Iterator[Attempt]:
        query = f"SELECT {_COLUMNS if moves else _NO_MOVES} FROM attempts WHERE {where}"
        (cursor := self.db.cursor()).row_factory = None
        found = cursor.execute(query, values)
        for each in found.fetchall() if self.writes else found:
            try:
                row = rows.attempt_from(each)
            except rows.WRONG:
                self._set_aside("attempts", each[0])
                continue
            if not moves or _is_whole(row):
                yield row
            else:
                yield from self._without_moves(row)

    def on_table(self, key: str) -> Attempt | None:
        found = self.attempts("on_table AND rules = ? ORDER BY played DESC", key)
        return next((row for row in found if row.on_table), None)

    def game(self, row: Attempt | None) -> Game | None:
        if row and row.checksum is not None:
            with suppress(*rows.WRONG):
                return rows.game_from(row)
            self._without_moves(row)
        return None

    def replayed(self, row: Attempt) -> list[Attempt]:
        """What is left of it, once its moves have been checked against the rules."""
        return [row] if row.checksum is None or self.game(row) else self._without_moves(row)

    def rewrite(self, before: list[Attempt], now: list[Attempt]) -> None:
        """Writes only what differs, so that a move touches no index."""
        stored = {row.number: row for row in before}
        for row in now:
            if (old := stored.pop(row.number, None)) is None:
                self.db.execute(_INSERT, (None, *row[1:]))
                continue
            if changed := [n for n, value in enumerate(row) if value != old[n]]:
                columns = ", ".join(f"{row._fields[n]} = ?" for n in changed)
                values = *(row[n] for n in changed), row.number
                self.db.execute(f"UPDATE attempts SET {columns} WHERE number = ?", values)
        for number in stored:
            self.db.execute("DELETE FROM attempts WHERE number = ?", (number,))

    def settings(self) -> dict[str, Setting]:
        found, query = {}, "SELECT rowid, name, value, chosen FROM settings"
        for number, name, value, chosen in self.db.execute(query).fetchall():
            with suppress(*rows.WRONG):
                if str.isidentifier(name) and (chosen is None or 0 <= chosen < rows.LATEST):
                    found[name] = Setting(json.loads(value), chosen)
                    continue
            self._set_aside("settings", number)
        return found

    def choose(self, name: str, setting: Setting) -> None:
        values = name, json.dumps(setting.value), setting.chosen
        self.db.execute("REPLACE INTO settings VALUES (?, ?, ?)", values)

    def _without_moves(self, row: Attempt) -> list[Attempt]:
        """A result outlives its moves."""
        left = row._replace(on_table=0, listed=1, checksum=None, layout=None, turns=None)
        self._note(row[1:], bool(row.rank))
        if self.writes and row.number:
            self.rewrite([row], [left] if row.rank else [])
        return [left] if row.rank else []

    def _set_aside(self, table: str, number: int) -> None:
        where = f"FROM {table} WHERE rowid = {number}"
        self._note(tuple(self.db.execute(f"SELECT * {where}").fetchone() or ()), False)
        if self.writes:
            self.db.execute(f"DELETE {where}")

    def _note(self, values: tuple[object, ...], only_moves: bool) -> None:
        self.damage[text := json.dumps(values, default=repr)] = only_moves
        if self.writes:
            self.db.execute("REPLACE INTO damaged VALUES (?)", (text,))


def _is_whole(row: Attempt) -> bool:
    if row.turns is None:  # it has lost its moves already
        return row.checksum is None and row.rank > 0 and not row.on_table
    return row.checksum == checksum(row.id, row.rules, row.deal, row.layout, row.turns)
