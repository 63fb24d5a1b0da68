"""What a player knows, and how things show themselves."""

import pickle
import random
from collections import Counter
from dataclasses import FrozenInstanceError, replace
from xml.etree import ElementTree

import pytest

import manche
from support.command import manche as command

GAMES = pytest.mark.parametrize("game", manche.GAMES)


def played(game, moves=25):
    position, rng = manche.deal(game, 7), random.Random(1)
    for _ in range(moves):
        if legal := position.legal_moves():
            position = position.play(rng.choice(legal))
    return position


def words(svg):
    texts = ElementTree.fromstring(svg).iterfind("{*}text")
    return [(text.text or "").replace("\ufe0e", "") for text in texts]


@GAMES
def test_nothing_of_a_view_depends_on_the_order_of_the_stock(game):
    position = played(game)
    view, other = position.view(), replace(position, stock=position.stock[::-1]).view()
    for show in (hash, pickle.dumps, repr, str, lambda view: view._repr_svg_()):
        assert show(view) == show(other)
    assert view.sample(random.Random(1)) == other.sample(random.Random(1))
    assert pickle.loads(pickle.dumps(view)) == view == view.sample(random.Random(2)).view()
    assert view.legal_moves() == position.legal_moves()
    assert list(view.unseen) == sorted(position.stock) and not hasattr(view, "stock")
    with pytest.raises(FrozenInstanceError):
        view.unseen = ()


def test_samples_are_uniform():
    view, rng = (
        manche.deal(manche.Rules(decks=1, piles=7, pile_depth=7), 1).view(),
        random.Random(1),
    )
    orders = Counter(view.sample(rng).stock for _ in range(6000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 6 and chi_squared < 20.5  # one in a thousand


@pytest.mark.parametrize("game", ["dieppe", "dover"])
def test_the_coach_takes_a_view_and_the_solver_does_not(game):
    position = played(game, 3)
    assert manche.hint(position.view()) == manche.hint(position)
    assert manche.chance(position.view()) == manche.chance(position)
    with pytest.raises(manche.MancheError, match="not a View: sample"):
        manche.solve(position.view())


def test_a_position_prints_as_line_mode_shows_it():
    shown = command("play", "dieppe", "--deal", 7, "--no-auto", stdin="d\n").out
    assert str(manche.deal("dieppe", 7).play("d")) in shown


@GAMES
def test_a_picture_has_every_card_of_the_tableau(game):
    position = played(game)
    drawn = Counter(words(position._repr_svg_()))
    symbols = dict(zip("CDHS", "♣♦♥♠", strict=True))
    cards = Counter(c.rank_label + symbols[c.suit] for pile in position.tableau for c in pile)
    assert drawn >= cards


def test_a_name_stays_text_in_a_picture():
    picture = manche.deal(manche.Rules(name='"><b>&'), 1)._repr_svg_()
    assert ElementTree.fromstring(picture).get("aria-label") == '"><b>&'


def test_reprs_are_short():
    start = manche.deal("dieppe", 1)
    solution = manche.solve(start, nodes=10**6)
    record = manche.Record(start, 1, solution.moves)
    assert repr(start.tableau[0]) == "(<Card 3D>, <Card {}>, <Card {}>)".format(
        *start.tableau[0][1:]
    )
    rules = manche.Rules(name="six", decks=1, piles=6)
    assert repr(rules) == "Rules(name='six', decks=1, piles=6)"
    things = (start, start.view(), solution, record, manche.hint(start), *manche.GAMES.values())
    assert solution.moves and max(len(repr(thing)) for thing in things) < 120


def test_a_review_is_its_graph():
    rules = replace(manche.GAMES["dover"], name="small", ranks=6, piles=4)
    for number in range(1, 100):
        start = manche.deal(rules, number)
        if manche.chance(start) == 1 and (
            losing := [m for m in start.legal_moves() if manche.chance(start.play(m)) == 0]
        ):
            break
    review = manche.review(manche.Record(start, number, losing[:1]))
    assert repr(review).startswith("<Review of 1 move: 1 mistake, accuracy ")
    assert repr(review.mistakes[0]).startswith("<Mistake at move 1: cost 100%")
    line = ElementTree.fromstring(review._repr_svg_()).find("{*}polyline").get("points")
    heights = [float(point.split(",")[1]) for point in line.split()]
    assert heights[0] == heights[1] < heights[2] == heights[3]
    unknown = replace(review, chances=(None, None), verdicts=("unknown",) * 2, mistakes=())
    assert "polyline" not in unknown._repr_svg_()
