"""One set of scenarios, with the same questions, positions and results at every table."""

import asyncio
import threading
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from manche import GAMES, Position, deal
from manche.coach.book import book_deals, grade_of, par_of
from manche.coach.outlook import short_win
from manche.engine.deadend import is_progress
from manche.engine.naming import move_name
from manche.play import coaching, opening, reviewing, windows, wording
from manche.play.gestures import first_index, obvious_move
from manche.play.steps import Puzzle
from manche.play.table import Table
from manche.records.reading import read_record
from manche.records.record import Record
from manche.store.statistics import figures_of
from manche.store.store import Store
from support.command import PATIENCE
from support.games import LOSS, SMALL_DOVER, WIN, begin, open_record, play_small_game
from support.positions import sketch
from support.tables import AtOnce, Browser, FullScreen, ImportCommand, Late, LineMode

pytestmark = pytest.mark.anyio

DIEPPE, DOVER = GAMES["dieppe"], GAMES["dover"]
HALF_PLAYED = "game: dieppe\ndeal: 9\nmoves: d d d"
SHUTTLE = Position.from_dict(
    replace(SMALL_DOVER, ranks=13, piles=2, pile_depth=3),
    {"tableau": [["2C", "4C", "9H", "8S"], ["2D", "9C"]]},
)
GIVE_UP, AGAIN = "Give up the game in progress?", "Start this deal again?"
KEPT = "will be kept under past games."


@pytest.fixture
def table(home):
    with Table(Store(home), AtOnce()) as opened:
        yield opened


@pytest.fixture
def earlier(open_table):
    """Another table, at which the player was before."""
    return open_table()


@pytest.fixture(params=[Browser, FullScreen, LineMode])
def opened(request, table):
    return lambda rules, number=None: request.param(table).opened(rules, number)


def moves(table):
    return " ".join(map(str, table.game.record().moves))


def results(table):
    return [(result.deal, result.outcome, result.helped) for result in table.results()]


async def make(player, line):
    for move in line:
        await player.move(move)


async def test_moves_undo_and_redo_are_told_alike(opened, table):
    async with opened(DIEPPE, 1) as player:
        await player.move("7-2")
        assert "10 of diamonds from pile 7 to the Jack of spades on pile 2." in player.heard
        await player.move("d")
        assert "Draw the Ace of clubs. To the foundations: Ace of clubs." in player.heard
        await player.do("undo")
        assert (moves(table), "Took back" in player.heard) == ("7-2", True)
        await player.do("redo")
        assert moves(table) == "7-2 d w-f"
        await player.do("redo")
        assert "There is nothing to redo" in player.heard


async def test_an_unplayed_deal_is_replaced_unasked(opened, table):
    async with opened(DIEPPE, 1) as player:
        await player.deal(DIEPPE, "hard")
        assert (player.question, grade_of(DIEPPE, table.game.deal)) == (None, "hard")
    assert results(table) == []


@pytest.mark.parametrize("which", [2, "easy"])
async def test_a_new_deal_asks_first(opened, table, which):
    async with opened(DIEPPE, 1) as player:
        await player.move("7-2")
        await player.deal(DIEPPE, which)
        asked = f"{GIVE_UP} Your game of Dieppe (deal 1, 1 move) will count as a loss."
        assert player.question == f"{asked} You can continue it from past games."
        await player.answer(False)
        assert (moves(table), results(table)) == ("7-2", [])
        await player.deal(DIEPPE, which)
        await player.answer(True)
    assert (table.game.deal != 1, moves(table), results(table)) == (True, "", [(1, "lost", False)])


async def test_a_restart_asks_first(opened, table):
    async with opened(DIEPPE, 1) as player:
        await player.move("7-2")
        await player.do("restart")
        assert player.question.startswith(AGAIN)
        await player.answer(True)
    assert (table.game.position, results(table)) == (deal(DIEPPE, 1), [(1, "lost", False)])


async def test_another_game_waits_and_is_continued(opened, table):
    async with opened(DIEPPE, 1) as player:
        await player.move("7-2")
        await player.deal(DOVER, 3)
        assert (player.question, table.game.position) == (None, deal(DOVER, 3))
        await player.go_to(DIEPPE)
    assert (moves(table), results(table)) == ("7-2", [])


@pytest.mark.parametrize(("yes", "made", "lost"), [(False, "7-2", 0), (True, "", 1)])
async def test_asking_for_the_deal_in_progress_by_its_number(
    opened, table, earlier, yes, made, lost
):
    begin(earlier, DIEPPE, 1)
    earlier.play("7-2")
    async with opened(DIEPPE, 1) as player:
        assert player.question.startswith(AGAIN)
        await player.answer(yes)
    assert (table.game.deal, moves(table), len(results(table))) == (1, made, lost)


async def test_opening_resumes_a_game_but_deals_after_a_win(opened, table, earlier):
    play_small_game(earlier, WIN[:-1])
    async with opened(SMALL_DOVER) as player:
        await player.move(WIN[-1])
        assert "The game is won. 4 moves in 0:" in player.heard
    async with opened(SMALL_DOVER):
        assert moves(table) == ""
    assert results(table) == [(8, "won", False)]


@pytest.mark.parametrize("undone", [0, 3])
async def test_an_opened_record_is_not_replaced_unasked(opened, table, earlier, undone):
    open_record(earlier, read_record(HALF_PLAYED))
    async with opened(DIEPPE) as player:
        for _ in range(undone):
            await player.do("undo")
        assert table.game.clock.running == bool(undone)
        await player.deal(DIEPPE, 2)
        made = f"{3 - undone} moves"
        assert player.question == f"{GIVE_UP} Your game of Dieppe (deal 9, {made}) {KEPT}"
        await player.answer(True)
    assert (table.game.deal, results(table)) == (2, [])


@pytest.mark.parametrize("kind", [Browser, ImportCommand])
async def test_importing_asks_first(kind, table, earlier):
    open_record(earlier, read_record(HALF_PLAYED))
    async with kind(table).opened(DIEPPE, None) as player:
        for yes, number in ((False, 9), (True, 4)):
            await player.open_record("game: dieppe\ndeal: 4")
            assert player.question.endswith(f"Dieppe (deal 9, 3 moves) {KEPT}")
            await player.answer(yes)
            assert earlier.saved_game(DIEPPE).deal == number


async def test_playing_on_after_a_win_is_timed_kept_and_asked_about(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await make(player, WIN)
        await player.do("undo")
        assert table.game.clock.running
        await player.deal(DIEPPE, 1)
        await player.go_to(SMALL_DOVER)
        assert moves(table) == " ".join(WIN[:-1])
        await player.deal(SMALL_DOVER, 9)
        assert player.question.endswith(KEPT)
        await player.answer(True)
    assert results(table) == [(8, "won", False)]


async def test_a_game_with_no_way_on_is_left_unasked(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await make(player, LOSS)
        assert "The game is lost: no moves are left." in player.heard
        await player.do("restart")
        assert (player.question, moves(table)) == (None, "")
    assert results(table) == [(8, "lost", False)]


async def test_lose_rewind_and_win(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await make(player, LOSS)
        await player.rewind()
        assert "Rewound to just after move 1. Better: the " in player.heard
        await player.do("outlook")
        assert "Yes: this game can still be won." in player.heard
        await make(player, WIN[1:])
        assert ", with help." in player.heard
    assert results(table) == [(8, "won", True)]


async def test_a_hint_to_draw_says_so_once_and_hides_the_card(opened, table, earlier):
    open_record(earlier, read_record("game: dieppe\ndeal: 1\nmoves: d w-f"))
    async with opened(DIEPPE) as player:
        while "Hint: Draw" not in player.heard:
            if step := table.analysis.hints.get(table.game.position):
                await player.move(str(step.move))
            await player.do("hint")
        assert player.heard.lower().count("draw") == 1
        assert table.game.position.stock[0].name not in player.heard


@pytest.mark.parametrize(
    ("game", "number", "warning"),
    [
        ("dover", 1, "This deal cannot be won."),
        ("dover-full", 2, "This deal cannot be won."),
        ("dover-strict", 1, "No deal can be won."),
    ],
)
async def test_a_lost_deal_comes_with_a_warning(opened, game, number, warning):
    async with opened(GAMES[game], number) as player:
        assert warning in player.heard


async def test_a_win_that_is_shown_whole_is_not_the_players(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await player.show(None)
        assert "so it is not your win" in player.heard
    assert results(table) == [(8, "shown", True)]


async def test_a_win_that_is_shown_but_for_its_last_move_sets_no_record(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        line = short_win(table.game.position)
        await player.show(len(line) - 1)
        await player.move(str(line[-1].move))
    figures = figures_of(table.results())
    assert (results(table), figures.best_seconds, figures.fewest_moves) == (
        [(8, "won", True)],
        None,
        None,
    )


@pytest.mark.parametrize("detour", [False, True])
async def test_a_shown_win_that_is_copied_is_helped_and_sets_no_record(opened, table, detour):
    async with opened(SMALL_DOVER, 8) as player:
        await player.show(None)
        line = moves(table).split()
        if detour:
            await player.deal(SMALL_DOVER, 9)
        await (player.deal(SMALL_DOVER, 8) if detour else player.do("restart"))
        await make(player, line)
    figures = figures_of(table.results())
    assert results(table) == [(8, "shown", True), (8, "won", True)]
    assert (figures.best_seconds, figures.fewest_moves) == (None, None)


async def test_house_rules_begun_at_another_table_can_be_continued(opened, table, earlier):
    play_small_game(earlier, WIN[:1])
    async with opened(DIEPPE, 1) as player:
        await player.go_to(SMALL_DOVER)
    assert (table.game.rules, moves(table)) == (SMALL_DOVER, WIN[0])


async def test_a_choice_that_cannot_matter_is_not_put(opened, table):
    async with opened(DOVER, 924) as player:
        await make(player, ["1-6", "2-6", "1-6", "1-6", "4-6", "3-6", "8-6", "7-6", "3-6"])
    assert table.game.move_count == 9


@pytest.mark.parametrize("kind", [Browser, FullScreen])
@pytest.mark.parametrize(("pile", "made"), [("6H KS 6C 2D", ""), ("KS 6H 6C 2D", "1.3-2")])
async def test_which_buried_card_is_asked_only_if_it_matters(kind, table, earlier, pile, made):
    earlier.begin(Record(sketch("dover", f"{pile}|9C 7S")))
    async with kind(table).opened(DOVER, None) as player:
        await player.name_piles("1", "2")
        assert (moves(table), "Several cards fit pile 2." in player.heard) == (made, not made)


@pytest.mark.parametrize("kind", [Browser, FullScreen])
async def test_a_card_that_is_sent_follows_the_hints_arrow(kind, table):
    begin(table, DIEPPE, 372)
    overruled = set()
    while len(overruled) < 2:  # a card with another obvious move, and one with none
        position, move = table.game.position, next(coaching.hint(table)).advice.move
        card = move.source, first_index(position, move)
        obvious = move if move.source == "d" else obvious_move(position, *card)
        if obvious == move or (obvious is None) in overruled:
            table.play(move)
            continue
        overruled.add(obvious is None)
        async with kind(table).opened(DIEPPE, None) as player:
            await player.do("hint")
            await player.send(*card)
        assert table.game.last_moves[0] == move


@pytest.mark.parametrize("kind", [Browser, FullScreen])
async def test_advice_after_a_rewind_or_in_a_shown_win_lasts_for_one_position(kind, table):
    async with kind(table).opened(SMALL_DOVER, 8) as player:
        await make(player, LOSS)
        await player.rewind()
        better, position = table.analysis.advised, table.game.position
        await player.send(better.source, first_index(position, better))
        assert (table.game.last_moves[0], table.analysis.advised) == (better, None)
        await player.show(1)
        if kind is Browser:
            await player.do("show_me")
        assert table.analysis.advised == table.analysis.win[table.game.position].move


async def test_a_dead_end_that_takes_a_long_search_is_told(opened, table, earlier, monkeypatch):
    monkeypatch.setattr("manche.store.game.is_dead_end", lambda position: None)
    earlier.begin(Record(SHUTTLE))
    async with opened(SHUTTLE.rules) as player:
        await player.move("1-2")
        assert "Only back-and-forth moves remain" in player.heard


async def test_a_shown_win_has_a_step_back_and_a_skip(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await player.show(2)
        await player.step_back()
        assert table.game.move_count == 1
        await player.skip()
        assert "so it is not your win" in player.heard
    assert results(table) == [(8, "shown", True)]


@pytest.mark.parametrize("past", [False, True])
async def test_a_mistake_is_shown_and_put_right_with_the_saves_left_alone(
    opened, table, earlier, home, past
):
    play_small_game(earlier, LOSS)
    if past:
        begin(earlier, SMALL_DOVER, 9)
    earlier.close()
    async with opened(SMALL_DOVER) as player:
        await player.review(past)
        saved = (home / "manche.sqlite").read_bytes()
        assert "1 mistake. Move 2 lost the game. Tip: " in player.heard
        await player.see_mistake()
        heard = " ".join(player.heard.split())
        assert "threw the win away. You " in heard and heard.count("Better: the ") == 1
        await player.learn()
        assert "Find a better move." in player.heard
        await player.attempt(LOSS[1])
        assert "That is the move that you made." in player.heard
        await player.attempt(WIN[1])
        assert "Yes, that is " in player.heard
        assert (home / "manche.sqlite").read_bytes() == saved


async def test_a_better_line_is_stepped_through_with_the_game_left_alone(opened, table, earlier):
    games = Path(__file__).parents[1] / "coach" / "games"
    open_record(earlier, record := read_record((games / "dover-106-sleepy.txt").read_bytes()))
    async with opened(DOVER) as player:
        await player.review()
        await player.see_mistake()
        *_, reviewed = reviewing.review(table)
        [listed] = reviewed.listed_mistakes
        position = listed.position
        for move in listed.mistake.line:
            await player.step_on()
            assert str(move_name(position, move))[1:] in player.heard
            position = position.play(move)
        assert "wins the game" in player.heard and table.game.record().moves == record.moves


async def test_a_proved_loss_is_told_once_the_player_gets_nowhere(opened, table):
    async with opened(DOVER, 3) as player:
        await make(
            player,
            ["4-5", "8.2-6", "5.1-7", "3-4", "6.2-3", "8.1-5", "1.2-3", "2.2-6", "1-6", "5.1-1"],
        )
        assert "no longer be won" not in player.heard
        for _ in range(3):
            position = table.game.position
            idle = next(move for move in position.legal_moves() if not is_progress(position, move))
            await player.move(str(idle))
            if "This game can no longer be won. " in player.heard:
                break
        assert table.game.doomed and "no longer be won" in player.heard


async def test_a_win_is_set_against_par(opened, table):
    number = book_deals(DOVER)[0]
    async with opened(DOVER, number) as player:
        await make(player, [str(step.move) for step in short_win(table.game.position)])
        assert f"Par is {par_of(DOVER, number).moves}, " in player.heard


async def test_a_missed_day_is_played_from_the_calendar(opened, table):
    table.players_date = date(2026, 12, 26)
    async with opened(DOVER, 3) as player:
        await player.play_yesterday()
    assert (table.game.deal, table.game.day, table.game.late) == (2768, date(2026, 12, 25), True)


async def test_a_game_that_was_given_up_is_continued_and_won(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await make(player, WIN[:2])
        await player.deal(SMALL_DOVER, 9)
        await player.answer(True)
        await player.take_up()
        assert "from just after move 2. A win will count as helped." in player.heard
        await make(player, WIN[2:])
    assert results(table) == [(8, "won", True)]


async def test_the_days_deal_resumes_when_it_is_half_played(opened, table, earlier):
    next(opening.new_game(earlier, DIEPPE, earlier.today))
    earlier.play("d")
    async with opened(DOVER, 3) as player:
        await player.deal(DIEPPE, "daily")
        assert (player.question, table.game.revision) == (None, earlier.game.revision)


async def test_a_past_game_is_played_again_and_the_statistics_are_reset(opened, table, earlier):
    play_small_game(earlier, WIN)
    async with opened(SMALL_DOVER, 9) as player:
        await player.play_again()
        assert table.game.position == deal(SMALL_DOVER, 8)
        for yes, left in ((False, 1), (True, 0)):
            await player.reset()
            assert player.question == (
                "Reset the statistics of Small Dover? "
                "This forgets 1 result, and the calendar. A backup is made first."
            )
            await player.answer(yes)
            assert len(results(table)) == left
        assert "are reset" in player.heard and "To undo that" in player.heard


async def test_the_standing_questions_are_asked_after_each_change(opened, table):
    async with opened(SMALL_DOVER, 8) as player:
        await player.switch_on("meter")
        assert "100%" in player.heard and table.game.helped
        await player.switch_on("always_outlook")
        await make(player, LOSS[:2])
        assert "0%" in player.heard and "100%" not in player.heard and "no" in player.heard.lower()
        await player.do("undo")
        assert "100%" in player.heard and "yes" in player.heard.lower()


@pytest.mark.parametrize(("line", "offers"), [(LOSS, {"review", "undo"}), (WIN, {"new", "review"})])
async def test_what_follows_the_end_of_a_game(opened, line, offers):
    async with opened(SMALL_DOVER, 8) as player:
        await make(player, line)
        assert set(player.offered) == offers


async def test_puzzles_come_in_order_and_then_end(opened, table, earlier):
    lost = Path(__file__).parents[1] / "fixtures" / "lost" / "dieppe-88-lost.txt"
    open_record(earlier, read_record(lost.read_bytes()))
    async with opened(DIEPPE) as player:
        await player.review()
        await player.learn()
        *_, reviewed = reviewing.review(table)
        assert len(reviewed.listed_mistakes) > 1
        for listed in reviewed.listed_mistakes:
            assert wording.words(Puzzle.of(listed)).rpartition(",")[2] in " ".join(
                player.heard.split()
            )
            await player.give_up_puzzle()
        assert "Find a better move" not in player.heard


@pytest.mark.parametrize("kind", [Browser, FullScreen])  # line mode prints a shown win at once
async def test_show_me_keeps_one_pace(kind, table):
    async with kind(table).opened(SMALL_DOVER, 8) as player:
        assert await player.pace() == 2.4


@pytest.mark.parametrize("kind", [Browser, FullScreen])  # in line mode a deal is typed
async def test_the_same_deals_are_offered(kind, table, earlier):
    play_small_game(earlier, WIN[:1])
    graded = ["new", "easy", "medium", "hard", "daily", "any"]
    offers = {DOVER: graded, SMALL_DOVER: ["continue", "new", "daily", "any"]}
    for rules, deals in (offers | {GAMES["dover-strict"]: ["new", "daily"]}).items():
        async with kind(table).opened(DIEPPE, 1) as player:
            assert await player.deals(rules) == deals


async def test_a_pause_stops_the_clock_at_another_table_until_a_move(opened, earlier):
    async with opened(SMALL_DOVER, 8) as player:
        await player.move(WIN[0])
        next(opening.open_game(earlier, SMALL_DOVER))
        assert earlier.game.clock.running
        await player.pause()
        windows.report(earlier, "other", earlier.game, "playing")
        assert not earlier.game.clock.running
        earlier.play(WIN[1])
        assert earlier.game.clock.running


async def test_games_that_share_a_name_are_told_apart(opened, earlier):
    for piles in (4, 5):
        begin(earlier, replace(SMALL_DOVER, name="dover", piles=piles), 8)
    async with opened(DIEPPE, 1) as player:
        names = await player.games()
        assert len(set(names)) == len(names) == len(GAMES) + 2


@pytest.mark.parametrize("kind", [Browser, FullScreen, LineMode])
async def test_a_table_is_only_ever_touched_from_one_thread(kind, home):
    """The test's own thread sets it up, and only line mode runs on another."""
    touched_by = set()

    class Watched(Table):
        def __getattribute__(self, name):
            touched_by.add(threading.current_thread())
            return super().__getattribute__(name)

    async with kind(table := Watched(Store(home), Late())).opened(DIEPPE, 1) as player:
        touched_by.clear()
        await player.do("hint")
        deadline = time.monotonic() + PATIENCE
        while not table.analysis.advised:
            assert time.monotonic() < deadline
            await asyncio.sleep(0.01)
        await player.move("d")
    assert len(touched_by - {threading.current_thread()}) == (kind is LineMode)
