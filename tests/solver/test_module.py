"""kernel.wasm itself. With --kernel FILE, the shipped module is compared with that build."""

import shutil
import subprocess
import sys

import pytest
import wasmtime
from build_kernel import ROOT, SOLVER, digest

from manche import MancheError, deal, hint, solve
from manche.solver import addresses, hosts
from manche.solver.hosts.interface import SolverError
from manche.solver.plans import Plan
from manche.solver.workspace import SMALL, Workspace
from support.answers import answers
from support.positions import sketch

SHIPPED = SOLVER / "kernel.wasm"


def test_the_module_was_built_from_this_source():
    assert digest(SHIPPED) == addresses.DIGEST, "Run tools/build_kernel.py"


def test_a_change_to_the_source_would_be_noticed(tmp_path):
    for folder in ("src/manche/kernel", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    assert digest(SHIPPED, tmp_path) == digest(SHIPPED)
    with (tmp_path / "src/manche/kernel/piles.py").open("a") as source:
        source.write("\n")
    assert digest(SHIPPED, tmp_path) != digest(SHIPPED)


def test_another_build_gives_the_same_answers(monkeypatch):
    if hosts.MODULE_PATH.resolve() == SHIPPED:
        pytest.skip("needs --kernel FILE")
    theirs = answers(25)
    monkeypatch.setattr(hosts, "MODULE_PATH", SHIPPED)
    assert answers(25) == theirs


def test_it_imports_nothing_so_every_device_agrees():
    module = wasmtime.Module.from_file(wasmtime.Engine(), hosts.MODULE_PATH)
    assert module.imports == []


def test_a_read_outside_its_memory_is_an_error():
    workspace = Workspace(SMALL)
    sizes = addresses.SIZES.pack(piles=1 << 24, states=4096, table=4096)
    workspace.instance.write(addresses.SIZES.address, sizes)
    workspace.start(deal("dieppe", 1), Plan())
    with pytest.raises(SolverError, match=r"The solver failed: .*out of bounds"):
        workspace.advance(100)


TRAPPING = wasmtime.wat2wasm(
    '(module (memory (export "memory") 1) (func (export "work") unreachable))'
)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(TRAPPING, "unreachable"), (SHIPPED.read_bytes()[:999], "damaged"), (None, "not be read")],
    ids=["trapping", "cut short", "missing"],
)
def test_a_broken_module_gives_an_error_and_never_a_verdict(code, cause, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(hosts, "MODULE_PATH", tmp_path / "kernel.wasm")
        if code:
            hosts.MODULE_PATH.write_bytes(code)
        for question in (solve, hint):
            with pytest.raises(MancheError, match=f"The solver failed: .*{cause}"):
                question(deal("dieppe", 1))
    assert solve(deal("dieppe", 1)).verdict == "winnable"


def test_a_memory_cap_beyond_what_a_module_can_address_still_works():
    for game, number in (("dieppe", 1), ("dover-classic", 1), ("dover", 4)):
        usual = solve(deal(game, number), nodes=10**6)
        assert solve(deal(game, number), nodes=10**6, memory_mb=100_000) == usual


def test_solving_loads_no_compiler():
    code = (
        "import sys, manche; manche.hint(manche.deal('dieppe', 1));"
        "print(*{'numba', 'numpy', 'llvmlite', 'manche.kernel', 'wasmtime'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["wasmtime"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_refused_memory_is_unknown_to_solve_and_an_error_to_a_hint():
    code = """
import manche, resource
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
solution = manche.solve(manche.deal("dieppe", 1))
print(solution.verdict, solution.reason)
try:
    manche.hint(manche.deal("dieppe", 1))
except manche.MancheError as error:
    print(error)
"""
    solved, hinted = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert solved.startswith("unknown The system has less memory")
    assert "refused the solver its memory" in hinted


@pytest.mark.skipif("checked" not in hosts.MODULE_PATH.name, reason="needs --kernel checked.wasm")
def test_the_checked_build_stops_at_a_bad_index_and_at_a_broken_invariant():
    cramped, misled = Workspace(SMALL), Workspace(SMALL)
    cramped.instance.write(
        addresses.SIZES.address, addresses.SIZES.pack(piles=8, states=4096, table=4096)
    )
    cramped.start(deal("dieppe", 1), Plan())
    misled.start(sketch("dieppe", "2C", foundations="3C 3C 3C"), Plan())
    for workspace in (cramped, misled):
        with pytest.raises(SolverError, match="unreachable"):
            workspace.advance(100)
