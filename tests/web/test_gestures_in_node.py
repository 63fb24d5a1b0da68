"""The page's hand under random gestures, with no browser. `support/gestures.js` is the judge."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import manche
from manche.web.view import board_view, legal_view
from support.browser import missing

TESTS = Path(__file__).resolve().parents[1]
STATIC = TESTS.parent / "src" / "manche" / "web" / "static"
GESTURES = 200_000


def table_of(position):
    return {"board": board_view(position), "legal": legal_view(position)}


def after_turn(position, move):
    moved = final = position.play(move)
    for automatic in manche.safe_moves(moved):
        final = final.play(automatic)
    return table_of(final) | ({} if final == moved else {"beforeAutomatic": board_view(moved)})


@pytest.fixture(scope="module")
def positions(tmp_path_factory):
    """From random play of each game, each with what its legal moves lead to."""
    rng, found = random.Random(1), []
    for game in manche.GAMES:
        for number, length in ((1, 0), (2, 6), (3, 25), (4, 90)):
            position = manche.deal(game, number)
            for _ in range(length):
                if (moved := position.play(rng.choice(position.legal_moves()))).legal_moves():
                    position = moved
            turns = {str(move): after_turn(position, move) for move in position.legal_moves()}
            found.append(table_of(position) | {"name": f"{game} {number}", "next": turns})
    path = tmp_path_factory.mktemp("hand") / "positions.json"
    path.write_text(json.dumps(found), "utf-8")
    return path


def play(static, positions):
    node = shutil.which("node") or missing("No Node: put one on PATH")
    command = [node, TESTS / "support" / "gestures.js", static, positions, str(GESTURES)]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=300).stdout)


def test_only_the_card_that_was_meant_moves(positions):
    done = play(STATIC, positions)
    assert "fault" not in done, done["fault"]
    assert done["gestures"] >= GESTURES
    assert min(done["moved"][kind] for kind in ("tap", "doubleTap", "drag")) > GESTURES / 100


@pytest.mark.parametrize(
    ("module", "right", "wrong", "fault"),
    [
        ("aim", "box.y <= y", "box.y - 6 <= y", "under the finger"),
        ("aim", "?.cards[index] === code", "!== undefined", "under the finger"),
        ("pointer", "press.far || (distance", "(distance", "put back"),
        ("pointer", '"cancel") return { press: null,', '"cancel") return { press,', "cancelled"),
        ("pointer", "time < scene.earlier.until", "false", "under the finger"),
        ("pointer", "gap < REACH * home.w", "gap < 0", "did not go there"),
        ("pointer", 'fromStockTo === "waste"', "fromStockTo", "put back"),
        ("hand", "aim: null, spent: true", "aim: null, spent: false", "on a button"),
        ("hand", "gesture)) return hand;", "gesture)) return { held: hand.held };", "two cards"),
        ("hand", "within: 550", "within: 300", "double tap"),
        ("hand", "oneTap || start.right ||", "oneTap ||", "two cards"),
        ("places", "TOUCH = 44", "TOUCH = 36", "too small"),
    ],
)
def test_a_broken_hand_is_caught(positions, tmp_path, module, right, wrong, fault):
    for folder in ("table", "art", "core"):
        shutil.copytree(STATIC / folder, tmp_path / folder)
    (tmp_path / "package.json").write_text('{"type": "module"}', "utf-8")
    path = tmp_path / "table" / f"{module}.js"
    source = path.read_text("utf-8")
    assert source.count(right) == 1
    path.write_text(source.replace(right, wrong), "utf-8")
    assert fault in play(tmp_path, positions)["fault"]
