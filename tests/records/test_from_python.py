"""Records and house rules as a program meets them."""

import pickle
from pathlib import Path

import pytest

import manche
from manche.store.game import Game

START = manche.deal("dieppe", 1)


@pytest.mark.parametrize(
    "moves", ["7-2 d w-f", ["7-2", "d", "AC-f"], [manche.Move("7", "2"), "d", "w-f"]]
)
def test_a_record_is_built_written_and_read(moves):
    record = manche.Record(START, 1, moves)
    assert [str(move) for move in record.moves] == ["7-2", "d", "w-f"]
    text = manche.write_record(record)
    assert manche.read_record(text) == manche.read_record(text.encode("utf-16")) == record
    assert manche.read_record("deal: 1\nmoves: 7-2 d w-f", game="dieppe") == record
    assert {pickle.loads(pickle.dumps(record))} == {record}


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (
            lambda: manche.Record(START, 1, ["d", "1-8"]),
            manche.IllegalMoveError,
            "Move 2: Only a 7",
        ),
        (lambda: manche.Record(START, moves=[manche.Move(7, 2)]), manche.NotationError, r"Move\(7"),
        (lambda: manche.Record(START, moves=7), manche.NotationError, "a list of moves"),
        (lambda: manche.Record(START, 2), manche.PositionError, "not the start of deal 2"),
        (lambda: manche.Record(START, ["d"]), manche.NotationError, "not a deal number"),
        (lambda: manche.Record("dieppe", 1), manche.MancheError, "takes a Position"),
        (lambda: manche.write_record(START), manche.MancheError, "takes a Record"),
        (lambda: manche.read_record(Path("game.txt")), manche.NotationError, "text or bytes"),
        (lambda: manche.read_record("deal: 1", "dovre"), manche.RulesError, "Did you mean"),
        (lambda: manche.load_rules("none.toml"), manche.MancheError, "none.toml: No such file"),
        (lambda: manche.load_rules(3), manche.MancheError, "a file's path"),
    ],
)
def test_bad_input_is_refused(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_house_rules_are_loaded(tmp_path):
    (path := tmp_path / "six.toml").write_text("decks = 1\npiles = 6\n", encoding="utf-8")
    assert manche.load_rules(path) == manche.Rules(name="six", decks=1, piles=6)
    path.write_text("piles = 60\n", encoding="utf-8")
    with pytest.raises(manche.RulesError, match=r"six\.toml: Line 1: piles must"):
        manche.load_rules(str(path))


def test_a_table_gets_its_record_without_replaying_it(monkeypatch):
    record = manche.Record(START, 1, "7-2 d")
    game = Game.from_record(record)
    monkeypatch.delattr("manche.records.record._checked_moves")
    assert game.record() == record
