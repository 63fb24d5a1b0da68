"""A full disk or a read-only folder: the player is told, plays on, and can get the record."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from manche import GAMES, desktop
from manche.play.steps import SaveFailed, SavingAgain
from manche.records.reading import read_record
from manche.store.store import StaleGameError
from support.command import COMMAND, PATIENCE
from support.games import (
    SMALL_DOVER,
    WIN,
    begin,
    outcomes,
    play,
    play_small_game,
    restart,
    saved_state,
    small_record,
)

resource = pytest.importorskip("resource", reason="needs POSIX limits and permissions")

DIEPPE = GAMES["dieppe"]


@contextmanager
def full_disk(room=0):
    """No file can be written past `room` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with patch.object(sys, "dont_write_bytecode", True):  # it would be cut short too
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def resumed(open_table, rules):
    table = open_table()
    assert table.resume(rules)
    return table


@pytest.mark.parametrize("room", [0, 600, 5000, 9000, 13000])
def test_all_that_a_full_disk_refused_is_saved_once_there_is_room(open_table, room):
    table = open_table()
    play_small_game(table, WIN[:1])
    with full_disk(room):
        play(table, WIN[1:])
        begin(table, DIEPPE, 1)
        play(table, "dd")
        table.undo()
        notices = table.saves.take_notices()
    assert [type(notice) for notice in notices] == [SaveFailed]
    assert resumed(open_table, SMALL_DOVER).game.move_count == 1

    table.play("7-2")

    assert (table.saves.take_notices(), table.saves.failure) == ([SavingAgain()], None)
    assert saved_state(resumed(open_table, DIEPPE)) == saved_state(table)
    assert outcomes(open_table()) == ["won"]


def test_closing_tries_once_more(open_table):
    table = open_table()
    with full_disk():
        play_small_game(table, WIN)
        table.change_settings({"theme": "dark"})
    table.close()
    assert open_table().settings.theme == "dark"
    assert (table.saves.failure, outcomes(open_table())) == (None, ["won"])


def test_unsaved_play_that_must_give_way_to_another_table_is_not_lost(open_table, home):
    table = open_table()
    play_small_game(table, WIN[:1])
    with full_disk():
        play(table, WIN[1:])
    resumed(open_table, SMALL_DOVER).undo()
    with pytest.raises(StaleGameError, match="could not be saved here are kept"):
        restart(table)
    assert outcomes(table) == ["won"]
    assert table.store.past_game(table.results()[0].number).record() == small_record(WIN)


def test_an_old_store_is_read_where_it_cannot_be_migrated(open_table, home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "0.2.0", home)
    with full_disk():
        results = open_table().results()
    assert results and results == open_table().results()


def test_a_file_where_the_folder_should_be(open_table, home):
    home.write_text("in the way", encoding="utf-8")
    table = open_table()
    play_small_game(table, WIN)
    assert str(home) in str(table.saves.failure.cause)
    assert home.read_text(encoding="utf-8") == "in the way"


def draw_three_times(command, *arguments, **options):
    """What line mode says, once it has been seen to own up, play on and give the record."""
    done = subprocess.run(
        [*command, "play", "dieppe", "--no-auto", *arguments],
        input="d\nd\nd\n",
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        **options,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("Saving failed") == 1
    return read_record(done.stdout[done.stdout.rindex("format:") :])


def save_one_move(folder):
    with desktop.open_table(folder) as table:
        begin(table, DIEPPE, 1)
        table.play("7-2")
    return (folder / "manche.sqlite").read_bytes()


def test_line_mode_on_a_full_disk(home):
    before = save_one_move(home)
    record = draw_three_times(
        COMMAND, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    )
    assert [str(move) for move in record.moves] == ["7-2", "d", "d", "d"]
    assert (home / "manche.sqlite").read_bytes() == before


# Permissions do not bind root. It steps down only after a first game in a scratch folder has
# loaded every module, since another user may not be able to read this Python.
AS_AN_ORDINARY_USER = """
import io, os, sys, tempfile, encodings.utf_8_sig
from unittest.mock import patch
from manche.cli import main
if os.geteuid() == 0:
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.dict(os.environ, MANCHE_HOME=scratch),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"d\\nrecord"))),
        patch.object(sys, "stdout", io.StringIO()),
    ):
        main(["play", "dieppe", "--deal", "1"])
    os.setuid(65534)
sys.exit(main())
"""


@pytest.mark.parametrize("with_a_store", [True, False])
def test_line_mode_in_a_read_only_folder(with_a_store):
    with tempfile.TemporaryDirectory() as name:  # pytest's own are closed to other users
        folder = Path(name)
        if with_a_store:
            save_one_move(folder)
        before = {path: path.read_bytes() for path in folder.iterdir()}
        for path in before:
            path.chmod(0o444)
        folder.chmod(0o555)
        command = [sys.executable, "-c", AS_AN_ORDINARY_USER]
        new_game = () if with_a_store else ("--deal", "1")
        record = draw_three_times(command, *new_game, env=os.environ | {"MANCHE_HOME": name})
        assert [str(move) for move in record.moves] == ["7-2"] * with_a_store + ["d"] * 3
        assert {path: path.read_bytes() for path in folder.iterdir()} == before
