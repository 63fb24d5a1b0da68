"""Reading and writing rows within one transaction. A row that does not read costs only itself."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from manche.store.attempt import Attempt
from manche.store.game import Game
from manche.store.rows import LATEST, RULES_IF_SOUND, WRONG, game_from, is_whole, read_rules

Chosen = dict[str, tuple[Any, float | None]]  # each setting's value, and its time if that is known

_SELECT = ", ".join(Attempt._fields).replace("rules", RULES_IF_SOUND)
_REPLACE = f"REPLACE INTO attempts VALUES ({', '.join('?' * len(Attempt._fields))})"


@dataclass
class Transaction:
    """Damaged rows are passed over, and noted in `damage`. If it `writes`, they are set aside."""

    db: sqlite3.Connection
    damage: dict[str, bool]  # each row as text, and whether only its moves are lost
    writes: bool = False

    def attempts(self, where: str = "1", *values: object) -> Iterator[Attempt]:
        found = self.db.execute(f"SELECT {_SELECT} FROM attempts WHERE {where}", values)
        for row in map(Attempt._make, found.fetchall()):
            if not (read_rules(row.rules, row.name) and row.id.isascii()):
                self.set_aside("attempts", row.number)
            else:
                yield from [row] if is_whole(row) else self._without_moves(row)

    def on_table(self, key: str) -> Attempt | None:
        found = self.attempts("on_table AND rules = ? ORDER BY played DESC", key)
        return next((row for row in found if row.on_table), None)

    def game(self, row: Attempt | None) -> Game | None:
        if row and row.checksum is not None:
            with suppress(*WRONG):
                return game_from(row)
            self._without_moves(row)
        return None

    def replayed(self, row: Attempt) -> list[Attempt]:
        """What is left of it, once its moves have been checked against the rules."""
        return [row] if row.checksum is None or self.game(row) else self._without_moves(row)

    def rewrite(self, before: list[Attempt], now: list[Attempt]) -> None:
        gone = {row.number for row in before} - {row.number for row in now}
        self.db.executemany("DELETE FROM attempts WHERE number = ?", zip(gone))
        self.db.executemany(_REPLACE, [row for row in now if row not in before])

    def settings(self) -> Chosen:
        found, query = {}, "SELECT rowid, name, value, chosen FROM settings"
        for number, name, value, chosen in self.db.execute(query).fetchall():
            with suppress(*WRONG):
                if str.isidentifier(name) and (chosen is None or 0 <= chosen < LATEST):
                    found[name] = json.loads(value), chosen
                    continue
            self.set_aside("settings", number)
        return found

    def choose(self, name: str, value: object, chosen: float | None = None) -> None:
        self.db.execute("REPLACE INTO settings VALUES (?, ?, ?)", (name, json.dumps(value), chosen))

    def _without_moves(self, row: Attempt) -> list[Attempt]:
        """A result outlives its moves."""
        left = row._replace(on_table=0, listed=1, checksum=None, layout=None, turns=None)
        self._note(row.content, only_moves=bool(row.rank))
        if self.writes and row.number:
            self.rewrite([row], [left] if row.rank else [])
        return [left] if row.rank else []

    def set_aside(self, table: str, number: int | None) -> None:
        where = f"FROM {table} WHERE rowid = {number}"
        self._note(self.db.execute(f"SELECT * {where}").fetchone(), only_moves=False)
        if self.writes:
            self.db.execute(f"DELETE {where}")

    def _note(self, values: object, only_moves: bool) -> None:
        self.damage[text := json.dumps(values, default=repr)] = only_moves
        if self.writes:
            self.db.execute("REPLACE INTO damaged VALUES (?)", [text])
