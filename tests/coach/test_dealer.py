import datetime
import random
from dataclasses import replace

import pytest

from manche import GAMES, MancheError, Rules, deal, solve
from manche.coach import dealer
from manche.coach.book import GRADES, book_deals, grade_of
from manche.coach.dealer import choose_at_once, choose_by_search, deal_warning, quick_warning

PLAYABLE = [rules for name, rules in GAMES.items() if name != "dover-strict"]
HOUSE = Rules(decks=1, piles=5, pile_depth=6)


@pytest.mark.parametrize("rules", PLAYABLE, ids=lambda rules: rules.name)
def test_the_book_is_large_and_its_deals_are_winnable(rules):
    assert len(set(book_deals(rules))) == len(book_deals(rules)) >= 500
    for grade in GRADES:
        for number in random.Random(1).sample(book_deals(rules, grade), 8):
            assert solve(deal(rules, number), nodes=20_000_000).verdict == "winnable"


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_can_be_asked_for(grade):
    renamed = replace(GAMES["dover"], name="mine")
    assert grade_of(GAMES["dover"], choose_at_once(renamed, grade).number) == grade
    with pytest.raises(MancheError, match="no graded deals"):
        choose_at_once(HOUSE, grade)


def test_the_book_is_used_up_before_any_search():
    rules = GAMES["dover"]
    *played, last = book_deals(rules)
    assert choose_at_once(rules, "winnable", set(played)).number == last
    assert choose_at_once(rules, "winnable", {*played, last}) is None


@pytest.mark.parametrize("rules", [HOUSE, GAMES["dover"], GAMES["dover-puzzle"]])
def test_a_search_finds_a_winnable_deal(rules):
    choice = choose_by_search(rules, "winnable")
    assert solve(deal(rules, choice.number), nodes=10**7).verdict == "winnable"


def test_a_deal_that_is_won_already_is_the_last_resort():
    short = replace(GAMES["dover"], ranks=2, piles=2, pile_depth=2, spaces="any")
    numbers = [choose_by_search(short, "winnable").number for _ in range(40)]
    assert {deal(short, number).status for number in numbers} == {"playing"}
    assert choose_by_search(replace(short, pile_depth=1), "winnable").note is None


def test_a_search_that_fails_says_so(monkeypatch):
    monkeypatch.setattr(dealer, "_SEARCH_SECONDS", 0.05)
    hopeless = replace(GAMES["dover-puzzle"], piles=2, pile_depth=13)
    assert "cannot be won" in str(choose_by_search(hopeless, "winnable").note)


def test_the_deal_of_the_day_depends_on_the_date_alone():
    rules, numbers = GAMES["dieppe"], []
    for day in range(1, 31):
        date = datetime.date(2027, 1, day)
        numbers.append(choose_at_once(rules, date).number)
        assert choose_at_once(rules, date, played=numbers).number == numbers[-1]
    assert len(set(numbers)) == 30
    assert choose_by_search(HOUSE, date) == choose_by_search(HOUSE, date)


def test_only_a_lost_deal_gets_a_warning():
    assert "too few cards" in str(quick_warning(deal("dover-strict", 1), 1)[1])
    verdicts = set()
    for number in range(1, 30):
        start = deal(HOUSE, number)
        assert quick_warning(start, number) == (False, None)
        warned = deal_warning(start) is not None
        assert not warned or solve(start, nodes=10**7).verdict == "unwinnable"
        verdicts.add(warned)
    assert verdicts == {True, False}
