"""What was passed over in a file is told at every table."""

from unittest.mock import patch

import pytest

from manche import GAMES, deal
from manche.play.opening import cautioned, open_game, warning
from manche.play.steps import GiveUp
from manche.terminal.app import MancheApp
from support.boards import TYPED
from support.command import manche
from support.games import finished
from support.tables import Browser

pytestmark = pytest.mark.anyio
DOVER = GAMES["dover"]
SEARCHED = 19  # lost, as only a search shows


@pytest.fixture
def rules(tmp_path):
    (path := tmp_path / "mine.toml").write_text("piles = 6\n; decks = 1\n", encoding="utf-8")
    return path


async def test_the_browser_opens_a_board_as_the_game_on_the_table(open_table):
    table = open_table()
    async with Browser(table).opened(DOVER, 1) as player:
        await player.open_record("#1 2-3\n" + TYPED["commas"](deal(DOVER, 41)))
        assert table.game.position == deal(DOVER, 41)
        assert "Line 1 was passed over" in player.heard


def test_a_caution_waits_for_the_question(open_table):
    table = open_table()
    open_game(table, DOVER, 41)
    table.play(table.game.position.legal_moves()[0])
    step = cautioned(table, open_game(table, DOVER, 3), ["Mind this."])
    assert isinstance(step, GiveUp) and step.agree().caution.startswith("Mind this.")


def test_a_lost_deal_is_still_told_of_and_keeps_the_caution(open_table):
    table = open_table()
    assert cautioned(table, open_game(table, DOVER, SEARCHED), ["Mind this."]).unchecked
    assert finished(warning(table)).caution.startswith("Mind this. This deal cannot be won.")


def test_line_mode_warns(home, rules):
    assert "Line 2 was passed over" in manche("play", rules, "--deal", 1).err


async def test_the_full_screen_warns_on_the_screen(home, rules, open_table):
    with (
        patch("manche.cli.tables.is_terminal", return_value=True),
        patch.dict("os.environ", TERM="xterm"),
        patch("manche.terminal.app.MancheApp") as built,
    ):
        manche("play", rules, "--deal", 1)
    (table := open_table()).resume((first := built.call_args.args[1]).game.rules)
    async with (app := MancheApp(table, first, unicode=True)).run_test() as pilot:
        await pilot.pause()
        assert "Line 2 was passed over" in app.screen.view.message
