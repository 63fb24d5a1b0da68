"""Choosing games, the coach, statistics, settings, links and records."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

import manche
from manche.coach.book import book_deals
from manche.coach.dealer import choose_at_once
from support.web_games import record_text, winnable_deal

DIEPPE, DOVER = manche.GAMES["dieppe"], manche.GAMES["dover"]


def deal_shown(player):
    return int(re.search(r"Deal (\d+)", player.page.locator("#game").inner_text())[1])


def test_a_first_visit_deals_a_winnable_game_and_offers_the_rules_once(player):
    player.page.goto(player.url)
    expect(player.voice).to_contain_text("New to Dieppe?")
    assert deal_shown(player) in book_deals(DIEPPE)
    player.press("How to play", player.voice)
    expect(player.dialog.get_by_role("figure")).to_have_count(2)
    expect(player.dialog).to_contain_text("There is no redeal")

    player.page.reload()
    player.hear("watch")
    expect(player.voice).to_be_empty()
    player.visit("dover", 3)
    expect(player.voice).to_contain_text("New to Dover?")


def test_new_games_by_grade_day_and_number(player):
    player.visit("dieppe", 7).press("New game")
    player.dialog.get_by_role("radiogroup", name="Game").get_by_label("Dover").check()
    player.press("Hard")
    expect(player.page.locator("#game")).to_contain_text(re.compile("Dover.*Hard"))
    assert deal_shown(player) in book_deals(DOVER, "hard")

    player.press("New game")
    player.dialog.get_by_role("button", name="Deal of the day").click()
    daily = choose_at_once(DOVER, date.today()).number
    expect(player.page.locator("#game")).to_contain_text(f"Deal {daily} ")

    player.press("New game")
    player.dialog.get_by_label("Deal number").fill("twelve")
    player.press("Open")
    expect(player.dialog.get_by_role("alert")).to_contain_text("is not a deal number")
    player.dialog.get_by_label("Deal number").fill("#99,999,999,999,999,999,999")
    player.press("Open")
    expect(player.page.locator("#game")).to_contain_text(f"Deal {10**20 - 1}")
    player.expect_position(manche.deal("dover", 10**20 - 1))


def test_dover_strict_is_out_of_the_way_and_warns(player):
    player.visit("dover", 3).press("New game")
    player.dialog.get_by_text("Variants").click()
    expect(player.dialog.get_by_text("Top cards only")).to_be_visible()
    expect(player.dialog.get_by_text("Dover Strict")).to_be_hidden()
    player.dialog.get_by_text("For the record").click()
    player.dialog.get_by_text("Dover Strict").click()
    expect(player.dialog).to_contain_text("No deal can be won")
    player.check_accessibility()
    player.close_dialog()
    player.visit("dover-strict", 1)
    expect(player.page.locator("#banners")).to_contain_text("No deal can be won")


def test_a_link_or_a_restart_asks_before_giving_up_a_game(player):
    player.visit("dieppe", 7).page.keyboard.press("d")
    player.expect_moves(1)
    player.page.goto(f"{player.url}?game=dieppe&deal=8")
    expect(player.dialog).to_contain_text("will count as a loss")
    player.check_accessibility()
    player.press("Keep playing")
    player.page.reload()
    player.expect_moves(1)
    player.press("Restart")
    player.press("Restart", player.dialog)
    player.expect_moves(0)
    assert deal_shown(player) == 7

    player.page.goto(f"{player.url}?game=dovre&deal=8")
    expect(player.page.locator("#banners")).to_contain_text('Did you mean "dover"?')
    player.expect_moves(0)


def test_a_hint_is_drawn_with_its_reason(player):
    number, _ = winnable_deal("dover")
    player.visit("dover", number).press("Hint")
    arrow = player.page.locator(".arrow")
    expect(arrow).to_be_attached()
    expect(player.voice).to_contain_text(re.compile(r"Hint: .* to the .*\. \w+"))
    player.drag(
        next(
            move
            for move in manche.deal("dover", number).legal_moves()
            if str(move) == arrow.get_attribute("data-move")
        )
    )
    player.expect_moves(1)
    expect(arrow).to_have_count(0)


def test_show_me_pauses_steps_and_is_not_the_players_win(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number).open_record(record_text("dover", number, line[:-4]))
    player.page.clock.install()
    player.page.clock.pause_at(4_000_000_000)
    player.press("Can I still win?")
    expect(player.voice).to_contain_text("Yes: this game can still be won")
    player.press("Show me")
    player.press("Pause", player.panel)
    expect(player.panel).to_contain_text("to go")
    player.page.clock.run_for(3000)
    player.press("Step")
    player.expect_moves(len(line) - 3)
    player.page.clock.resume()
    player.check_accessibility()
    player.press("Play")
    player.expect_win("That is how it is won")
    player.open_page("Statistics")
    expect(player.dialog.locator(".tiles").first).to_contain_text("Played1Won0")


def test_statistics_chart_and_the_replay_of_a_past_game(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number).open_record(record_text("dover", number, line[:-1]))
    player.play(line[-1:], player.drag, made=len(line) - 1)
    player.expect_win()
    player.visit("dieppe", 7).open_page("Statistics")
    player.dialog.get_by_label("Game", exact=True).select_option("Dover")
    expect(player.dialog.get_by_role("img").last).to_have_accessible_name(
        "Moves in the last game, with 1 won"
    )
    player.check_accessibility()
    player.press("Replay")
    expect(player.panel).to_contain_text("Replay: Dover")
    player.panel.get_by_role("slider").fill("2")
    expect(player.panel).to_contain_text("Move 2 of")
    player.expect_position(manche.deal("dover", number).play(line[0]).play(line[1]))
    player.check_accessibility()
    player.press("Close")
    player.expect_position(manche.deal("dieppe", 7))


def test_settings_take_effect_and_outlive_the_tab(seat):
    player = seat().visit("dieppe", 7)
    player.open_page("Settings")
    for label in ("Dark", "Four-colour deck", "Always show if I can still win"):
        player.dialog.get_by_label(label).check()
    expect(player.page.locator("[data-tool=outlook]")).to_have_text("Winnable")

    player.page.close()
    page = seat(beside=player).visit("dieppe", 7).page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    colours = page.locator(".card svg").evaluate_all(
        "(all) => all.map((c) => getComputedStyle(c).color)"
    )
    assert len(set(colours)) == 4
    expect(page.locator("[data-tool=outlook]")).to_have_attribute("title", re.compile("the stock"))


def test_records_are_copied_downloaded_pasted_and_opened(seat, tmp_path):
    player = seat(permissions=["clipboard-read", "clipboard-write"]).visit("dieppe", 7)
    player.page.keyboard.type("31")
    player.expect_moves(1)
    player.open_page("Share or open")
    record = record_text("dieppe", 7, ["3-1"])
    for label, text in (("Copy link", f"{player.url}?game=dieppe&deal=7"), ("Copy record", record)):
        copy = player.dialog.get_by_role("button", name=label).element_handle()
        copy.click()
        while player.page.evaluate("navigator.clipboard.readText()") != text:
            assert copy.inner_text() != "Selected"
    with player.page.expect_download() as download:
        player.press("Download")
    assert download.value.path().read_text(encoding="utf-8") == record

    player.dialog.get_by_label("Record to open").fill("game: dieppe\ndeal: 8\nmoves: d 1-1")
    player.press("Open")
    expect(player.dialog.get_by_role("alert")).to_contain_text(re.compile("line 3", re.IGNORECASE))
    player.expect_moves(1)

    file = tmp_path / "from-windows.txt"
    file.write_bytes("Game: Dover Classic\r\nDeal: #12,345\r\nMoves: D\r\n".encode("utf-16"))
    player.dialog.locator("input[type=file]").set_input_files(file)
    player.expect_position(manche.deal("dover-classic", 12345))


def test_a_pasted_board_of_another_game_is_offered_as_that(player):
    board = manche.deal("dover", 41)
    player.visit("dieppe", 7).open_page("Share or open")
    rows = "\n".join(" ".join(map(str, row)) for row in zip(*board.tableau, strict=True))
    player.dialog.get_by_placeholder("a board").fill(rows)
    player.press("Open")
    expect(player.dialog.get_by_role("alert")).to_contain_text(
        "do not fit Dieppe, but they fit Dover"
    )
    player.press("Open as Dover")
    expect(player.page.locator("#game")).to_contain_text("Dover")
    player.expect_position(board)


def test_the_name_of_house_rules_is_shown_as_text(player):
    name = "<img src=x><b>Bold"
    player.visit("dover", 3).open_record(f"game: {name}\nrules: decks=1 piles=5\ndeal: 2")
    player.page.reload()
    expect(player.page.locator("#game")).to_contain_text("<img Src=x><b>Bold")
    for page in ("How to play", "Statistics"):
        player.open_page(page)
        expect(player.dialog).to_contain_text("<b>Bold")
        expect(player.page.locator("b, img[src=x]")).to_have_count(0)
        player.close_dialog()


@pytest.mark.host("server")
@pytest.mark.parametrize(("size", "scheme"), [((1366, 768), "light"), ((360, 640), "dark")])
def test_no_screen_has_an_accessibility_violation(seat, size, scheme):
    player = seat(size, color_scheme=scheme).visit("dieppe", 7)
    expect(player.voice).to_contain_text("New to")
    player.page.keyboard.type("dd3")
    expect(player.page.locator(".held")).to_be_attached()
    player.check_accessibility()
    for page in ("How to play", "Statistics", "Share or open", "Settings"):
        player.open_page(page)
        player.check_accessibility()
        player.close_dialog()
    player.press("Pause")
    player.check_accessibility()
