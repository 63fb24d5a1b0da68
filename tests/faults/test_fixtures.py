"""What each released version wrote must open for ever. Never change a fixture: add a folder."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from manche import GAMES
from manche.store.schema import MIGRATIONS
from support.command import manche
from support.stored import contents

FIXTURES = Path(__file__).parents[1] / "fixtures"
each_version = pytest.mark.parametrize(
    "version", sorted(path.parent.name for path in FIXTURES.glob("*/expected.json"))
)


def expected(version):
    return json.loads((FIXTURES / version / "expected.json").read_text(encoding="utf-8"))


@each_version
def test_the_store_opens_and_play_goes_on(version, home, open_table):
    home.mkdir()
    shutil.copy(FIXTURES / version / "manche.sqlite", home)
    table = open_table()
    assert contents(table) | {"records": None} == expected(version) | {"records": None}
    table.resume(GAMES["dieppe"])
    table.redo()
    assert open_table().saved_game(GAMES["dieppe"]).record() == table.game.record()
    assert table.saves.take_notices() == []


def test_what_schema_2_added_opens(home, open_table):
    home.mkdir()
    shutil.copy(FIXTURES / "0.2.0" / "manche.sqlite", home)
    table = open_table()
    marks = [(r.shown, str(r.day), r.late, r.accuracy) for r in table.results(GAMES["dover"])[-3:]]
    assert marks == [
        (False, "2026-12-24", True, None),  # both had an accuracy of the old kind
        (False, "2026-12-25", False, None),
        (True, "None", False, None),
    ]
    assert "small-dover" in [rules.name for rules in table.store.games()]


@each_version
def test_the_records_open(version):
    records = (FIXTURES / version / "records").iterdir()
    ends = {path.name: manche("replay", path, "--json").json["position"] for path in records}
    assert ends == expected(version)["records"]


# It dies with a migration's first steps made, and spilt from SQLite's cache into the file.
KILLED_MIGRATION = """
import os, sys
from manche.desktop import open_table
from manche.store import schema
number, steps = map(int, sys.argv[1:])
spill = ("PRAGMA cache_size = 1", "CREATE TABLE spilt AS SELECT zeroblob(200000)")
die = lambda db: os.kill(os.getpid(), 9)
killed = (*schema.MIGRATIONS[number][:steps], *spill, die)
schema.MIGRATIONS = (*schema.MIGRATIONS[:number], killed)
open_table().change_settings({"theme": "light"})
"""
KILLS = [("0.1.0", 1, steps) for steps in (1, len(MIGRATIONS[1]))] + [("0.1.0", 2, 8)]
KILLS += [("0.2.0", 2, steps) for steps in (2, 5, 8, len(MIGRATIONS[2]))]


@pytest.mark.skipif(os.name == "nt", reason="sends SIGKILL")
@pytest.mark.parametrize(("version", "number", "steps"), KILLS)
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(
    home, open_table, version, number, steps
):
    home.mkdir()
    original = FIXTURES / version / "manche.sqlite"
    store = Path(shutil.copy(original, home))
    assert subprocess.call([sys.executable, "-c", KILLED_MIGRATION, str(number), str(steps)]) == -9
    assert store.read_bytes() != original.read_bytes()
    table = open_table()
    assert contents(table) | {"records": None} == expected(version) | {"records": None}
    table.change_settings({"four_colour": True})
    assert (table.saves.take_notices(), table.saves.failure) == ([], None)


@pytest.mark.parametrize(("cursor", "outcome"), [(4, "won"), (3, "lost")])
def test_a_win_that_another_device_had_given_up_counts(home, open_table, cursor, outcome):
    """0.2.0 kept only the loss, though the won game was still on its table."""
    home.mkdir()
    store = shutil.copy(FIXTURES / "0.2.0" / "manche.sqlite", home)
    with closing(sqlite3.connect(store)) as db, db:
        [(won,)] = db.execute("UPDATE games SET cursor = ? WHERE settled RETURNING id", [cursor])
        db.execute("UPDATE games SET shown = 0")
        db.execute("UPDATE results SET outcome = 'lost', move_count = 1 WHERE id = ?", [won])
        db.execute("UPDATE replays SET moves = '1-2' WHERE id = ?", [won])
    table = open_table()
    assert [result.outcome for result in table.results() if result.id == won] == [outcome]
    assert table.saves.take_notices() == []
