"""Every reason against an independent checker, over whole hinted games."""

import pickle
from functools import cache

import pytest

from manche import IllegalMoveError, deal, hint
from manche.coach.hints import hint_moves, hint_steps
from manche.coach.outlook import short_win
from manche.coach.reasons import reasons
from manche.engine.moves import DRAW
from manche.engine.notation import read_move
from manche.engine.position import replay
from manche.words import english
from support.positions import sketch, small_position
from support.reason_checker import check

DEALS = {
    "dieppe": (28, 42, 91),
    "dover-classic": (2, 42),
    "dover": (3, 4),
    "dover-full": (6,),
    "dover-puzzle": (1138, 3370),
}
GAMES = [*DEALS, "house rules"]


@cache
def hinted(game):
    """Each position of some hinted games, with the steps that are left of its hint."""
    found, starts = [], (deal(game, number) for number in DEALS.get(game, ()))
    for position in starts if game in DEALS else map(small_position, range(120)):
        while (steps := hint_steps(position))[0].move:
            for index, step in enumerate(steps):
                found.append((position, steps[index:]))
                position = position.play(step.move)
    return found


def moves_of(steps):
    return [step.move for step in steps]


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_hardly_any_only_repeats_the_move(game):
    taught = [check(s[0].fact, s[0].cards, position, moves_of(s)) for position, s in hinted(game)]
    assert len(taught) >= 30
    assert taught.count([]) <= len(taught) / 100


def test_the_checker_refuses_the_reason_of_another_move():
    passed = 0
    for (position, steps), (_, others) in zip(hinted("dieppe"), hinted("dieppe")[7:], strict=False):
        if steps[0].fact != others[0].fact:
            try:
                check(others[0].fact, others[0].cards, position, moves_of(steps))
            except (AssertionError, AttributeError, IndexError):
                continue
            passed += 1
    assert passed < len(hinted("dieppe")) / 25  # what is said of a draw may hold for another


@pytest.mark.parametrize("game", GAMES)
def test_no_hint_has_a_pointless_move(game):
    def ending(position):
        return position.status == "won" or (sorted(position.tableau), position.wastes)

    for position, steps in hinted(game):
        move, *rest = moves_of(steps)
        if move.target.isdigit():
            reached = position.play(move)
            assert ending(reached) != ending(position), move
            try:
                without = replay(position, rest)
            except IllegalMoveError:
                continue
            assert ending(without) != ending(replay(reached, rest)), move


def test_a_hint_to_draw_says_why_a_card_is_held_back():
    held = 0
    for position, (step, *_) in hinted("dieppe") + hinted("dover-classic"):
        sources = {move.source for move in position.legal_moves() if move.target == "f"}
        if step.move == DRAW and sources:
            held += 1
            said = english(step.fact)
            assert said.startswith("Draw, but keep") or said.endswith("just as well go up later")
            assert step.cards[0][0] in sources
    assert held > 5


def test_a_hint_has_one_reading_and_says_why_an_open_space_will_not_do():
    said = [(position, english(steps[0].fact)) for position, steps in hinted("dieppe")]
    assert any(" to leave pile" in text and " empty, as" in text for _, text in said)
    assert not any(" to empty pile" in text for _, text in said if "helps to" not in text)
    beside = [text for position, text in said if "make a space" in text and () in position.tableau]
    assert beside and all("is a space too" in text or "stays free" in text for text in beside)


@pytest.mark.parametrize(
    ("table", "line", "text", "cards"),
    [
        (
            {"tableau": "AS 8D 9H|TC|9C|KC|KC|KD|KD|KH"},
            "1-2 1-3 1-f",
            "Move the 9 and the 8 to free the Ace of spades",
            "1:2 1:1 1:0",
        ),
        (
            {"tableau": "5H|KS|KS|KC|KC|KD|KD|KH", "wastes": ["4C 9D"], "foundations": "4H"},
            "d",
            "Draw, but keep the 5 of hearts down, "
            "as the 4 of clubs in the waste needs a 5 to lie on",
            "1:0 w:0",
        ),
        (
            {"tableau": "8H||KS|KC|KC|KD|KD|KH", "wastes": ["KS 7D"]},
            "w-1 w-2",
            "Build the 7 on the 8, and save the space for the King of spades under it",
            "w:1 1:0 w:0",
        ),
    ],
)
def test_a_reason_gives_the_plan_and_marks_its_cards(table, line, text, cards):
    position = reached = sketch("dieppe", stock="QC QD", **table)
    moves = []
    for written in line.split():
        moves.append(read_move(reached, written))
        reached = reached.play(moves[-1])
    found = reasons(position, moves)[0]
    assert english(found.fact) == text
    assert " ".join(f"{spot}:{index}" for spot, index in found.cards) == cards


def test_a_whole_hint_is_summed_up_by_one_of_its_reasons():
    for position in (deal("dieppe", 28), deal("dover", 3)):
        found, steps = hint(position), hint_steps(position)
        assert found.moves == tuple(moves_of(steps)) == hint_moves(position)
        assert any(found.reason.startswith(english(step.fact)) for step in steps)


def test_a_short_win_has_a_true_reason_for_each_move():
    position = deal("dieppe", 28)
    steps = short_win(position)
    assert pickle.loads(pickle.dumps(steps)) == steps and len(steps) < 260
    for index, step in enumerate(steps):
        check(step.fact, step.cards, position, moves_of(steps[index:]))
        position = position.play(step.move)
    assert position.status == "won" and short_win(deal("dover", 1)) == []
