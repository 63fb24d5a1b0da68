"""Whatever the input, reading ends in a result or in one short line of our own."""

import itertools
import random
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manche import GAMES, MancheError, deal
from manche.records.house_rules import read_house_rules
from manche.records.limits import MOST_BYTES, MOST_LINES, MOST_MOVES
from manche.records.reading import read_record
from manche.records.record import Record, write_record
from manche.records.solvitaire import write_deal
from support.writing import played

DIEPPE = GAMES["dieppe"]
HEAD = "game: dieppe\ndeal: 1\n"
READERS = (lambda data: read_record(data, DIEPPE), lambda data: read_house_rules(data, "mine"))


def assert_read_or_refused(data):
    for read in READERS:
        try:
            read(data)
        except MancheError as error:
            assert str(error).isprintable() and len(str(error)) < 700


def test_the_size_limit():
    full = HEAD.ljust(MOST_BYTES, "#")
    assert read_record(full.encode()).deal == 1
    for read in READERS:
        with pytest.raises(MancheError, match="the limit is 2 MB"):
            read(full.encode() + b"#")


def test_the_line_limit():
    assert read_record(HEAD + "\n" * (MOST_LINES - 2)).deal == 1
    with pytest.raises(MancheError, match="too many lines: the limit is 250,000"):
        read_record(HEAD + "\r" * (MOST_LINES - 1))


@pytest.mark.parametrize("line", ["a title\n", "# a comment\n"])
def test_a_line_means_the_same_however_far_down_it_is(line):
    rows = "5C 8S 2D 4H 3C 6S 8C JD\n9D KD 2S 5D 6C TD 8H AS\nTH TS QS 3S 9H 7S AD 2C"
    assert read_record(line * 4999 + rows, "dover").start == deal("dover", 41)
    with pytest.raises(MancheError, match=r"Line 5001: .* reads as moves"):
        read_record(line * 5000 + "d d\n" + HEAD)


def test_the_move_limit_is_checked_before_any_move_is_played():
    with pytest.raises(MancheError, match=r"move 1 \(1-1\)"):
        read_record(HEAD + "moves:" + " 1-1" * MOST_MOVES)
    for count in (MOST_MOVES + 1, 3 * MOST_MOVES):
        with pytest.raises(MancheError, match="Line 3: Too many moves: the limit is 100,000"):
            read_record(HEAD + "moves:" + " 1-1" * count)


@pytest.mark.parametrize("opener", ["[", '{"a":', "[{"])
def test_deep_nesting(opener):
    with pytest.raises(MancheError, match="nested too deeply"):
        read_record('{"tableau piles": ' + opener * 100_000, DIEPPE)
    with pytest.raises(MancheError, match="no list, table or nesting"):
        read_house_rules("piles = " + opener * 100_000, "mine")


def outcome(read, text):
    try:
        return read(text)
    except MancheError as error:
        return str(error)


def steps(read, text):
    """The calls, returns and lines of Python that reading takes."""
    counter = itertools.count()

    def trace(*_):
        next(counter)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        outcome(read, text)
    finally:
        sys.settrace(before)
    return next(counter)


@pytest.mark.parametrize("unit", [" ", "> ", "9", "a.", "-", '"', "`", ", ", "\u0301\u0316", "\\"])
@pytest.mark.parametrize(
    "start", ["", "game:", HEAD + "moves:", "game: dover\n1:", "rules: piles=", "name = ", '{"a":']
)
def test_long_repeats(start, unit):
    short, longer, longest = (start + unit * times + "x" for times in (1100, 4400, 200_000))
    for read in READERS:
        assert outcome(read, longest) == outcome(read, longer)
        assert steps(read, longer) <= 4 * steps(read, short)
    # No trace sees inside a pattern, but at this length a quadratic one would not finish.
    assert_read_or_refused(longest)


@given(st.binary() | st.text(st.characters()))
def test_noise(data):
    assert_read_or_refused(data)


GAME = played(replace(GAMES["dover-classic"], name="mine"), 5, 40)
SAMPLES = (
    write_record(played(DIEPPE, 1, 20)),
    write_record(GAME),
    write_record(Record(GAME.positions()[-1])),
    write_record(replace(played(GAMES["dover"], 2, 9), deal=None)),
    write_deal(played(DIEPPE, 1, 40).positions()[-1]),
    "name = \"Six\"\ndecks = 1\npiles = 6 # six\nspaces = 'any'\nmove_runs = true\n",
)
SCRAPS = (
    *"\n\r\t :=#,;.-x>\"'`[]{}()\\019dwfTH♥→²٣İ\x1b\x00\ud800",
    *("10", "w2", "1.", "pile ", "moves:", "rules:", "stock:", "format:", '"""', "null", "1e999"),
    *("true", "1979-05-27", "nan", "0x", "\\u", '"tableau":', "[[]]", "9" * 5000, "0x" + "f" * 900),
)


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_spoilt_samples(sample):
    chance = random.Random(sample)
    for _ in range(400):
        text = sample
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(text) + 1)
            end = start + chance.choice((0, 0, 1, 2, 8, 60))
            text = text[:start] + chance.choice(("", *SCRAPS)) + text[end:]
        assert_read_or_refused(text)
