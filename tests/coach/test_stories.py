"""Mistakes as they are finally told, against an independent checker."""

import random
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from manche import deal, read_record, solve
from manche.coach.hints import hint_moves
from manche.coach.kinds import Kind, remedy
from manche.coach.mistakes import Judgement, Mistake
from manche.coach.stories import story
from manche.play.steps import ListedMistake, Puzzle, Tried
from manche.play.wording import words
from support.positions import small_position
from support.story_checker import check_story

CASES = Path(__file__).with_name("games")
DEALS = {
    "dieppe": (28, 42),
    "dover-classic": (2,),
    "dover": (106, 116),
    "dover-puzzle": (1138,),
}


@cache
def blunders(game):
    """Moves other than the hint's, along hinted games. With no stock, only those that lose."""
    found, rng = [], random.Random(1)
    starts = (deal(game, number) for number in DEALS.get(game, ()))
    for position in starts if game in DEALS else map(small_position, range(120)):
        while line := hint_moves(position):
            for index, move in enumerate(line):
                others = [other for other in position.legal_moves() if other != move]
                tried = [m for m in others if m.target == "f" or not position.rules.wastes]
                for played in dict.fromkeys(tried + rng.sample(others, min(len(others), 2))):
                    if position.stock or is_lost(position.play(played)):
                        found.append((position, played, line[index:]))
                position = position.play(move)
    return rng.sample(found, min(len(found), 250))


def is_lost(position):
    return solve(position, nodes=5000).verdict == "unwinnable"


def case(name, move):
    record = read_record((CASES / f"{name}.txt").read_text(encoding="utf-8"))
    position = record.positions()[move - 1]
    return position, record.moves[move - 1], hint_moves(position)


@pytest.mark.parametrize("game", [*DEALS, "house rules"])
def test_every_mistake_and_puzzle_is_told_truly_and_fairly(game):
    assert len(blunders(game)) >= 5
    for position, played, line in blunders(game):
        found = story(position, played, line)
        listed = ListedMistake(1, 1, position, played, Mistake(7, line, 1.0, 0.4, found), 0.4)
        passed = Judgement(0.0, good=True)
        others = [move for move in position.legal_moves() if move not in (played, line[0])]
        answers = [Tried(listed, move, passed) for move in (line[0], *others[:1])]
        texts = [words(step) for step in (listed, Puzzle.of(listed), *answers)]
        for text in texts:
            check_story(text, found.cards, position, played, line)
        assert [text.count("Better") for text in texts] == [1, 0, 0, 0][: len(texts)]
        assert texts[0].endswith(f"{found.harm} Better: {found.better}. {found.why}")
        assert all(text.endswith(str(found.harm)[1:]) for text in texts[2:]) and str(found.why)
        assert (found.kind == "early-draw") == (str(played) == "d")
        if position.stock:
            assert story(replace(position, stock=position.stock[::-1]), played, line) == found


def test_the_checker_refuses_the_story_of_another_move():
    pairs = zip(blunders("dieppe")[:40], blunders("dieppe")[1:], strict=False)
    for (position, played, line), other in pairs:
        marks = [(s, i) for s in "12345678w" for i in range(len(position.cards_at(s)))]
        with pytest.raises((AssertionError, AttributeError, IndexError)):
            check_story(str(story(*other).told()), marks, position, played, line)


def test_every_kind_is_met_and_has_its_tip():
    met = {story(*each).kind for game in ("dieppe", "dover") for each in blunders(game)}
    assert met == set(get_args(Kind)) and len({str(remedy(kind)) for kind in met}) == len(met)


@pytest.mark.parametrize(
    ("name", "move", "kind", "says"),
    [
        ("dover-106-sleepy", 26, "lost-pile", "That leaves the 8 of spades in pile 8."),
        ("dover-116-tidy", 1, "lost-pile", "You moved the wrong Ace"),
        ("dover-114-eager", 26, "lost-pile", "emptied pile 7 for good"),
        ("dieppe-104-eager", 161, "early-draw", "further on, where the King of clubs"),
        ("dieppe-102-sleepy", 211, "early-draw", "waste cards before it draws."),
    ],
)
def test_a_story_tells_the_point(name, move, kind, says):
    found = story(*(blunder := case(name, move)))
    check_story(str(found.told()), found.cards, *blunder)
    assert found.kind == kind and says in str(found.told())
