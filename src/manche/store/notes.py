"""What is noted beside a line of play: the parts of its review, and how its puzzles went.

A note can be made again, so one that is damaged or stale is passed over without a word.
"""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from manche.coach.review import METHOD
from manche.store.attempt import Attempt
from manche.store.rows import LATEST
from manche.store.schema import checksum

MISTAKES, PROOFS = "mistakes", "proofs"  # the parts of a review: see `store.reviews`
PUZZLE = "puzzle {}"  # the mistake's move
SOLVED, MISSED = "solved", "missed"


class Line(NamedTuple):
    """An attempt as it stood after certain moves."""

    id: str
    moves: int  # their checksum, with the deal's

    @classmethod
    def of(cls, row: Attempt) -> "Line":
        made = row.moves.split()[: row.move_count]
        return cls(row.id, checksum(row.rules, row.deal, row.layout, *made))


class Note(NamedTuple):
    """A row of `notes`."""

    id: str
    moves: int
    part: str
    stamp: int  # of a review, the coach's `METHOD`. Of a puzzle, when it was set, in milliseconds
    value: str
    checksum: int

    @classmethod
    def of(cls, line: Line, part: str, stamp: int, value: str) -> "Note":
        return cls(*line, part, stamp, value, checksum(*line, part, stamp, value))

    @property
    def is_sound(self) -> bool:
        if tuple(map(type, self)) != (str, int, str, int, str, int):
            return False
        stamps = (METHOD,) if self.part in (MISTAKES, PROOFS) else range(1000 * LATEST)
        return self.stamp in stamps and self.checksum == checksum(*self[:-1])


Notes = dict[str, Note]  # those on one line, by their part


def read(db: sqlite3.Connection, where: str = "1", *values: object) -> list[Note]:
    found = db.execute(f"SELECT * FROM notes WHERE {where} ORDER BY id, moves, part", values)
    return [note for note in map(Note._make, found) if note.is_sound]


def on_line(db: sqlite3.Connection, line: Line) -> Notes:
    return {note.part: note for note in read(db, "id = ? AND moves = ?", *line)}


def write(db: sqlite3.Connection, notes: Iterable[Note]) -> None:
    db.executemany("REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)", notes)


def merge(db: sqlite3.Connection, theirs: Iterable[Note]) -> None:
    """Of two notes of one part, the later stands, and a tie is settled by content."""
    ours = {note[:3]: note for note in read(db)}
    write(db, (note for note in theirs if note[:3] not in ours or note > ours[note[:3]]))
