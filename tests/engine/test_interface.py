import subprocess
import sys

import pytest

import manche


def test_the_public_names_are_all_there():
    # A released name stays: this list only grows.
    released = """GAMES Card Hint IllegalMoveError MancheError Move NotationError Position Rules
        Solution deal hint safe_moves solve Review chance review PositionError RulesError View
        Record read_record write_record load_rules MancheWarning survey book"""
    assert sorted(manche.__all__) == sorted(released.split())
    assert all(getattr(manche, name) for name in manche.__all__)
    assert set(manche.__all__) <= set(dir(manche))


def test_importing_loads_neither_the_compiler_nor_a_user_interface():
    code = "import sys, manche; manche.deal('dieppe', 1).play('d'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numba", "numpy", "rich", "textual", "starlette", "sqlite3"} & set(loaded)


@pytest.mark.parametrize("function", ["safe_moves", "hint", "solve", "chance"])
def test_what_is_not_a_position_is_refused(function):
    with pytest.raises(manche.MancheError, match=f'{function} takes a Position, not "dieppe"'):
        getattr(manche, function)("dieppe")


@pytest.mark.parametrize(
    "fields", [(2, 3), ("2", 3), ([], "3"), ("2", "3", "1"), ("2", "3", 1.0), ("2", "3", 1, "1")]
)
def test_a_move_built_from_the_wrong_types_is_refused(fields):
    with pytest.raises(manche.NotationError, match="text for its source and target"):
        manche.deal("dover", 1).play(manche.Move(*fields))


@pytest.mark.parametrize("fields", [(0, "H"), (14, "H"), ("A", "H"), (1, "X")])
def test_a_card_that_no_pack_has_is_refused(fields):
    with pytest.raises(manche.NotationError, match="is not a card"):
        manche.Position.from_dict("dover", {"tableau": [[manche.Card(*fields)]] + [[]] * 7})


def test_the_book_is_its_three_grades():
    easy, medium, hard = (manche.book("Dover", grade) for grade in ("easy", "medium", "hard"))
    assert manche.book(manche.GAMES["dover"]) == tuple(sorted(easy + medium + hard))
    assert len({*easy, *medium, *hard}) == 600
    assert manche.book("dover-strict") == manche.book(manche.Rules(piles=7)) == ()
    with pytest.raises(manche.MancheError, match='or "hard", not "simple"'):
        manche.book("dover", "simple")
