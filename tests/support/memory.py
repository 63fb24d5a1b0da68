"""How much memory the solver takes, as Linux counts it."""

import re
from pathlib import Path

from manche import deal, solve


def _megabytes(field):
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(re.search(rf"{field}:\s*(\d+) kB", status)[1]) / 1024


def growth_mb(positions, nodes, memory_mb):
    """How far this process's peak rises, above what it holds once the solver is loaded."""
    solve(deal("dieppe", 1), nodes=1, memory_mb=0.001)
    Path("/proc/self/clear_refs").write_text("5", encoding="ascii")  # forgets the peak so far
    before = _megabytes("VmRSS")
    for position in positions:
        solve(position, nodes=nodes, memory_mb=memory_mb)
    return _megabytes("VmHWM") - before
