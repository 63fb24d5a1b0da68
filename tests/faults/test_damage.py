"""A damaged store is set aside, a newer one is left alone, and an older one is migrated."""

import random
import sqlite3
from contextlib import closing

import pytest

from manche import GAMES, desktop
from manche.play import history_wording, wording
from manche.play.steps import SetAside
from manche.play.table import Table
from manche.store import database, schema
from manche.store.statistics import statistics
from manche.store.store import Store
from support.command import manche
from support.games import SMALL_DOVER, WIN, begin, outcomes, play, play_small_game

DIEPPE = GAMES["dieppe"]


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
    table.last_rules()
    for game in filter(None, map(table.saved_game, (DIEPPE, SMALL_DOVER))):
        history_wording.clock(game.clock.seconds)
    statistics(results := table.results())
    for result in results:
        table.store.past_game(result.id)


DAMAGE = {
    "text": lambda data: b"Dear diary\n" * 500,
    "zeros": lambda data: bytes(len(data)),
    "cut in its header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // 2],
    "pages overwritten": lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    "schema garbled": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
    "table gone": "DROP TABLE turns",
    "column gone": "ALTER TABLE games DROP COLUMN cursor",
    "negative version": "PRAGMA user_version = -1",
    "version gone": "PRAGMA user_version = 0",
    "illegal move": "UPDATE turns SET moves = '1-1'",
    "empty turn": "UPDATE turns SET moves = ''",
    "turns gone": "DELETE FROM turns",
    "not UTF-8": "UPDATE turns SET moves = CAST(x'fffe' AS TEXT)",
    "blob for an id": "UPDATE games SET id = x'00'",
    "bad deal": "UPDATE games SET deal = 'zero'",
    "no deal or layout": "UPDATE games SET deal = NULL",
    "fractional revision": "UPDATE games SET changes = 1.5",
    "endless clock": "UPDATE games SET seconds = 9e999",
    "unknown outcome": "UPDATE results SET outcome = 'drawn'",
    "impossible rules": """UPDATE results SET rules = '{"decks": 9}'""",
    "date out of range": "UPDATE results SET ended = 1e18",
    "bad replay": "UPDATE replays SET moves = 'd'",
    "setting not JSON": "UPDATE settings SET value = '{'",
    "setting nested deeply": f"UPDATE settings SET value = '{'[' * 100_000}'",
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_store_is_set_aside_whole_with_a_message(store, open_table, kind):
    if callable(damage := DAMAGE[kind]):
        store.write_bytes(damage(store.read_bytes()))
    else:
        run_sql(store, damage)
    damaged = store.read_bytes()

    table = open_table()
    read_everything(table)

    [aside] = store.parent.glob("manche-damaged-*.sqlite")
    [notice] = table.saves.take_notices()
    assert aside.read_bytes() == damaged
    assert notice == SetAside(aside) and aside.name in wording.words(notice)
    play_small_game(table, WIN)
    assert (table.saves.failure, outcomes(open_table())) == (None, ["won"])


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
    assert set_aside > 30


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
        "DROP TABLE games",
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
    assert "newer version" in table.saves.failure.cause
    for command in [("stats",), ("export", "dieppe"), ("import", "-")]:
        assert "newer version" in manche(*command, stdin="game: dover\ndeal: 1").refusal
    assert files(store.parent) == before


def become_next_version(monkeypatch, *statements):
    monkeypatch.setattr(database, "MIGRATIONS", (*schema.MIGRATIONS, statements))
    monkeypatch.setattr(database, "VERSION", schema.VERSION + 1)


def version_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def test_an_older_store_is_read_as_it_is_and_migrated_by_the_first_write(store, monkeypatch):
    become_next_version(monkeypatch, "UPDATE results SET helped = 1")
    before = files(store.parent)
    with desktop.open_table() as table:
        assert table.results()[0].helped
        assert files(store.parent) == before
        table.resume(DIEPPE)
        table.play("d")
        assert (table.results()[0].helped, table.saves.take_notices()) == (True, [])
    assert version_of(store) == schema.VERSION + 1


def test_a_migration_that_fails_halfway_changes_nothing(store, monkeypatch):
    too_little_room = ("PRAGMA max_page_count = 1", "CREATE TABLE big AS SELECT zeroblob(1000000)")
    become_next_version(monkeypatch, "DELETE FROM results", *too_little_room)
    before = store.read_bytes()
    with desktop.open_table() as table:
        table.change_settings({"four_colour": True})
    assert "full" in table.saves.failure.cause
    assert store.read_bytes() == before
