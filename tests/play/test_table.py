"""Playing: undo and redo, automatic moves, the end of a game, and resuming."""

import random

import pytest

from manche import GAMES, IllegalMoveError, MancheError, Position, deal
from manche.play.wording import words
from manche.records.limits import MOST_BYTES, MOST_MOVES
from manche.records.reading import read_record
from manche.records.record import Record, write_record
from manche.store.game import Game
from support.games import (
    LOSS,
    WIN,
    back_and_forth,
    begin,
    open_record,
    play,
    play_small_game,
    restart,
    saved_state,
)
from support.positions import sketch, small_rules

DIEPPE = GAMES["dieppe"]


def notation(moves):
    return " ".join(map(str, moves))


@pytest.fixture
def table(open_table):
    """Deal 1 of Dieppe, where the first card drawn is an Ace."""
    table = open_table()
    begin(table, DIEPPE, 1)
    return table


def test_one_undo_takes_back_a_move_with_its_automatic_moves_and_they_stay_back(table):
    assert notation(table.play("d").moves) == "d w-f"
    drawn = table.game.position
    assert notation(table.undo().moves) == "d w-f"
    assert table.game.position == deal(DIEPPE, 1)
    table.redo()
    assert (table.game.position, table.game.move_count) == (drawn, 2)


def test_a_new_move_forgets_what_could_be_redone(table):
    play(table, ["d", "d"])
    table.undo()
    table.play("7-2")
    with pytest.raises(MancheError, match="nothing to redo"):
        table.redo()
    assert notation(table.game.record().moves) == "d w-f 7-2"


def test_a_refusal_changes_nothing(table):
    revision = table.game.revision
    with pytest.raises(MancheError, match="nothing to undo"):
        table.undo()
    with pytest.raises(IllegalMoveError):
        table.play("1-2")
    with pytest.raises(MancheError, match="none numbered 1"):
        table.rewind(1)
    assert (table.game.revision, table.game.begun) == (revision, False)


def test_rewind_stops_after_automatic_moves_and_can_be_redone(table):
    play(table, ["d", "d", "7-2"])
    table.rewind(1)
    assert (notation(table.game.record().moves), table.game.can_redo) == ("d w-f", True)
    table.rewind(0)
    assert table.game.position == table.game.start


def test_automatic_play_can_be_off_for_now_or_for_good(open_table):
    def first_turn(table):
        begin(table, DIEPPE, 1)
        return notation(table.play("d").moves)

    assert first_turn(open_table(auto_play=False)) == "d"
    assert first_turn(open_table()) == "d w-f"
    open_table().change_settings({"auto_play": False})
    assert first_turn(open_table()) == "d"


@pytest.mark.parametrize(("auto_play", "state"), [(True, "won"), (False, "playing")])
def test_the_game_finishes_itself_once_the_stock_is_out(open_table, auto_play, state):
    piles = [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS" * 2]
    # The second Ace of clubs lies under the first 5, which no safe move would send up.
    piles[4].remove("AC")
    piles[0].insert(piles[0].index("5C"), "AC")
    stock = [piles[index].pop(0) for index in range(4)]  # four Kings
    start = Position.from_dict(DIEPPE, {"tableau": piles, "stock": stock})
    table = open_table(auto_play=auto_play)
    open_record(table, Record(start))
    play(table, "ddd")
    assert all(top.rank < 5 for top in table.game.position.foundations)
    table.play("d")
    assert table.game.state == state


def test_the_player_is_told_of_a_win_a_loss_and_a_dead_end(open_table):
    table = open_table()
    play_small_game(table, WIN[:-1])
    assert table.ending(table.game) is None
    table.play(WIN[-1])
    assert "won" in words(table.ending(table.game))
    play_small_game(table, LOSS)
    assert "lost" in words(table.ending(table.game))
    stuck = Game.from_record(Record(sketch("dover", "2C 9H 8S|2D 9C")))
    assert "back-and-forth" in words(table.ending(stuck))


@pytest.mark.parametrize("seed", range(12))
def test_any_game_resumes_with_its_undo_and_redo_history(open_table, seed):
    rng = random.Random(seed)
    rules = rng.choice([*GAMES.values()]) if seed % 2 else small_rules(rng)
    table = open_table()
    if seed % 3:
        begin(table, rules, rng.randint(1, 10**20 - 1))
    else:
        open_record(table, Record(deal(rules, seed + 1)))
    for _ in range(30):
        game, roll = table.game, rng.random()
        if roll < 0.2 and game.can_undo:
            before = game.position
            table.undo()
            table.redo()
            assert game.position == before
            table.rewind(rng.randint(0, game.move_count))
        elif roll > 0.95 or not game.position.legal_moves():
            restart(table)
        else:
            table.play(rng.choice(game.position.legal_moves()))
        resumed = open_table()
        assert resumed.resume(rules)
        assert saved_state(resumed) == saved_state(table)
    assert read_record(write_record(table.game.record())) == table.game.record()


def test_resuming_and_restarting_twice_gives_the_same_deal(table, open_table):
    play(table, ["d", "d"])
    resumed = open_table()
    resumed.resume(DIEPPE)
    for _ in range(2):
        restart(resumed)
        assert (resumed.game.deal, resumed.game.position) == (1, deal(DIEPPE, 1))
        resumed.play("d")


def test_each_rule_set_has_its_own_game_in_progress(table, open_table):
    table.play("d")
    begin(table, GAMES["dover"], 5)
    later = open_table()
    assert later.last_rules() == GAMES["dover"]
    assert later.saved_game(DIEPPE).move_count == 2
    assert not later.resume(GAMES["dover-full"])
    assert later.results() == []


def test_an_imported_game_undoes_by_whole_turns(table):
    open_record(table, read_record("game: dieppe\ndeal: 1\nmoves: d w-f d"))
    assert [notation(turn.moves) for turn in table.game.turns[1:]] == ["d w-f", "d"]


def test_looking_creates_nothing(open_table, home):
    table = open_table()
    assert (table.results(), table.resume(DIEPPE), table.last_rules()) == ([], False, DIEPPE)
    table.close()
    assert not home.exists()


def test_a_game_stops_growing_where_its_record_could_not_be_read_back(open_table):
    table = open_table(auto_play=False)
    number, moves = back_and_forth(MOST_MOVES)
    start = deal(DIEPPE, number)
    open_record(table, read_record(f"game: dieppe\ndeal: {number}\nmoves: {' '.join(moves[:-1])}"))
    table.play(moves[-1])
    with pytest.raises(MancheError, match="100,000 moves"):
        table.play("d")
    assert read_record(write_record(table.game.record())).start == start
    table.undo()
    assert table.game.move_count == MOST_MOVES - 1
    assert MOST_MOVES * len("\n  10-10x13") < MOST_BYTES
