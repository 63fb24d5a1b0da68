"""Intervals, and the handing out of deals."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manche.surveys.backlog import Backlog
from manche.surveys.tally import Tally, wilson
from manche.surveys.task import VERDICTS, Batch


@pytest.mark.parametrize(("wins", "deals"), [(81, 263), (1, 5000), (7, 8)])
def test_each_end_of_the_interval_is_1_96_of_its_own_deviations_away(wins, deals):
    scores = [(wins / deals - p) / (p * (1 - p) / deals) ** 0.5 for p in wilson(wins, deals)]
    assert scores == pytest.approx([1.959964, -1.959964])


def test_the_interval_has_width_when_all_deals_agree():
    assert wilson(0, 20) == (0, pytest.approx(0.1611, abs=1e-4))
    assert wilson(20, 20) == (pytest.approx(0.8389, abs=1e-4), 1)


def test_unknown_deals_count_both_ways():
    tally = Tally(VERDICTS)
    tally.add(bytes([0] * 50 + [1] * 30 + [2] * 20))
    assert tally.counts == {"winnable": 50, "unwinnable": 30, "unknown": 20}
    assert tally.interval == (wilson(50, 100)[0], wilson(70, 100)[1])


def batches(backlog, seconds_a_deal, workers=2):
    while backlog.left:
        numbers = backlog.take(workers)
        yield numbers
        backlog.learn_from(Batch(numbers.start, bytes(len(numbers)), seconds_a_deal * len(numbers)))


@given(st.lists(st.tuples(st.integers(1, 80), st.integers(1, 20)), max_size=8))
def test_every_deal_is_counted_or_handed_out_exactly_once(spans):
    done = [(first, bytearray(n % 3 for n in range(first, first + size))) for first, size in spans]
    known = {n for first, size in spans for n in range(first, first + size)}
    wanted, tally = [range(20, 40), range(43, 44), range(46, 70)], Tally(VERDICTS)
    deals = [n for span in wanted for n in span]
    handed = [n for batch in batches(Backlog(wanted, done, tally), 0.001) for n in batch]
    assert handed == [n for n in deals if n not in known]
    assert +Counter(tally.counts) == Counter(VERDICTS[n % 3] for n in deals if n in known)


@pytest.mark.parametrize(("seconds_a_deal", "size"), [(0, 50_000), (1 / 400, 100), (1, 1)])
def test_batches_start_small_and_settle_at_a_quarter_of_a_second(seconds_a_deal, size):
    endless = batches(Backlog([range(1, 10**20)], (), Tally(VERDICTS)), seconds_a_deal)
    sizes = [len(next(endless)) for _ in range(30)]
    assert sizes[0] == 1 and sizes[-1] == pytest.approx(size, rel=0.02)
