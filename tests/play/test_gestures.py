from pathlib import Path

import pytest

from manche import GAMES, NotationError, deal
from manche.engine.picture import Picture
from manche.play import gestures, playing, steps, wording
from manche.records.reading import read_record
from manche.records.record import Record
from manche.terminal.app.hand import Hand
from manche.web.view import board_view
from support.games import finished, open_record
from support.positions import exhaust, sketch, small_position
from support.tables import replies

DOUBLE_TAP = read_record((Path(__file__).parents[1] / "fixtures/hard/double-tap.txt").read_bytes())


def send(table, spot, index):
    return finished(playing.move(table, gestures.Sent(spot, index)))


def test_the_tidiest_pile_is_the_obvious_one():
    assert str(gestures.obvious_move(deal("dieppe", 3), "6", 2)) == "6-7"


def test_the_obvious_move_prefers_a_foundation_then_a_card_to_a_space():
    position = sketch("dieppe", "AH||2S|5C|6D", stock="2C")
    moves = [str(gestures.obvious_move(position, spot, 0)) for spot in "145"]
    assert moves == ["1-f", "4-5", "5-6"]


def test_one_space_stands_for_all_after_the_piles():
    position = sketch("dieppe", "KS 5H||2C 6S|6D", stock="2C")
    assert list(map(str, gestures.pile_moves(position, "1", 1))) == ["1-4", "1-3", "1-2"]


def test_sending_a_card_again_tries_its_next_target_and_is_neither_undo_nor_help(open_table):
    game = open_record(table := open_table(), Record(deal("dieppe", 7), 7)).game
    send(table, "3", 2)
    for at, move in (("8", "3-1"), ("1", "3-8"), ("8", "3-1")):
        said = wording.words(send(table, at, 3))
        assert said.startswith("Instead: Jack of hearts from pile 3")
        assert list(map(str, game.record().moves)) == [move]
    stored = table.store.load(GAMES["dieppe"])
    assert (stored.record(), stored.helped, stored.can_redo) == (game.record(), False, False)


def test_only_the_tables_own_last_guess_is_corrected(open_table):
    game = open_record(table := open_table(), Record(deal("dieppe", 7), 7)).game
    table.play("3-8")
    send(table, "8", 3)
    assert game.move_count == 2
    landed = game.last_moves[0].target
    table.play("d")
    send(table, landed, len(game.position.cards_at(landed)) - 1)
    assert game.move_count == 4


def test_a_card_that_may_be_needed_waits_for_a_target(open_table):
    hand = Hand(DOUBLE_TAP.start)
    game = open_record(table := open_table(), DOUBLE_TAP).game
    assert isinstance(send(table, *hand.send("2", None)), steps.Undecided)
    assert (hand.held, hand.targets) == ([3], ["f", "1", "5", "7"])
    card = {"game": "dieppe", "revision": game.revision, "source": "2", "index": 3}
    assert "8 of diamonds may still be needed" in replies(table, "move", card)[0]["undecided"]
    assert game.move_count == 0


def test_a_card_goes_up_when_only_a_space_takes_it_too():
    position = sketch("dieppe", "5H||KS", stock="2C", foundations="4H")
    assert str(gestures.obvious_move(position, "1", 0)) == "1-f"


def test_going_up_in_place_of_building_never_costs_the_game():
    checked = 0
    for position in map(small_position, range(400)):
        for move in position.legal_moves():
            rivals = gestures.moves_from(
                position, move.source, gestures.first_index(position, move)
            )
            if move.target == "f" and any(position.cards_at(m.target) for m in rivals):
                index = gestures.first_index(position, move)
                if gestures.obvious_move(position, move.source, index) and exhaust(position):
                    assert exhaust(position.play(move))
                    checked += 1
    assert checked > 20


def test_the_foundations_are_in_one_order():
    position = sketch("dieppe", "KS", foundations="AC 2D 3H 4S 5S")
    tops = [spot["cards"][-1] for spot in board_view(position)["spots"][-8:] if spot["cards"]]
    row = Picture().table(position).splitlines()[0].replace("--", "").split()[2:]
    assert tops == row == ["5S", "4S", "3H", "AC", "2D"]


def test_a_choice_is_put_only_where_it_can_matter():
    alike, apart = sketch("dover", "3C 3D 9S|4H"), sketch("dover", "3C 9S 3D 9H|4H")
    assert str(gestures.typed_move(alike, "1-2")) == "1.2-2"
    with pytest.raises(NotationError, match=r"could mean 1\.1-2 or 1\.3-2"):
        gestures.typed_move(apart, "1-2")
    for position, move in ((alike, "1.2-2"), (apart, "None")):
        hand = Hand(position)
        hand.press("1")
        assert str(hand.press("2")) == move
