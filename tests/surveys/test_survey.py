"""Whole surveys in this process, and their files."""

import json
import re
import tomllib

import pytest

import manche as api
from manche.coach.hints import follow_hints
from support.command import manche

# Small enough that every deal is decided at once, and with both wins and losses.
SMALL = """\
decks = 1
ranks = 6
piles = 4
wastes = 0
move_runs = false
move_buried = true
spaces = "none"
goal = "runs"
"""
RULES = api.Rules(**tomllib.loads(SMALL))
TIME = rb'"time": [0-9.]+'


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.jsonl"


@pytest.fixture
def survey(tmp_path, out):
    (game := tmp_path / "small.toml").write_text(SMALL, encoding="utf-8")

    def run(deals, *flags, game=game):
        return manche("survey", game, "--deals", deals, "--jobs", 1, "--out", out, *flags)

    return run


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_a_survey_agrees_with_the_solver_deal_by_deal(survey, out):
    figures = survey("1-40", "--seconds", 60, "--json").json
    verdicts = {str(n): api.solve(api.deal(RULES, n)).verdict for n in range(1, 41)}
    assert [(line["deal"], line["verdict"]) for line in lines(out)] == list(verdicts.items())
    won = list(verdicts.values()).count("winnable")
    assert 0 < won < 40
    assert (figures["winnable"], figures["unwinnable"], figures["unknown"]) == (won, 40 - won, 0)
    assert figures["interval"][0] < won / 40 < figures["interval"][1]


def test_the_coach_plays_by_its_hints(survey, out):
    figures = survey("1-12", "--player", "coach", "--json").json
    won = [follow_hints(api.deal(RULES, n)).status == "won" for n in range(1, 13)]
    assert [line["result"] == "won" for line in lines(out)] == won
    assert (figures["won"], figures["lost"]) == (sum(won), 12 - sum(won))


@pytest.mark.parametrize("deals", ["1,000-1,001", "#1000 – #1001", "1 000..1 001", "1000 to 1001"])
def test_ranges_as_people_write_them(survey, out, deals):
    survey(deals)
    assert [line["deal"] for line in lines(out)] == ["1000", "1001"]


def test_the_last_deals(survey, out):
    assert survey(f"{10**20 - 3}-{10**20 - 1}", "--json").json["last"] == "9" * 20
    assert len(lines(out)) == 3


def test_the_table_for_people(survey):
    assert survey("1-10", game="dover-strict").out == (
        "Dover Strict, deals 1 to 10, by the solver at 1 s a deal\n"
        "  winnable     0    0.0%\n"
        "  unwinnable  10  100.0%\n"
        "  unknown      0    0.0%\n"
        "Winnable: 0.0% to 27.8% (95% interval)\n"
    )


def test_a_survey_resumes_from_wherever_it_was_cut(survey, out):
    whole, text = survey("1-3", "--json").json, out.read_bytes()
    ends = [index + 1 for index, byte in enumerate(text) if byte == ord("}")]
    for cut in (*range(0, len(text), 53), 3, *ends, ends[0] + 1):
        out.write_bytes(text[:cut])
        assert survey("1-3", "--json").json == whole
        assert re.sub(TIME, b"", out.read_bytes()) == re.sub(TIME, b"", text)


def test_deals_in_the_file_are_not_done_again_and_count_once(survey, out):
    survey("1-9", game="dover-strict")
    kept = out.read_text(encoding="utf-8").replace("unwinnable", "unknown").splitlines()
    out.write_text("\r\n".join([kept[8], kept[2], "", kept[0], kept[2]]), encoding="utf-8-sig")
    figures = survey("2-9", "--json", game="dover-strict").json
    assert (figures["unknown"], figures["unwinnable"]) == (2, 6)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--seconds", 2], "seconds 1.0 where this one has 2.0"),
        (["--seconds", 1, "--nodes", 9], "node_limit null where this one has 9"),
        (["--player", "coach"], 'player "solver" where this one has "coach"'),
    ],
)
def test_another_surveys_file_is_refused(survey, out, flags, cause):
    survey("1-3")
    before = out.read_bytes()
    assert cause in survey("1-5", *flags).refusal
    assert out.read_bytes() == before


def test_a_file_of_other_rules_is_refused(survey, tmp_path):
    survey("1-3")
    assert 'game "small" where this one has "dover"' in survey("1-3", game="dover").refusal
    (tmp_path / "small.toml").write_text(SMALL.replace("4", "5"), encoding="utf-8")
    assert "with rules" in survey("1-3").refusal


@pytest.mark.parametrize(
    "text",
    [b"my notes", b"my notes\n", b'{"deal": "1"}', b"[1]\n", b"\xff\xfe", b"[" * 100_000],
    ids=range(6),
)
def test_someone_elses_file_is_left_alone(survey, out, text):
    out.write_bytes(text)
    assert "line 1, because it is not a line of a survey" in survey("1-3").refusal
    assert out.read_bytes() == text
