"""What is said unasked, and the marks of progress, at every table."""

from dataclasses import replace

import pytest

from manche import GAMES, Position, book, deal, solve
from manche.coach.book import grade_of
from manche.coach.dealer import daily_deal
from manche.engine.deadend import is_progress
from manche.engine.legality import pile_in_order
from manche.engine.moves import DRAW
from manche.play import backups, coaching, games, opening, playing
from manche.play.steps import DrewPast
from manche.play.table import Table
from manche.store.backup import read_backup
from manche.store.store import Store
from manche.terminal.line.describing import describe_table
from manche.web.view import board_view
from support.games import LOSS, SMALL_DOVER, TINY, WIN, begin, finished, play, play_small_game
from support.tables import AtOnce, Browser, FullScreen, LineMode, replies

pytestmark = pytest.mark.anyio

DIEPPE, DOVER = GAMES["dieppe"], GAMES["dover"]


@pytest.fixture
def table(home):
    with Table(Store(home), AtOnce()) as opened:
        yield opened


@pytest.fixture(params=[Browser, FullScreen, LineMode])
def opened(request, table):
    return lambda rules, number=None: request.param(table).opened(rules, number)


def words_while_drawing(table, rules, number, advised=None):
    """Each word that is said, with the position before that draw."""
    begin(table, rules, number)
    said = []
    while (before := table.game.position).stock:
        table.analysis.advised = advised
        said += [(before, s) for s in playing.move(table, "d") if isinstance(s, DrewPast)]
    return said


@pytest.mark.parametrize("game", ["dieppe", "dover-classic"])
def test_the_word_comes_once_early_and_true_and_is_no_help(table, game):
    for number in book(game, "easy")[:2]:
        table.change_settings({"told": []})
        [(before, word)] = words_while_drawing(table, GAMES[game], number)
        playable = [before.cards_moved(m)[0] for m in before.legal_moves() if m.source[0] == "w"]
        assert word.card in playable
        assert len(before.stock) > 50
        assert not table.game.helped


def test_the_word_is_not_said_again_where_a_backup_is_restored(table, open_table, tmp_path):
    assert words_while_drawing(table, DIEPPE, 1)
    other = open_table(tmp_path / "other")
    backups.restore(other, read_backup(backups.back_up(table)[0].encode()))
    assert not words_while_drawing(other, DIEPPE, 1)


def test_the_word_is_not_for_one_who_follows_hints_or_has_won_with_a_stock(table):
    assert not words_while_drawing(table, DIEPPE, 1, advised=DRAW)
    begin(table, TINY, 1)
    while table.game.state == "playing":
        table.play(solve(table.game.position, nodes=10**5).moves[0])
    assert not words_while_drawing(table, DIEPPE, 1)


async def test_each_table_says_the_word(opened):
    async with opened(DIEPPE, 1) as player:
        heard = ""
        for _ in range(12):
            await player.move("d")
            heard += player.heard
        assert "There is no second pass through the stock." in heard


@pytest.mark.parametrize("moves", [WIN, LOSS])
async def test_a_player_whose_game_has_ended_is_offered_todays_deal(table, opened, moves):
    play_small_game(table, moves)
    async with opened(SMALL_DOVER) as player:
        assert "daily" in player.offered
        assert ("is lost" in player.heard) == (moves is LOSS)


@pytest.mark.parametrize("played_on", [False, True])
async def test_so_is_one_whose_game_was_declared_lost(table, opened, played_on):
    begin(table, DOVER, 3)
    play(
        table, ["4-5", "8.2-6", "5.1-7", "3-4", "6.2-3", "8.1-5", "1.2-3", "2.2-6", "1-6", "5.1-1"]
    )
    assert offer_on_return(table, DOVER) is None  # it is lost, but nobody has said so
    while not finished(coaching.ending(table)):
        now = table.game.position
        table.play(next(move for move in now.legal_moves() if not is_progress(now, move)))
    if played_on:
        now = table.game.position
        table.play(next(move for move in now.legal_moves() if is_progress(now, move)))
        table.game.lost_at = None  # as after a new start
    async with opened(DOVER) as player:
        assert "daily" in player.offered and "can no longer be won" in player.heard


def offer_on_return(table, rules, **how):
    steps = replies(table, "open_game", {"game": rules.name, **how})
    return next((step["said"] for step in steps if step.get("kind") == "DailyOffered"), None)


def test_todays_deal_is_offered_only_between_games_and_until_it_is_won(table):
    def win(which):
        finished(opening.new_game(table, DOVER, which))
        play(table, solve(table.game.position, nodes=10**7).moves)

    assert [offer_on_return(table, DOVER) for _ in range(2)] == [None, None]
    win(3)
    offer = f"Today's deal ({grade_of(DOVER, daily_deal(DOVER, table.today))}) is waiting."
    assert offer_on_return(table, DOVER, reloaded=True) == offer
    assert [offer_on_return(table, DOVER) for _ in range(2)] == [offer, offer]
    table.play(table.game.position.legal_moves()[0])
    assert offer_on_return(table, DOVER) is None
    win(table.today)
    assert offer_on_return(table, DOVER) is None


@pytest.mark.parametrize(
    ("goal", "marked"), [("runs", ["1", "2", "3"]), ("king-to-ace", ["1"]), ("foundations", [])]
)
def test_a_pile_is_in_order_as_its_goal_has_it(goal, marked):
    rules = replace(TINY if goal == "foundations" else SMALL_DOVER, piles=5, ranks=4, goal=goal)
    piles = [["4C", "3D", "2C", "AH"], ["4D", "3C"], ["2H"], ["3H", "4H", "3S"], []]
    position = Position.from_dict(replace(SMALL_DOVER, piles=5), {"tableau": piles})
    found = [str(n) for n, pile in enumerate(position.tableau, 1) if pile_in_order(rules, pile)]
    assert found == marked


def test_a_screen_reader_hears_which_piles_are_in_order():
    position = deal(SMALL_DOVER, 8).play(WIN[0])
    spot = board_view(position)["spots"][0]
    assert (spot["ordered"], spot["labels"]["spot"]) == (True, "Pile 1, 1 card, in order")
    assert spot["labels"]["top"].endswith(", top of pile 1")
    assert describe_table(position)[0].startswith("Pile 1, 1 card in order: ")


async def test_each_table_says_when_a_pile_comes_into_order(opened):
    async with opened(SMALL_DOVER, 8) as player:
        await player.move(WIN[0])
        assert "Pile 1 is now in order." in player.heard


def test_each_game_that_can_be_won_says_how_long_it_takes(table):
    offered = games.games_on_offer(table)
    assert all(bool(games.duration(each.rules)) != bool(each.warning) for each in offered)
    assert games.about(DIEPPE).endswith("about a quarter of an hour.")
    assert games.about(DOVER).endswith("a few minutes.")
