"""Backing up on one device and restoring on another."""

import json
import shutil
from pathlib import Path

import pytest

from manche import GAMES, MancheError
from manche.play import backups
from manche.store import backup as backup_file
from manche.store.backup import read_backup
from support.command import manche
from support.games import LOSS, SMALL_DOVER, WIN, begin, play
from support.stored import contents

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEPT = FIXTURES / "backups" / "format-1.json"  # of the store in fixtures/0.1.0
DIEPPE = GAMES["dieppe"]


@pytest.fixture
def phone(open_table, tmp_path):
    return by_hand(open_table(tmp_path / "phone"))


@pytest.fixture
def desk(open_table):
    return by_hand(open_table())


def by_hand(table):
    table.change_settings({"auto_play": False})
    return table


def carry(source, target, agree=False):
    found = read_backup(backups.back_up(source).encode())
    rivals = backups.rivals(target, found)
    return backups.restore(target, found, [r.ours.revision for r in rivals if agree])


def outcomes(table):
    return [result.outcome for result in table.results()]


def finish(table, moves):
    begin(table, SMALL_DOVER, 8)
    play(table, moves)
    begin(table, SMALL_DOVER, 9)


@pytest.mark.parametrize("source", ["the fixture", "a new backup"])
def test_everything_travels(open_table, tmp_path, source):
    file = KEPT
    if source == "a new backup":
        shutil.copytree(FIXTURES / "0.1.0", tmp_path / "old")
        file = tmp_path / "backup.json"
        file.write_text(backups.back_up(open_table(tmp_path / "old")))
    expected = json.loads((FIXTURES / "0.1.0" / "expected.json").read_bytes())
    del expected["records"]
    for _ in range(2):
        assert manche("restore", file).status == 0
        assert contents(open_table()) == expected


def test_results_are_woven_by_time_and_counted_once(phone, desk):
    for table, moves in ((phone, WIN), (desk, LOSS), (phone, WIN), (desk, WIN)):
        finish(table, moves)
    assert [carry(*way).results for way in [(phone, desk), (desk, phone)] * 2] == [2, 2, 0, 0]
    assert outcomes(desk) == ["won", "lost", "won", "won"]
    assert desk.results() == phone.results()


def test_a_game_in_progress_is_replaced_only_by_consent(phone, desk):
    for table, number in ((phone, 7), (desk, 8)):
        begin(table, DIEPPE, number)
        play(table, "d")
    assert [game.deal for game in carry(phone, desk).kept] == [8]
    assert (desk.game.deal, outcomes(desk)) == (8, [])
    assert carry(phone, desk, agree=True).games == 1
    assert (desk.game.deal, outcomes(desk)) == (7, ["lost"])


def test_one_game_goes_back_and_forth_and_never_backwards(phone, desk):
    begin(phone, DIEPPE, 7)
    play(phone, "dd")
    carry(phone, desk)
    desk.resume(DIEPPE)
    play(desk, "d")
    assert carry(phone, desk, agree=True) == backups.Restored(0, 0, ())
    assert desk.game.move_count == 3

    phone.undo()  # the two now differ, after as many changes
    carry(desk, phone, agree=True)
    assert (phone.game.move_count, phone.game.helped, outcomes(phone)) == (3, True, [])


def test_a_game_won_on_one_device_and_given_up_on_the_other_is_one_win(phone, desk):
    begin(phone, SMALL_DOVER, 8)
    play(phone, WIN[:1])
    carry(phone, desk)
    desk.resume(SMALL_DOVER)
    begin(desk, SMALL_DOVER, 9)
    assert carry(phone, desk).games == 0
    play(phone, WIN[1:])
    carry(desk, phone)
    carry(phone, desk)
    assert outcomes(phone) == outcomes(desk) == ["won"]


def test_a_backup_saved_again_by_an_editor_is_the_same():
    again = json.dumps(json.loads(KEPT.read_bytes()), indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_backup(again.encode(encoding)).tables == read_backup(KEPT.read_bytes()).tables


def resealed(change):
    content = json.loads(KEPT.read_bytes())
    del content["sha256"]
    change(content)
    return json.dumps(content | {"sha256": backup_file._digest(content)}).encode()


BAD = {
    "not a backup": [b"", b"game: dover\ndeal: 1", b"[]", b"\xff\xfe\x00", b"[" * 100_000],
    "damaged": [
        KEPT.read_bytes()[:-200],
        KEPT.read_bytes().replace(b'"lost"', b'"won"'),
        resealed(lambda c: c["tables"]["turns"]["rows"][0].__setitem__(2, "1-1")),
        resealed(lambda c: c["tables"]["results"]["rows"][0].pop()),
        resealed(lambda c: c.update(tables=[1])),
    ],
    "newer version": [
        b'{"manche_backup": 2}',
        resealed(lambda c: c.update(schema=99)),
        resealed(lambda c: c["tables"]["games"]["columns"].append("luck")),
    ],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_changes_nothing(desk, home, cause):
    finish(desk, WIN)
    before = (home / "manche.sqlite").read_bytes()
    for data in BAD[cause]:
        assert cause in manche("restore", "-", stdin=data).refusal
    assert (home / "manche.sqlite").read_bytes() == before


def test_a_restore_is_refused_whole_if_the_game_moves_on_meanwhile(phone, desk, monkeypatch):
    finish(phone, WIN)
    play(phone, phone.game.position.legal_moves()[:1])
    begin(desk, SMALL_DOVER, 8)
    restore = desk.store.restore
    monkeypatch.setattr(desk.store, "restore", lambda *all: (play(desk, WIN[:1]), restore(*all)))
    with pytest.raises(MancheError, match="another table"):
        carry(phone, desk)
    assert (desk.game.deal, outcomes(desk)) == (8, [])


def test_the_commands(desk, home, tmp_path):
    begin(desk, DIEPPE, 987)
    play(desk, "d")
    ran = manche("restore", KEPT)
    assert "(deal 987, 1 move) is kept" in ran.out and "in a terminal" in ran.err
    assert manche("backup", tmp_path / "mine.json").status == 0
    assert manche("backup", "-").out == (tmp_path / "mine.json").read_text()
    assert "No such file" in manche("backup", tmp_path / "nowhere" / "mine.json").refusal
    assert "the store itself" in manche("backup", home / "manche.sqlite").refusal
