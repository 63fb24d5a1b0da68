"""Outside data to agree with. It lies beside the checkout, or the tests that want it skip."""

import json
import lzma
from dataclasses import replace
from pathlib import Path

import pytest

from manche import GAMES

FOLDER = Path(__file__).parents[3] / "shared" / "reference"

RULES = {
    **GAMES,
    "thirtysix": replace(GAMES["dieppe"], name="thirtysix", decks=1, piles=6, pile_depth=6),
    "small-dieppe": replace(GAMES["dieppe"], ranks=5, piles=3, pile_depth=10),
    "small-dover": replace(GAMES["dover"], ranks=6, piles=4),
    "small-dover-classic": replace(GAMES["dover-classic"], ranks=5, piles=4, pile_depth=8),
}


def reference(name):
    """The JSON value on each line of a reference file."""
    path = FOLDER / name
    if not path.exists():
        pytest.skip("the reference data is not beside this checkout")
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return [json.loads(line) for line in data.splitlines()]
