"""Statistics and past games: what is on the screen is the game that it names."""

import pytest
from playwright.sync_api import expect

import manche
from manche.store.store import Store
from support.games import LOSS, SMALL_DOVER, small_record
from support.history import lose, many_wins
from support.web_games import record_text, thrown_away, winnable_deal, winning_line


@pytest.mark.host("server")
def test_past_games_through_double_clicks_and_cuts(player, home):
    number, line = winnable_deal("dover")
    won = manche.Record(manche.deal("dover", number), number, line)
    Store(home).restore(many_wins(won, 110))
    lost, moves = thrown_away("dover")
    player.visit("dover", 3).open_record(record_text("dover", lost, moves))
    player.open_page("Statistics")
    player.hold("results")
    player.dialog.get_by_text("Older games").dblclick()
    player.release(2)
    player.release()
    expect(player.dialog.get_by_role("listitem").filter(has_text="moves")).to_have_count(100)
    player.press("Older games")
    rows = player.dialog.locator(".past small")
    expect(rows).to_have_count(110)
    assert len(set(rows.all_inner_texts())) == 110

    player.page.route("**/api/results*", lambda route: route.abort())
    player.dialog.get_by_label("Game", exact=True).select_option("Dieppe")
    expect(player.dialog.get_by_role("alert")).not_to_be_empty()
    expect(player.dialog.locator(".tiles")).to_have_count(0)
    player.page.unroute("**/api/results*")
    player.dialog.get_by_label("Game", exact=True).select_option("Dover")

    player.page.route("**/api/frame*at=2*", lambda route: route.abort(), times=1)
    player.dialog.get_by_role("button", name="Replay").last.click()
    expect(player.page.locator("#game")).to_contain_text(f"Deal {number} · Past game")
    expect(player.panel).to_contain_text("Move 3 of")
    player.open_page("Share or open")
    expect(player.dialog.get_by_label("Record of this game")).to_have_value(
        manche.write_record(won)
    )
    player.close_dialog()
    player.press("Close", player.panel)
    expect(player.panel.get_by_role("heading")).to_contain_text("Lost: ")
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()


def test_a_hint_closes_the_panel_that_describes_another_table(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number).play(line[:2], player.drag)
    player.page.keyboard.press("v")
    player.panel.get_by_role("slider").fill("0")
    player.expect_position(manche.deal("dover", number))
    player.page.keyboard.press("h")
    expect(player.voice).to_contain_text("Hint: ")
    expect(player.panel).to_be_hidden()
    player.expect_position(manche.deal("dover", number).play(line[0]).play(line[1]))


@pytest.mark.host("server")
def test_a_daily_goes_on_from_its_last_move_and_a_reset_says_how_to_undo_it(player):
    player.page.goto(f"{player.url}?game=dover&deal=2026-12-25")
    player.expect_position(start := manche.deal("dover", 2768))
    player.play(winning_line(start)[:1], player.drag)
    player.open_record(record_text("dover", 3))
    player.open_page("Statistics")
    expect(player.dialog.locator(".past")).to_contain_text("25 December 2026")
    player.press("More", player.dialog)
    player.press("Play on from…")
    player.press("Play on from move 1")
    player.press("Give up")
    expect(player.voice).to_contain_text("A win will count as helped")

    player.open_page("Statistics")
    player.press("Reset these statistics")
    with player.page.expect_download():
        player.press("Reset")
    expect(player.voice).to_contain_text("are reset")
    player.hear("watch", after=player.heard())
    expect(player.voice).to_contain_text("To undo that, choose Restore")
    expect(player.page.locator("#announcer")).not_to_contain_text("Resuming")
    player.press("Undo")
    player.expect_moves(0)
    expect(player.voice).not_to_contain_text("reset")


def test_a_habit_of_another_game_is_practised_by_keyboard(player, open_table, tmp_path):
    lose(table := open_table(tmp_path / "other"), [small_record(LOSS)] * 5)
    (backup := tmp_path / "backup.json").write_text(table.store.backup()[0])
    player.visit("dieppe", 3).open_page("Settings")
    with player.page.expect_file_chooser() as chooser:
        player.dialog.get_by_role("button", name="Restore").click()
    chooser.value.set_files(backup)
    player.hear("restore")
    player.visit("dieppe", 3).open_page("Statistics")
    player.dialog.get_by_label("Game", exact=True).select_option(SMALL_DOVER.title)
    expect(player.dialog).to_contain_text("In 5 of your last 5 games")
    player.check_accessibility()
    player.dialog.get_by_role("button", name="Practise").press("Enter")
    expect(player.panel).to_contain_text("Practice 1 of 5")
    expect(player.page.locator("#game")).to_contain_text("Deal 8 · Past game")
    better = manche.review(small_record(LOSS)).mistakes[0].better
    player.settle()
    player.drag(better)
    expect(player.panel).to_contain_text("Yes, that is the coach's move.")
    for number in range(2, 6):
        player.page.keyboard.press("Enter")
        expect(player.panel).to_contain_text(f"Practice {number} of 5")
        player.page.keyboard.type("hc")  # which would ask about the game behind it
        player.panel.get_by_role("button", name="Show the answer").press("Enter")
    player.page.keyboard.press("Enter")
    expect(player.dialog.get_by_text("You solved 1 of 5 puzzles")).to_be_focused()
    expect(player.dialog).to_contain_text("The 4 that you missed")
    assert player.sent("hint") == player.sent("outlook") == []
    player.close_dialog()
    player.expect_position(manche.deal("dieppe", 3))
