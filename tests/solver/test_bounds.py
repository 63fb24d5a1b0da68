import os
import subprocess
import sys
from pathlib import Path


def test_the_search_reads_nothing_out_of_range():
    """Compiled code does not check its indices, so its tests run once more with checks on."""
    tests = Path(__file__).with_name("test_against_search.py")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-x", "-p", "no:cacheprovider", str(tests)],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-3000:]
