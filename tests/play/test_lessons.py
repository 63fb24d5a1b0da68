import pytest

import manche
from manche import desktop
from manche.engine.errors import IllegalMoveError, MancheError
from manche.engine.moves import DRAW
from manche.play import backups, gestures, lessons, opening
from manche.store.backup import read_backup

DIEPPE, DOVER = manche.GAMES["dieppe"], manche.GAMES["dover"]
both = pytest.mark.parametrize("game", [DIEPPE, DOVER], ids=["dieppe", "dover"])


@pytest.fixture
def table(home):
    with desktop.open_table(home) as opened:
        yield opened


@both
def test_the_moves_that_are_asked_for_win_under_the_rules_of_the_game(game):
    stage = lessons.stages(game)[0]
    position = stage.position
    for field in ("wastes", "move_runs", "move_buried", "spaces", "goal"):
        assert getattr(position.rules, field) == getattr(game, field)
    while stage.asked:
        assert position.status == "playing"
        stage = lessons.attempt(stage, str(stage.asked))
        for move in stage.moves:
            position = position.play(move)
        assert stage.position == position
    assert position.status == "won"


@both
def test_any_other_legal_move_is_called_allowed_and_a_sent_card_follows_the_arrow(game):
    for stage in lessons.stages(game)[:-1]:
        asked, position = stage.asked, stage.position
        for move in set(position.legal_moves()) - {asked}:
            with pytest.raises(MancheError, match=r"is allowed|You may draw"):
                lessons.attempt(stage, move)
        if asked != DRAW:
            sent = gestures.Sent(asked.source, gestures.first_index(position, asked))
            assert lessons.attempt(stage, sent).number == stage.number + 1


def test_a_move_against_the_rules_gets_the_engines_refusal():
    with pytest.raises(IllegalMoveError, match="Only a 4 goes on the 5 of hearts"):
        lessons.attempt(lessons.stages(DIEPPE)[0], "1-3")


def test_drawing_past_a_card_is_told_what_it_would_cost():
    with pytest.raises(MancheError, match="cover the 4 of hearts, and there is no second pass"):
        lessons.attempt(lessons.stages(DIEPPE)[5], "d")


def test_no_draw_is_asked_for_while_a_card_could_go_up_or_be_built():
    for stage in lessons.stages(DIEPPE):
        if stage.asked == DRAW:
            for move in set(stage.position.legal_moves()) - {DRAW}:
                # All that is left is from one card to another of its rank.
                pile = stage.position.cards_at(move.source)
                assert pile[-move.count - 1].rank == stage.position.cards_at(move.target)[-1].rank


def test_any_card_shows_that_an_empty_pile_of_dover_stays_empty():
    stage = lessons.stages(DOVER)[2]
    for move in ("4-5", "1.1-5"):
        reached = lessons.attempt(stage, move)
        assert (reached.number, reached.position) == (3, stage.position)
        assert "In Dover an empty pile stays empty" in str(reached.refused)
    with pytest.raises(IllegalMoveError, match="Only a"):
        lessons.attempt(stage, "1-2")


def test_a_lesson_is_offered_until_it_is_taken_and_a_backup_remembers(table, tmp_path):
    list(opening.open_game(table, DOVER))
    assert lessons.is_offered(table, DOVER)
    assert not lessons.is_offered(table, manche.GAMES["dover-full"])
    lessons.begin(table, DOVER)
    assert (lessons.is_offered(table, DOVER), lessons.is_offered(table, DIEPPE)) == (False, True)
    with desktop.open_table(tmp_path / "other") as other:
        backups.restore(other, read_backup(backups.back_up(table)[0].encode()))
        assert not lessons.is_offered(other, DOVER)


def test_one_move_makes_a_player_no_newcomer_for_good(table):
    list(opening.open_game(table, DIEPPE, 1))
    table.play("d")
    table.undo()
    assert not lessons.is_offered(table, DIEPPE)
    list(opening.new_game(table, DIEPPE, 2))
    assert table.game.deal == 2
    assert not lessons.is_offered(table, DIEPPE)


def test_opening_somebodys_game_is_not_playing_it(table):
    list(opening.open_record(table, manche.read_record("game: dieppe\ndeal: 1\nmoves: d d")))
    assert lessons.is_offered(table, DIEPPE)


def test_it_leads_on_to_the_game_in_progress_or_else_to_a_new_one(table):
    list(opening.open_game(table, DIEPPE, 1))
    table.play("d")
    revision = table.game.revision
    assert [step.how for step in lessons.play_on(table, DOVER)] == ["dealt"]
    assert table.game.rules == DOVER
    assert [step.how for step in lessons.play_on(table, DIEPPE)] == ["resumed"]
    assert (table.game.revision, table.results()) == (revision, [])
