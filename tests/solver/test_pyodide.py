"""The same Python and the same kernel under Pyodide, with Node's own WebAssembly."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import wasmtime

from support.answers import answers

HERE = Path(__file__).parent
DEALS = 10


def under_pyodide(code):
    installed = shutil.which("node") and (HERE.parents[1] / "node_modules" / "pyodide").exists()
    if not installed and not os.environ.get("MANCHE_REQUIRE_BROWSER"):
        pytest.skip("needs Node, and `npm install`")
    run = subprocess.run(["node", HERE / "pyodide.mjs", code], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[-3000:]
    return run.stdout


def test_it_gives_the_same_verdicts_moves_nodes_and_hints():
    code = f"""
import json, sys
import manche.coach.dealer, manche.coach.hints, manche.coach.outlook, manche.coach.review
from support.answers import answers
assert "manche.solver.hosts.browser" not in sys.modules, "a snapshot cannot hold JavaScript objects"
print(json.dumps(answers({DEALS})))
"""
    assert json.loads(under_pyodide(code)) == answers(DEALS)


def test_a_trap_and_a_damaged_module_are_errors():
    text = '(module (memory (export "memory") 1) (func (export "work") unreachable))'
    code = f"""
import manche, pathlib
from manche.solver import hosts
for name, code in ("trapping", {bytes(wasmtime.wat2wasm(text))}), ("damaged", b"x"):
    hosts.MODULE_PATH = pathlib.Path("/tmp", name)
    hosts.MODULE_PATH.write_bytes(code)
    try:
        manche.solve(manche.deal("dieppe", 1))
    except manche.MancheError as error:
        print(error)
"""
    trapped, damaged = under_pyodide(code).splitlines()
    assert "The solver failed: unreachable" in trapped
    assert "damaged" in damaged
