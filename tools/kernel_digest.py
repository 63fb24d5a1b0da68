"""Tells whether kernel.wasm was built from the source as it stands. It needs no compiler."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOLVER = ROOT / "src" / "manche" / "solver"
SOURCES = ("src/manche/kernel/*.py", "tools/*_kernel.py", "tools/kernel_layout.py")


def digest(module: Path, root: Path = ROOT) -> str:
    paths = [path for pattern in SOURCES for path in sorted(root.glob(pattern), key=str)]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in (module, *paths))).hexdigest()
