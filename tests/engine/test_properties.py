import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manche import GAMES, Card, IllegalMoveError, Move, Position, deal
from manche.records.reading import read_record
from manche.records.record import Record, write_record
from support.positions import small_rules, wander

SPOTS = [*map(str, range(12)), "w", "w1", "w2", "w3", "f", "d"]


@st.composite
def games(draw):
    """The positions of a random game, of built-in rules or of small ones."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    rules = rng.choice([*GAMES.values()]) if rng.random() < 0.5 else small_rules(rng)
    return wander(deal(rules, rng.randint(1, 64000)), rng, rng.randint(0, 150))


def cards(position):
    loose = [
        card for pile in (*position.tableau, *position.wastes, position.stock) for card in pile
    ]
    built = [Card(rank + 1, top.suit) for top in position.foundations for rank in range(top.rank)]
    return Counter(loose + built)


@given(games())
def test_cards_are_conserved(game):
    assert all(cards(position) == cards(game[0]) for position in game)


@given(games())
def test_play_accepts_exactly_the_legal_moves(game):
    position = game[-1]
    shapes = [
        (1, None),
        (0, None),
        (2, 1),
        *((n, None) for n in (2, 3)),
        *((1, n) for n in range(4)),
    ]
    tried = {Move(a, b, *shape) for a, b, shape in product(SPOTS, SPOTS, shapes)}
    legal = position.legal_moves()
    assert len(set(legal)) == len(legal)
    for move in tried - set(legal):
        with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
            position.play(move)
    for move in legal:
        assert position.play(move) == position.play(str(move)) == position.play(replace(move))


def moves_by_the_book(position):
    """The legal moves worked out afresh, in the slowest and plainest way."""
    rules = position.rules
    wastes = ["w"] if rules.wastes == 1 else ["w1", "w2", "w3"][: rules.wastes]
    lifts = [
        (spot, "", pile[-1]) for spot, pile in zip(wastes, position.wastes, strict=True) if pile
    ]
    for number, pile in enumerate(position.tableau, 1):
        for index, card in enumerate(pile):
            ranks = [above.rank for above in pile[index:]]
            if len(ranks) == 1:
                lifts.append((f"{number}", "", card))
            elif rules.move_buried:
                lifts.append((f"{number}.{index + 1}", "", card))
            elif rules.move_runs and ranks == [card.rank - n for n in range(len(ranks))]:
                lifts.append((f"{number}", f"x{len(ranks)}", card))
    moves = {"d"} if position.stock else set()
    for source, count, card in lifts:
        follows = card.rank == 1 or Card(card.rank - 1, card.suit) in position.foundations
        if rules.goal == "foundations" and follows and not count:
            moves.add(f"{source}-f")
        fills = rules.spaces == "any" or (rules.spaces == "waste" and source in wastes)
        for number, pile in enumerate(position.tableau, 1):
            fits = pile[-1].rank == card.rank + 1 if pile else fills
            if fits and source.split(".")[0] != str(number):
                moves.add(f"{source}-{number}{count}")
    return moves


@given(games())
def test_legal_moves_and_status_agree_with_a_plain_reading_of_the_rules(game):
    for position in game:
        listed = {str(move) for move in position.legal_moves()}
        assert listed == (set() if position.status == "won" else moves_by_the_book(position))
        assert (position.status == "playing") == bool(listed)


@given(games())
def test_a_position_survives_a_dict_and_a_pickle(game):
    position = game[-1]
    for copy in (
        Position.from_dict(position.rules, position.to_dict()),
        pickle.loads(pickle.dumps(position)),
    ):
        assert (copy, hash(copy)) == (position, hash(position))
        assert all(copy.play(str(m)) == position.play(m) for m in position.legal_moves())


@given(games(), st.randoms(use_true_random=True), st.booleans())
def test_a_record_survives_being_written_and_read(game, rng, numbered):
    position = start = deal(game[0].rules, 7) if numbered else game[-1]
    moves = []
    while len(moves) < 40 and position.legal_moves():
        moves.append(rng.choice(position.legal_moves()))
        position = position.play(moves[-1])
    record = Record(start, 7 if numbered else None, tuple(moves))
    assert read_record(write_record(record)) == record


def test_a_position_cannot_be_changed_from_outside():
    position = deal("dieppe", 1)
    position.legal_moves().clear()
    position.to_dict()["tableau"][0].clear()
    position.play("d")
    with pytest.raises(AttributeError):
        position.stock = ()
    assert position == deal("dieppe", 1)
    assert len(position.legal_moves()) == 4
    assert len(replace(position, stock=()).legal_moves()) == 3
