"""Moving cards at the full-screen table, through Textual's pilot."""

import pytest
from textual import events
from textual.geometry import Offset

from manche import GAMES, desktop
from manche.terminal.app.board import BoardView
from support.games import begin
from support.web_server import Server

pytestmark = pytest.mark.anyio


@pytest.fixture
def dieppe(table):
    begin(table, GAMES["dieppe"], 1)
    return "dieppe"


@pytest.mark.parametrize("game", ["dieppe", "dover"])
async def test_a_whole_game_is_won_by_keys(game, sit, table, winning_line, monkeypatch):
    # The pilot naps after each key, which adds up. `make` waits for the move itself.
    monkeypatch.setattr("textual._wait.SLEEP_GRANULARITY", 0.001)
    number, moves = winning_line(game)
    table.change_settings({"auto_play": False})
    async with sit(game, number, animate=game == "dover") as player:
        for move in moves:
            await player.make(move)
        await player.sees(f"The game is won. {len(moves)} moves")
    assert table.game.record().moves == moves
    assert [(result.outcome, result.helped) for result in table.results()] == [("won", False)]


async def test_the_selection_its_targets_and_the_last_move_are_marked(sit, dieppe):
    async with sit(dieppe) as player:
        await player.press("2")
        assert "J♠ «" in player.text and "Q♣ +" in player.text
        assert player.text.count("+") == 1
        await player.press("3")
        assert "J♠ •" in player.text and "«" not in player.text and "+" not in player.text


async def test_a_refused_move_says_why_and_empties_the_hand(sit, dieppe):
    async with sit(dieppe) as player:
        for keys, reason in [
            ("1 2", "Only a 10 goes on the Jack of spades."),
            ("1 f", "A foundation starts with an Ace"),
            ("1 w", "Nothing moves onto a waste."),
            ("w", "The waste is empty."),
            ("9", "There is no pile 9"),
            ("u", "There is nothing to undo."),
        ]:
            await player.press(keys)
            assert reason in player.text and "«" not in player.text
        await player.press("1 escape 1 1 2 3")
        assert player.moves == ["2-3"]


async def test_the_player_chooses_how_much_of_a_run_goes_into_a_space(sit, laid_out):
    async with sit(laid_out("dieppe", "2C 9H 8C 7D", "")) as player:
        await player.press("1")
        assert "Up and Down choose how many" in player.text
        await player.press("down 2")
        assert player.moves == ["1-2x2"]
        await player.press("u 1 2")
        assert player.moves == ["1-2x3"]


async def test_the_player_chooses_which_buried_card_moves(sit, laid_out):
    async with sit(laid_out("dover", "6H 9C 6C KD", "2D 3D 7S")) as player:
        await player.press("1 2")
        assert "Several cards fit pile 2" in player.text and player.moves == []
        await player.press("up enter")
        assert player.moves == ["1.1-2"]
        await player.press("u 1 up up 2")
        assert player.moves == ["1.3-2"]


async def test_each_of_three_wastes_has_its_key(sit, table):
    begin(table, GAMES["dover-classic"], 12345)
    async with sit("dover-classic") as player:
        await player.press("x 2 y 3 w 6")
        assert player.moves == ["w2-2", "4-f", "w3-3", "w1-6"]


async def test_the_cursor_keys_alone_play(sit, dieppe):
    async with sit(dieppe) as player:
        await player.press("right right")
        assert "► J♠" in player.text
        await player.press("enter right space")
        await player.press("left left left up up enter")
        assert player.moves == ["2-3", "d", "w-f"]


async def test_the_mouse_clicks_drags_and_double_clicks(sit, dieppe):
    async with sit(dieppe) as player:
        await player.click("J♠")
        await player.click("Q♣")
        source, target = player.find("Q♣"), player.find("K♦")
        await player.pilot.mouse_down(offset=source)
        await player.pilot.mouse_up(offset=(target[0], target[1] + 8))
        await player.pilot.pause()
        await player.click("10♦", times=2)
        await player.click("~", times=2)
        assert player.moves == ["2-3", "3-5x2", "3-f", "7-3", "d", "w-f", "d"]
        await player.click("undo")
        assert player.moves[-1] == "w-f"


async def test_a_held_card_is_put_back_by_a_click_and_can_still_be_dragged(sit, dieppe):
    async with sit(dieppe) as player:
        for held in (True, False, True):
            await player.click("J♠")
            assert ("«" in player.text) == held
        await player.pilot.mouse_down(offset=player.find("J♠"))
        await player.pilot.mouse_up(offset=player.find("Q♣"))
        await player.until(lambda: player.moves == ["2-3"])


async def test_a_drag_that_ends_nowhere_moves_nothing(sit, dieppe):
    async with sit(dieppe) as player:
        for end in ((0, 6), player.find("~")):
            await player.pilot.mouse_down(offset=player.find("J♠"))
            await player.sees("«")
            await player.pilot.mouse_up(offset=end)
            await player.until(lambda: "«" not in player.text)
        assert player.moves == []


async def test_input_does_not_wait_for_an_animation(sit, dieppe):
    async with sit(dieppe, animate=True) as player:
        await player.press("d d d u r")
        assert player.moves == ["d", "w-f", "d", "d"]
        assert "2♥" in player.lines[2][:14]


async def test_a_change_at_another_table_shows_by_itself(sit, dieppe, home):
    async with sit(dieppe) as player:
        with desktop.open_table(home) as other:
            other.resume(GAMES[dieppe])
            other.play("2-3")
        await player.sees("changed at another table")
        assert "J♠ •" in player.text


async def test_a_game_begun_here_is_finished_through_the_web_routes(sit, table, home, winning_line):
    number, moves = winning_line("dover")
    async with sit("dover", number) as player:
        for move in moves[:5]:
            await player.make(move)
        await player.press("q")
    with Server(home) as server, server.client() as client:
        view = client.post("/api/open_game", json={}).json()["view"]
        for move in moves[5:]:
            fields = {"game": "dover", "revision": view["revision"], "move": str(move)}
            view = client.post("/api/move", json=fields).json()["view"]
    assert view["state"] == "won"
    assert [(r.outcome, r.moves) for r in table.results()] == [("won", len(moves))]


async def test_a_cursor_that_is_not_shown_draws_no_card(sit):
    async with sit("dieppe", 1) as player:
        await player.press("d enter")
        assert player.moves.count("d") == 1
        await player.press("enter")
        assert player.moves.count("d") == 2


async def test_a_double_right_click_plays_one_card(sit):
    async with sit("dieppe", 1) as player:
        await player.press("d d d d d")
        board = player.pilot.app.screen.query_one(BoardView)
        x, y = Offset(*player.find("9♥")) - board.region.offset
        tried_the_next = []
        for seconds in (0, 0.45, 1):
            press = events.MouseDown(board, x, y, 0, 0, 3, False, False, False)
            press.time = seconds
            board.on_mouse_down(press)
            await player.pilot.pause()
            tried_the_next.append("The 2 of hearts has nowhere to go" in player.text)
        assert player.moves[-1] == "w-7"
        assert tried_the_next == [False, False, True]


async def test_right_clicks_other_alphabets_and_the_settings_of_the_table(sit, table):
    async with sit("dieppe", 7) as player:
        for move in ("3-8", "3-1"):
            await player.click("J♥", button=3)
            assert player.moves == [move]
        assert not table.game.helped
        await player.press("в δ ג ㅇ Г ٣ ٥")
        assert player.moves.count("d") == 3 and "goes on the 9 of clubs" in player.text
        assert ":" in player.lines[0] and player.find("~") < player.find("J♥")
        await player.press("o 6 7 escape")
        assert ":" not in player.lines[0] and player.find("~") > player.find("J♥")
