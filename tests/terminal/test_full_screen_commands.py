"""The coach and the dialogs at the full-screen table."""

from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import pytest

from manche import GAMES, deal
from manche.coach.book import GRADES, grade_of
from manche.coach.hints import Advice
from manche.engine.moves import DRAW
from manche.play import reviewing, wording
from manche.play.opening import choose_deal
from manche.records.reading import read_record
from manche.store.database import StoreError
from manche.store.store import Store
from support.games import LOSS, SMALL_DOVER, begin, open_record, small_record
from support.history import lose

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def dieppe(table):
    begin(table, GAMES["dieppe"], 1)


async def test_a_restart_asks_before_giving_up_and_then_counts(sit, table):
    async with sit("dieppe") as player:
        await player.press("2 3 a")
        assert "Start this deal again?" in player.text
        await player.press("n")
        assert player.moves == ["2-3"]
        await player.press("a y")
        assert table.game.position == deal("dieppe", 1)
        await player.press("t")
        assert "Dieppe 1 0 0 0%" in player.text


async def test_a_new_game_by_number_and_back_to_the_game_left(sit, table):
    async with sit("dieppe") as player:
        await player.press("2 3 n left down down right")
        await player.press("0 enter")
        assert "is not a deal number" in player.text
        await player.press("backspace 1 enter")
        assert table.game.position == deal("dover", 1)
        assert "This deal cannot be won." in player.text
        await player.press("n")
        await player.click("Dieppe")
        await player.click("Continue, 1 move in")
        assert player.moves == ["2-3"] and table.results() == []


async def test_a_new_game_by_grade_of_the_day_or_any(sit, table):
    async with sit("dieppe") as player:
        for grade in GRADES:
            await player.press(f"n {grade[0]}")
            assert f"deal {table.game.deal} ({grade})" in player.text
        await player.press("n d")
        assert table.game.deal == choose_deal(table, GAMES["dieppe"], table.today).result().number
        await player.press("n a")
        assert grade_of(GAMES["dieppe"], table.game.deal) is None


async def test_dover_strict_says_why_it_cannot_be_won(sit):
    async with sit("dover-strict") as player:
        assert "No deal can be won. There are too few cards" in player.text


async def test_lose_review_rewind_and_win_by_hints(sit, table, blunder):
    async with sit(SMALL_DOVER, blunder.deal) as player:
        await player.press("c")
        await player.sees("Yes: this game can still be won.")
        for move in blunder.moves:
            await player.make(move)
        await player.press("c")
        await player.sees("No: this game cannot be won.")
        await player.press("v")
        await player.sees("rewind to move 1 (the hints win from there)")
        await player.sees("Move 2 lost the game.")
        await player.press("enter")
        assert "Better: " in player.text and table.game.move_count == 1
        while table.game.state != "won":
            await player.press("h")
            await player.until(lambda: "Hint: " in player.text and "Enter plays it" in player.text)
            await player.press("enter")
        assert "with help" in player.text
    assert [(result.outcome, result.helped) for result in table.results()] == [("won", True)]


async def test_a_review_is_whole_at_80_by_24_and_keeps_its_sure_rewind(sit, table):
    lost = Path(__file__).parents[1] / "coach" / "games" / "dover-116-tidy.txt"
    open_record(table, read_record(lost.read_bytes()))
    async with sit("dover") as player:
        await player.press("v")
        await player.sees("the proof")
        assert all(part in player.text for part in ("your chance", "mistakes", "Esc back"))
        await player.press("1")
        *_, reviewed = reviewing.review(table)
        assert wording.words(reviewed.listed_mistakes[0]) in " ".join(player.text.split())
        assert player.text.count("rewind to the deal") == 1
        await player.press("right right")
        assert "r rewind to the deal (the hints win from there) Enter rewind to" in player.text
        await player.press("r")
        assert table.game.move_count == 0 and "From here the hints win." in player.text


async def test_show_me_pauses_steps_stops_and_plays_out(sit, table, winning_line, monkeypatch):
    monkeypatch.setattr("manche.play.showing._FIRST_MOVE", 3600)
    table.change_settings({"always_outlook": True})
    async with sit("dover", winning_line("dover")[0]) as player:
        await player.sees("Can win: yes")
        await player.press("s")
        await player.sees("Space pause")
        await player.press("space right right")
        assert len(player.moves) == 2 and "Space go on" in player.text
        await player.press("escape")
        assert "u undo" in player.text
        for pace in ("_FIRST_MOVE", "_SLOW_MOVE"):
            monkeypatch.setattr(f"manche.play.showing.{pace}", 0.001)
        await player.press("s")
        await player.sees("so it is not your win")
    assert [result.outcome for result in table.results()] == ["shown"]


async def test_play_goes_on_while_the_coach_thinks(sit, table, monkeypatch):
    thoughts = []
    monkeypatch.setattr(
        table.worker, "submit", lambda *_: thoughts.append(Future()) or thoughts[-1]
    )
    async with sit("dieppe") as player:
        await player.press("h")
        assert "Thinking of a hint" in player.text
        await player.press("2 3")
        assert player.moves == ["2-3"] and thoughts[0].cancelled()
        await player.press("h")
        thoughts[1].set_result([Advice(DRAW, "Draw, as nothing is better.")])
        await player.sees("Hint: Draw, as nothing is better.")
        assert "A♣" not in player.text and "Ace" not in player.text  # the next card


async def test_pause_hides_the_cards_and_stops_the_clock(sit, table):
    async with sit("dieppe") as player:
        await player.press("2 3 p")
        assert not table.game.clock.running and "K♣" not in player.text
        await player.press("d")
        assert table.game.clock.running and player.moves == ["2-3"]


async def test_the_waste_the_rules_and_the_menu(sit):
    async with sit("dieppe") as player:
        await player.press("d d d l")
        assert "The waste: 2 cards" in player.text and "2♥ 7♣" in player.text
        await player.press("escape m")
        await player.click("How to play")
        await player.sees("Move all 104 cards")
        await player.press("end")
        await player.sees("Quit (the game is saved)")


async def test_a_failed_save_is_told_and_the_record_can_be_had(sit, table, monkeypatch, tmp_path):
    def full(*_):
        raise StoreError("The disk is full.")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Store, "_write", full)
    async with sit("dieppe") as player:
        await player.press("2 3")
        assert "Saving failed. The disk is full." in player.text and "Press e" in player.text
        await player.press("d")
        assert "NOT SAVED" in player.text
        await player.press("e s c")
        (saved,) = tmp_path.glob("dieppe-*-moves.txt")
        for text in (saved.read_bytes(), player.app.clipboard):
            assert read_record(text) == table.game.record()


async def test_a_click_ends_a_pause(sit, table):
    async with sit("dieppe") as player:
        await player.press("2 3 p")
        await player.click("The clock is stopped")
        await player.until(lambda: table.game.clock.running)


@pytest.mark.parametrize(("name", "size"), [("long" * 15, (80, 24)), ("short", (48, 18))])
async def test_statistics_too_wide_for_a_table_are_listed(sit, table, name, size):
    async with sit(replace(SMALL_DOVER, name=name), 8, size) as player:
        await player.press("1 3 a y t")
        await player.sees("Played 1")
        assert "Win rate 0%" in player.text


async def test_footers_are_whole_in_the_smallest_window(sit, blunder):
    async with sit(SMALL_DOVER, blunder.deal, (48, 18)) as player:
        for move in blunder.moves:
            await player.make(move)
        await player.press("v")
        await player.sees("l learn Esc back Enter rewind to move 1")
        await player.sees("Move 2 lost the game.")
        assert "too small" not in player.text and "(the hints" not in player.text


async def test_a_long_record_leaves_room_to_say_where_it_was_saved(sit, table):
    open_record(table, read_record("game: dieppe\ndeal: 7\nmoves: " + "3-1 1-3 " * 200))
    async with sit("dieppe", size=(62, 18)) as player:
        await player.press("e c")
        await player.sees("Sent to the clipboard")


async def test_a_newcomer_is_offered_the_lesson_which_leads_on_to_the_game(sit, table):
    async with sit("dover", 3) as player:
        await player.sees("New to Dover? Press i")
        await player.press("question_mark i 1 3")
        await player.sees("Only a Queen goes on the King of clubs.")
        await player.press("1 2 2 3 4 5")
        await player.sees("In Dover an empty pile stays empty.")
        await player.press("4 2 4 2")
        await player.sees("You won")
        await player.press("enter")
        await player.sees("deal 3")
        assert "New to" not in player.text and player.moves == []


async def test_a_habit_is_named_and_practised(sit, table):
    lose(table, [small_record(LOSS)] * 5)
    async with sit(SMALL_DOVER) as player:
        await player.press("t")
        await player.sees("In 5 of your last 5 games")
        await player.press("1")
        for number in range(1, 6):
            await player.sees(f"Practice {number} of 5")
            await player.press("h enter")
        await player.sees("You solved 0 of 5 puzzles")
