"""What each released version wrote must open for ever. Never change a fixture: add a folder."""

import json
import shutil
from pathlib import Path

import pytest

from manche import GAMES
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


@each_version
def test_the_records_open(version):
    records = (FIXTURES / version / "records").iterdir()
    ends = {path.name: manche("replay", path, "--json").json["position"] for path in records}
    assert ends == expected(version)["records"]
