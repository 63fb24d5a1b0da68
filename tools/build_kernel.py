"""Compiles src/manche/kernel to the module that Manche ships, and writes out its addresses.

    pip install -e ".[kernel]" -c constraints.txt
    python tools/build_kernel.py

With --out it writes only a module, for `scripts/test tests/solver --kernel FILE`.
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOLVER = ROOT / "src" / "manche" / "solver"
SOURCES = ("src/manche/kernel/*.py", "tools/*_kernel.py", "tools/kernel_addresses.py")
STACK = 1 << 16
JOB_ADDRESS = 1 << 17  # past the module's stack and constants


def digest(module: Path, root: Path = ROOT) -> str:
    """Tells whether the module was built from the source as it stands. It needs no compiler."""
    paths = [path for pattern in SOURCES for path in sorted(root.glob(pattern), key=str)]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in (module, *paths))).hexdigest()


def build(module: Path, checked: bool, named: bool) -> None:
    module.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        compiled = Path(folder, "kernel.o")
        python = [sys.executable] if checked else [sys.executable, "-O"]
        step = Path(__file__).with_name("compile_kernel.py")
        subprocess.run([*python, step, compiled], check=True)
        # With the stack first an overflow traps, and the link fails if the constants reach the job.
        link = [sys.executable, "-m", "ziglang", "wasm-ld", "--no-entry", "--export=work"]
        link += ["--stack-first", "-z", f"stack-size={STACK}", f"--initial-memory={JOB_ADDRESS}"]
        link += [] if named else ["--strip-all", "--compress-relocations"]
        subprocess.run([*link, compiled, "-o", module], check=True)
    module.chmod(0o644)
    print(f"{module}: {module.stat().st_size:,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, help="in place of the shipped module")
    parser.add_argument("--checked", action="store_true", help="check assertions and indices")
    parser.add_argument("--names", action="store_true", help="keep them, for a profiler")
    arguments = parser.parse_args()
    if arguments.out:
        build(arguments.out, arguments.checked, arguments.checked or arguments.names)
    elif arguments.checked or arguments.names:
        parser.error("such a build is not for shipping: give it --out")
    else:
        from kernel_addresses import lines  # it needs Numba, which `digest` does not

        build(SOLVER / "kernel.wasm", checked=False, named=False)
        text = "\n".join(lines(digest(SOLVER / "kernel.wasm"))) + "\n"
        (SOLVER / "addresses.py").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
