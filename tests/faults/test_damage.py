"""Damage costs no more than it must. A newer store is left alone, and an older one is migrated."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from manche import GAMES, desktop
from manche.engine.rules import differences
from manche.play import backups, history, history_wording, wording
from manche.play.steps import Damaged, SetAside
from manche.play.table import Table
from manche.store import backup, database, schema
from manche.store.statistics import statistics
from manche.store.store import Store
from support.command import manche
from support.games import LOSS, SMALL_DOVER, WIN, begin, finished, outcomes, play, play_small_game

DIEPPE = GAMES["dieppe"]
FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def store(home):
    """The file of a store with a setting, a win and a game of Dieppe in progress."""
    with desktop.open_table() as table:
        table.change_settings({"theme": "dark"})
        play_small_game(table, WIN)
        begin(table, DIEPPE, 1)
        play(table, ["d", "7-2", "d"])
    return home / "manche.sqlite"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def read_everything(table):
    """Each attempt's id, with its outcome and its moves. Then the settings."""
    table.last_rules()
    found = {}
    for rules in {*GAMES.values(), *table.saves.games()}:
        if game := table.saved_game(rules):
            history_wording.clock(game.clock.seconds)
            found[game.id] = None, game.record().moves
        history.calendar(table, rules)
    statistics(table.results())
    for past in table.past_games():
        game = table.store.past_game(past.number)
        wording.result(past)
        found[past.id] = past.outcome, game and game.record().moves
    return found | {"theme": table.settings.theme, "colours": table.settings.four_colour}


def garbled(old, new):
    return lambda data: data.replace(old, new)


# Each with whether the rows can still be had.
DAMAGE = {
    "text": (lambda data: b"Dear diary\n" * 500, False),
    "zeros": (lambda data: bytes(len(data)), False),
    "cut in its header": (lambda data: data[:50], False),
    "pages overwritten": (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), False),
    "table gone": ("DROP TABLE attempts", False),
    "header overwritten": (lambda data: b"\xff" * 100 + data[100:], True),
    "last page gone": (lambda data: data[:-4096], True),
    "schema garbled": (garbled(b"CREATE TABLE damaged", b"CREATE \xff\xfeBLE damaged"), True),
    "definition garbled": (garbled(b"TABLE attempts (", b"TABLE attempts \xa8"), True),
    "column misnamed": (garbled(b"move_count INTEGER, s", b"mXve_count INTEGER, s"), True),
    "negative version": ("PRAGMA user_version = -1", True),
    "version gone": ("PRAGMA user_version = 0", True),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_set_aside_whole_and_what_reads_is_recovered(
    store, open_table, tmp_path, kind
):
    before = read_everything(open_table())
    damage, readable = DAMAGE[kind]
    store.write_bytes(damage(store.read_bytes())) if callable(damage) else run_sql(store, damage)
    damaged = store.read_bytes()

    table = open_table()
    assert (read_everything(table) == before) == readable

    [aside] = store.parent.glob("manche-damaged-*.sqlite")
    [notice] = table.saves.take_notices()
    assert aside.read_bytes() == damaged
    assert notice == SetAside(aside) and aside.name in wording.words(notice)
    play_small_game(table, WIN)
    assert (table.saves.failure, outcomes(open_table())) == (None, ["won"] * (1 + readable))
    if readable:
        backups.restore(other := open_table(tmp_path / "other"), backup.read_backup(damaged))
        assert read_everything(other) == before


def test_a_damaged_page_costs_only_the_games_on_it(home, open_table):
    table = open_table()
    for _ in range(100):
        play_small_game(table, WIN)
    data = (home / "manche.sqlite").read_bytes()
    row = table.results()[50].id + json.dumps(differences(SMALL_DOVER), sort_keys=True)
    page = data.index(row.encode()) // 4096 * 4096
    (home / "manche.sqlite").write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    assert 75 < len(open_table().results()) < 100


@pytest.fixture
def spoilable(store):
    """As `store`, with a second setting and a game that was given up."""
    with desktop.open_table() as table:
        table.change_settings({"four_colour": True})
        play_small_game(table, LOSS[:2])
        begin(table, SMALL_DOVER, 9)
    return store


def victims(db):
    """Each column of each table, in the first, second and last of its rows."""
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        cursor = db.execute(f"SELECT * FROM {table}")
        columns, rows = [column[0] for column in cursor.description], cursor.fetchall()
        for at in {0, 1, len(rows) - 1} & {*range(len(rows))}:
            for column in set(columns) - {"number"} if table != "turns" else columns:
                yield table, column, at, dict(zip(columns, rows[at], strict=True))


def owner(db, table, row):
    """What `read_everything` calls that row."""
    if table == "turns":
        return db.execute("SELECT id FROM games WHERE rules = ?", [row["rules"]]).fetchone()[0]
    return row.get("id") or {"four_colour": "colours"}.get(row.get("name"), row.get("name"))


def lost(before, now):
    return {name for name in before if before[name] != now.get(name)}


@pytest.mark.parametrize("where", ["store", "backup"])
@pytest.mark.parametrize("version", ["0.2.0", "now"])
def test_each_column_spoilt_in_turn_costs_that_row_alone(spoilable, tmp_path, version, where):
    source = spoilable if version == "now" else FIXTURES / version / "manche.sqlite"
    (folder := tmp_path / "trial").mkdir()
    file, sound = folder / "manche.sqlite", source.read_bytes()
    file.write_bytes(sound)
    with desktop.open_table(folder) as table:
        before, text = read_everything(table), backups.back_up(table)[0]
    text = text if version == "now" else source.with_name("backup.json").read_text()
    rng, told = random.Random(1), 0
    with closing(sqlite3.connect(":memory:")) as original:
        original.deserialize(sound)
        for name, column, at, row in sorted(victims(original), key=lambda each: each[:3]):
            if name == "sqlite_sequence":
                continue
            junk = [None, "1-1 x", -7, 9e99, "{", "0001-01-01"]
            file.unlink()
            with desktop.open_table(folder) as table:
                if where == "store":
                    file.write_bytes(sound)
                    spoil_store(file, name, column, row, rng.choice([*junk[1:], b"\xff\xfe"]))
                    table.settings = table.store.settings()
                    damaged = 0
                else:
                    value = rng.choice([*junk, [1], 10**30, "\ud800"])
                    found = backup.read_backup(spoilt_backup(text, name, column, at, value))
                    damaged = backups.restore(table, found).damaged
                assert lost(before, read_everything(table)) <= {owner(original, name, row)}, row
                notices = table.saves.take_notices()
                assert [type(notice) for notice in notices] in ([], [Damaged])
                told += bool(damaged or notices)
                spread = backup.read_backup(backups.back_up(table)[0].encode())
            with desktop.open_table(folder) as table:
                read_everything(table)
                assert (table.saves.take_notices(), spread.damaged) == ([], 0), (name, column)
    assert told > 40


def spoil_store(file, table, column, row, value):
    where = " AND ".join(f"{name} IS ?" for name in row)
    with closing(sqlite3.connect(file)) as db, db:
        mark = "CAST(? AS TEXT)" if isinstance(value, bytes) else "?"
        db.execute(f"UPDATE {table} SET {column} = {mark} WHERE {where}", [value, *row.values()])


def spoilt_backup(text, table, column, at, value):
    content = json.loads(text)
    del content["sha256"]
    found = content["tables"][table]
    found["rows"][at][found["columns"].index(column)] = value
    return json.dumps(content | {"sha256": backup._digest(content)}).encode()


def test_one_changed_byte_costs_a_past_game_its_moves_until_a_backup_brings_them_back(
    store, open_table, tmp_path
):
    manche("backup", good := tmp_path / "good.json")
    store.write_bytes(store.read_bytes().replace(b"2-3 4-3", b"2-3 4-2"))
    assert "games that are not here" in manche("backup", good).err
    assert "leaves out the damaged copy" in manche("backup", tmp_path / "new.json").err
    table = open_table()
    assert "Won: deal 8, 4 moves, 0:00 (moves lost" in wording.result(*table.past_games())
    with closing(sqlite3.connect(store)) as db:
        assert "2-3 4-2" in db.execute("SELECT row FROM damaged").fetchone()[0]
    manche("restore", good)
    [won] = table.past_games()
    assert table.store.past_game(won.number).state == "won"


def test_a_result_whose_id_is_damaged_is_not_counted_twice(store, open_table, tmp_path):
    here, there = open_table(), open_table(tmp_path / "there")

    def backup_of(table):
        return backup.read_backup(backups.back_up(table)[0].encode())

    backups.restore(there, good := backup_of(here))
    run_sql(store, "UPDATE attempts SET id = 'x' || substr(id, 2) WHERE outcome = 'won'")
    spoilt = backup_of(here)
    assert backups.restore(there, spoilt).added == backups.restore(here, good).added == 0
    for table in (here, there):
        [won] = table.results()
        assert table.store.past_game(won.number).state == "won"
        assert table.store.holds(spoilt)


def test_moves_that_an_old_backup_had_wrong_cost_nothing_else(store, open_table):
    manche("restore", FIXTURES / "backups" / "illegal-replay.json")
    table = open_table()
    table.resume(GAMES["dover"])
    assert finished(history.measure(table, GAMES["dover"])).habits.recent == []
    assert (table.saves.take_notices(), outcomes(table)) == ([Damaged(1, 0)], ["won", "won"])
    assert table.saved_game(DIEPPE).move_count == 4


def test_a_day_in_the_year_one_is_left_out_of_a_restore():
    said = manche("restore", FIXTURES / "backups" / "year-one.json").out
    assert "1 game or setting in the backup is damaged" in said
    assert "Day streak 0" in manche("play", "dover", stdin="calendar").out


def test_random_damage_never_stops_play_or_costs_the_file(store, tmp_path):
    sound, rng = store.read_bytes(), random.Random(1)
    in_use = [index for index, byte in enumerate(sound) if byte]
    set_aside = 0
    for trial in range(100):
        data = bytearray(sound)
        for index in rng.sample(in_use, rng.choice([1, 1, 3, 20])):
            data[index] = rng.randrange(256)
        (folder := tmp_path / str(trial)).mkdir()
        (folder / store.name).write_bytes(data)
        with desktop.open_table(folder) as table:
            read_everything(table)
            if aside := list(folder.glob("*damaged*.sqlite")):
                assert [path.read_bytes() for path in aside] == [data]
                set_aside += 1
            begin(table, DIEPPE, 2)
            table.play("d")
        assert table.saves.failure or Store(folder).load(DIEPPE).record() == table.game.record()
    assert set_aside > 10


@pytest.mark.parametrize("carry_on", [lambda table: table.play("d"), Table.refresh])
def test_the_game_on_the_table_outlives_damage_to_its_store(store, open_table, carry_on):
    table = open_table()
    table.resume(DIEPPE)
    store.write_bytes(b"rubbish" * 1000)
    carry_on(table)
    table.close()
    assert open_table().saved_game(DIEPPE).record() == table.game.record()


@pytest.mark.parametrize("command", [("stats",), ("export", "dieppe"), ("play", "dover-strict")])
def test_commands_tell_of_damage(store, command):
    store.write_bytes(b"rubbish" * 1000)
    ran = manche(*command)
    assert "set aside" in ran.out + ran.err


@pytest.mark.parametrize(
    "change",
    [
        "",
        "DROP TABLE attempts",
        "PRAGMA journal_mode = WAL",
        "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = sql || ' OF THE FUTURE'",
    ],
)
def test_a_newer_store_is_left_untouched(store, change):
    run_sql(store, f"PRAGMA user_version = {schema.VERSION + 1}; {change}")
    before = files(store.parent)
    with desktop.open_table() as table:
        read_everything(table)
        table.change_settings({"four_colour": True})
        play_small_game(table, WIN)
    assert "newer version" in str(table.saves.failure.cause)
    for command in [("stats",), ("export", "dieppe"), ("import", "-")]:
        assert "newer version" in manche(*command, stdin="game: dover\ndeal: 1").refusal
    assert files(store.parent) == before


def become_next_version(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, statements))
    monkeypatch.setattr(database, "VERSION", schema.VERSION + 1)


def version_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_an_older_store_is_migrated_when_it_is_first_read(store, monkeypatch):
    become_next_version(monkeypatch, "UPDATE attempts SET helped = 1")
    with desktop.open_table() as table:
        assert (table.results()[0].helped, table.saves.take_notices()) == (True, [])
    assert version_of(store) == schema.VERSION + 1


def test_a_migration_that_fails_halfway_changes_nothing(store, monkeypatch):
    too_little_room = ("PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1000000)")
    become_next_version(monkeypatch, "DELETE FROM attempts", *too_little_room)
    before = store.read_bytes()
    with desktop.open_table() as table:
        table.change_settings({"four_colour": True})
    assert "full" in str(table.saves.failure.cause)
    assert store.read_bytes() == before
