"""A survey removes no text that it did not write, and loses no deal to a torn line."""

import math
import re

import pytest

from manche import MancheError
from manche import survey as survey_from_python
from manche.surveys.tally import Tally
from manche.surveys.task import VERDICTS
from manche.words import say
from support.command import manche
from support.languages import marked, strays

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


def test_a_survey_speaks_the_players_language(made_up_language):
    tally = Tally(VERDICTS)
    tally.add(bytes([0, 0, 2]))
    assert say(tally.as_fact()) == marked("2 winnable, 0 unwinnable, 1 unknown")
    with pytest.raises(MancheError, match=r'could not be loaded\. .* has no "sqrtt"') as refusal:
        survey_from_python("dover", [1], "math:sqrtt", jobs=1)
    assert (
        strays(say(refusal.value.fact), re.findall("[A-Za-z0-9]+", f"{math} {dir(math)} sqrtt"))
        == []
    )
