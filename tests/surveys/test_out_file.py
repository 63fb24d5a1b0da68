"""A survey removes no text that it did not write, and loses no deal to a torn line."""

import pytest

from support.command import manche

ONE, TWO, THREE = (
    f'{{"deal": "{number}", "verdict": "unknown", "game": "dover-strict", "player": "solver", '
    '"seconds": 1.0}\n'
    for number in (1, 2, 3)
)


def survey(tmp_path, text):
    (out := tmp_path / "out.jsonl").write_bytes(text.encode())
    ran = manche("survey", "dover-strict", "--deals", "1-3", "--jobs", 1, "--out", out, "--json")
    return ran, out.read_bytes().decode()


@pytest.mark.parametrize(
    "last",
    [
        "my notes: run on the laptop",
        '{"note": "mine',
        '{"deal": "3", "by": "hand',
        THREE.strip() + " # checked",
        THREE[:30] + " oops",
        THREE.replace("strict", "puzzle")[:-9],
    ],
)
def test_other_text_at_the_end_is_refused_and_untouched(tmp_path, last):
    ran, after = survey(tmp_path, ONE + TWO + last)
    assert "line 3, because it is not a line of a survey" in ran.refusal
    assert after == ONE + TWO + last


@pytest.mark.parametrize("torn", [TWO[:1], TWO[:18], TWO[:-2], TWO[:18] + "\r\n", TWO[:12] * 2])
def test_a_torn_line_within_is_named_and_the_rest_kept(tmp_path, torn):
    ran, after = survey(tmp_path, ONE + torn + THREE)
    assert "cut short in line 2" in ran.err and '"unwinnable": 1, "unknown": 2' in ran.out
    assert after.startswith(ONE + torn + THREE + '{"deal": "2", "verdict": "unwinnable"')


def test_whole_lines_that_were_joined_all_count(tmp_path):
    ran, after = survey(tmp_path, ONE.strip() + TWO + THREE)
    assert (ran.json["unknown"], after) == (3, ONE.strip() + TWO + THREE)
