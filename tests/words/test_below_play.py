"""Whatever the engine, the solver and the coach have to say comes from the catalogue."""

import pickle

import pytest

from manche import GAMES, MancheError, Move, Position, Rules, deal, solve
from manche.coach.hints import hint_steps
from manche.coach.stories import story
from manche.coach.tips import tips
from manche.engine.picture import Picture
from manche.words import say
from support.languages import strays, unmarked


def assert_translated(fact, allowed=()):
    said = say(pickle.loads(pickle.dumps(fact)))
    assert strays(said, allowed) == [] and unmarked(said) == str(fact)
    assert said.endswith((".", "?", ".)")) and not said[0].islower(), said


@pytest.mark.parametrize(("game", "number"), [("dieppe", 28), ("dover-classic", 2), ("dover", 3)])
def test_hints_and_mistakes(made_up_language, game, number):
    position = deal(game, number)
    while (line := hint_steps(position))[0].move:
        moves = [advice.move for advice in line]
        assert_translated(story(position, position.legal_moves()[0], moves).told())
        for advice in line:
            assert_translated(advice.fact)
            position = position.play(advice.move)


@pytest.mark.parametrize("game", GAMES)
def test_refusals_verdicts_and_tips(made_up_language, game):
    position, spots = deal(game, 1), ["1", "2", "9", "w", "w3", "f", "d"]
    for move in (Move(a, b, count) for a in spots for b in spots for count in (1, 2, 9)):
        if move not in position.legal_moves():
            with pytest.raises(MancheError) as refused:
                position.play(move)
            assert_translated(refused.value.fact, GAMES[game].title.split())
    for number in range(1, 9):
        assert_translated(solve(deal(game, number), nodes=2000).fact)
    for tip in tips(GAMES[game]):
        assert_translated(tip.fact)


def test_the_python_api_stays_english_while_a_table_does_not(made_up_language):
    position = deal("dieppe", 1).play("d").play("d")
    assert strays(Picture().table(position)) == []
    assert "Foundations" in str(position) and position.wastes[0][0].name.isascii()
    assert solve(deal("dover-strict", 1)).reason.startswith("There are too few cards")
    with pytest.raises(MancheError, match=r"^House has 8 piles, not 0$"):
        Position.from_dict(Rules(), {"tableau": []})
