"""Backing up on one device and restoring on another."""

import json
import os
import shutil
from pathlib import Path

import pytest

from manche import GAMES
from manche.play import backups, history, opening, wording
from manche.store import backup as backup_file
from manche.store.backup import read_backup
from support.command import manche
from support.games import (
    LOSS,
    SMALL_DOVER,
    WIN,
    begin,
    finished,
    outcomes,
    play,
    play_small_game,
    small_record,
)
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


def carry(source, target):
    """What the target says of it."""
    return wording.words(backups.restore(target, read_backup(backups.back_up(source)[0].encode())))


def take_over(source, target):
    carry(source, target)
    target.resume(source.game.rules)


def finish(table, moves):
    begin(table, SMALL_DOVER, 8)
    play(table, moves)
    begin(table, SMALL_DOVER, 9)


@pytest.mark.parametrize(
    ("version", "file"),
    [
        ("0.1.0", KEPT),
        ("0.2.0", FIXTURES / "0.2.0" / "backup.json"),
        *((version, FIXTURES / version / "manche.sqlite") for version in ("0.1.0", "0.2.0")),
        ("0.2.0", None),
    ],
)
def test_everything_travels(open_table, tmp_path, version, file):
    if file is None:
        shutil.copytree(FIXTURES / version, tmp_path / "old")
        file = tmp_path / "backup.json"
        file.write_text(backups.back_up(open_table(tmp_path / "old"))[0])
    expected = json.loads((FIXTURES / version / "expected.json").read_bytes())
    del expected["records"]
    for repeated in (False, True):
        said = manche("restore", file).out
        assert ("nothing new" in said, "damaged" in said) == (repeated, False)
        assert contents(open_table()) == expected


def test_results_are_woven_by_time_and_counted_once(phone, desk):
    for table, moves in ((phone, WIN), (desk, LOSS), (phone, WIN), (desk, WIN)):
        finish(table, moves)
    said = [carry(*way) for way in [(phone, desk), (desk, phone)] * 2]
    assert said == ["Added 2 past games."] * 2 + ["The backup has nothing new."] * 2
    assert outcomes(desk) == ["won", "lost", "won", "won"]


def test_two_games_in_progress_each_stay_on_their_table_and_wait_at_the_other(phone, desk):
    for table, number in ((phone, 7), (desk, 8)):
        begin(table, DIEPPE, number)
        play(table, "d")
    assert "(deal 7, 1 move) is under past games" in carry(phone, desk)
    carry(desk, phone)
    assert (phone.game.deal, desk.game.deal, outcomes(desk)) == (7, 8, [])
    listed = [[wording.result(past) for past in each.past_games()] for each in (phone, desk)]
    assert listed == [[f"In progress: deal {n}, 1 move, 0:00" for n in (8, 7)]] * 2

    finished(opening.take_up(desk, desk.past_games()[1].number))
    assert (desk.game.deal, desk.game.helped, outcomes(desk)) == (7, False, ["lost"])


def test_one_game_goes_back_and_forth_and_never_backwards(phone, desk):
    begin(phone, DIEPPE, 7)
    play(phone, "dd")
    take_over(phone, desk)
    play(desk, "d")
    assert (carry(phone, desk), desk.game.move_count) == ("The backup has nothing new.", 3)

    phone.undo()  # the two now differ, after as many changes
    assert "(deal 7, 3 moves) is ready" in carry(desk, phone)
    assert (phone.game.move_count, phone.game.helped, phone.past_games()) == (3, True, [])


def test_a_daily_that_another_device_gave_up_is_won_on_both(phone, desk):
    phone.begin(small_record([]), day=phone.today)
    play(phone, WIN[:1])
    take_over(phone, desk)
    begin(desk, SMALL_DOVER, 9)
    assert (carry(phone, desk), desk.game.deal) == ("The backup has nothing new.", 9)
    carry(desk, phone)
    play(phone, WIN[1:2])
    assert "(deal 8, 2 moves) is ready" in carry(phone, desk)
    assert desk.game.record() == phone.game.record()

    play(phone, WIN[2:])
    assert "was won on the other device" in carry(phone, desk)
    for table in (phone, desk):
        assert [(past.outcome, past.helped) for past in table.past_games()] == [("won", False)]
        assert history.calendar(table, SMALL_DOVER).streak == 1
    assert next(opening.new_game(desk, SMALL_DOVER, 9)).left is None


def test_a_game_won_on_both_devices_is_one_win_with_the_help_of_either(phone, desk):
    play_small_game(phone, WIN[:2])
    take_over(phone, desk)
    play(phone, WIN[2:])
    desk.undo()
    play(desk, WIN[1:])
    assert "nothing new" in carry(phone, desk)
    assert "up to date" in carry(desk, phone)
    [ours], [theirs] = phone.past_games(), desk.past_games()
    assert ours.helped and ours._replace(number=0) == theirs._replace(number=0)


def test_lines_that_have_parted_are_both_kept_and_count_once(phone, desk):
    play_small_game(phone, WIN[:1])
    take_over(phone, desk)
    play(phone, WIN[1:2])
    play(desk, LOSS[1:2])
    assert "is under past games" in carry(phone, desk)
    assert desk.game.record() == small_record(LOSS[:2])
    begin(desk, SMALL_DOVER, 9)
    assert sorted(past.outcome for past in desk.past_games()) == ["lost", "parted"]

    play(phone, WIN[2:])
    carry(phone, desk)
    finished(opening.take_up(desk, next(p for p in desk.past_games() if p.unfinished).number))
    desk.undo()
    assert not desk.game.at_stake
    begin(desk, SMALL_DOVER, 9)
    assert [(result.outcome, result.helped) for result in desk.results()] == [("won", False)]


def test_the_setting_that_was_chosen_later_stands(phone, desk):
    desk.change_settings({"meter": True, "theme": "light"})
    earlier = read_backup(backups.back_up(desk)[0].encode())
    desk.change_settings({"meter": False})
    phone.change_settings({"theme": "system"})
    backups.restore(desk, earlier)
    assert carry(phone, desk) == "Changed 1 setting."
    backups.restore(desk, read_backup(KEPT.read_bytes()))  # whose theme has no time
    assert (desk.settings.meter, desk.settings.theme) == (False, "system")


def test_a_backup_saved_again_by_an_editor_is_the_same():
    again = json.dumps(json.loads(KEPT.read_bytes()), indent=2).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read_backup(again.encode(encoding)) == read_backup(KEPT.read_bytes())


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


def test_the_commands(desk, home, tmp_path):
    begin(desk, DIEPPE, 987)
    play(desk, "d")
    assert "is under past games" in manche("restore", KEPT).out
    assert "deal: 987" in manche("export", "dieppe").out
    assert manche("backup", tmp_path / "mine.json").status == 0
    assert manche("backup", "-").out == (tmp_path / "mine.json").read_text()
    assert "No such file" in manche("backup", tmp_path / "nowhere" / "mine.json").refusal
    assert "the store itself" in manche("backup", home / "manche.sqlite", "--force").refusal


@pytest.mark.parametrize("kind", ["letter", "cut short", "other games", "further on", "parted"])
def test_a_backup_replaces_no_file_that_has_something_to_lose(phone, desk, tmp_path, kind):
    play_small_game(phone, WIN[:1])
    take_over(phone, desk)
    play(desk, LOSS[1:2] * (kind == "parted"))
    finish(phone, WIN) if kind == "other games" else play(phone, WIN[1:2])
    text = backups.back_up(phone)[0]
    text = {"letter": "Dear Ann", "cut short": text[:-9]}.get(kind, text)
    (file := tmp_path / "mine").write_text(text)
    assert "left as it is" in manche("backup", file).refusal
    assert file.read_text() == text
    assert manche("backup", file, "--force").status == 0
    assert len(read_backup(file.read_bytes()).attempts) == 1


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX modes and file names")
def test_a_backup_replaces_its_own_forerunner_and_keeps_its_mode(desk, tmp_path):
    (file := tmp_path / "mine\x1b[2J").touch(0o600)
    play_small_game(desk, LOSS[:2])
    assert manche("backup", file).out.endswith("mine\\x1b[2J.\n")
    desk.undo()
    play(desk, WIN[1:])
    assert (manche("backup", file).status, file.stat().st_mode & 0o777) == (0, 0o600)
    finished(history.reset(desk, SMALL_DOVER))
    assert "games that are not here" in manche("backup", file).refusal
