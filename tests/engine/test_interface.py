import subprocess
import sys

import manche


def test_the_public_names_are_all_there():
    # A released name stays: this list only grows.
    released = """GAMES Card Hint IllegalMoveError MancheError Move NotationError Position Rules
        Solution deal hint safe_moves solve"""
    assert sorted(manche.__all__) == sorted(released.split())
    assert all(getattr(manche, name) for name in manche.__all__)


def test_importing_loads_neither_the_compiler_nor_a_user_interface():
    code = "import sys, manche; manche.deal('dieppe', 1).play('d'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numba", "numpy", "rich", "textual", "starlette", "sqlite3"} & set(loaded)
