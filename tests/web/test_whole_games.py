"""Games played to their end in Chromium, by each kind of input."""

import pytest
from playwright.sync_api import expect

import manche
from support.web_games import keys_for, thrown_away, winnable_deal, winning_line


def test_dover_is_won_by_dragging_while_the_cards_are_still_gliding(seat):
    number, line = winnable_deal("dover")
    assert any(move.place for move in line)
    player = seat(reduced_motion="no-preference").visit("dover", number)
    player.play(line, player.drag)
    player.expect_win()
    expect(player.page.locator(".plaque")).not_to_contain_text("with help")
    player.check_accessibility()

    player.press("Next deal")
    player.expect_moves(0)
    expect(player.page.locator(".plaque")).to_have_count(0)


def test_dover_is_won_by_keyboard_alone_without_waiting(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number)
    for keys in keys_for(manche.deal("dover", number), line):
        for key in keys:
            player.page.keyboard.press(key)
    player.expect_win()
    expect(player.page.get_by_role("button", name="Next deal")).to_be_focused()


def test_dover_is_won_by_touch_on_a_phone(seat):
    number, line = winnable_deal("dover")
    player = seat((360, 640), has_touch=True, is_mobile=True).visit("dover", number)
    half = len(line) // 2
    player.play(line[:half], player.tap)
    player.play(line[half:], player.swipe, made=half)
    player.expect_win()


def test_dover_is_won_by_the_names_that_a_screen_reader_hears(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number)
    position = manche.deal("dover", number)
    heard = player.page.get_by_role("log")
    for move in line:
        card, onto = position.cards_moved(move)[0], position.cards_at(move.target)[-1]
        source = player.page.get_by_role("group", name=f"Pile {move.source},")
        source.get_by_role("button", name=card.name).press("Enter")
        expect(heard.locator("p").last).to_contain_text(f"Holding the {card.name}. Can go to")
        target = player.page.get_by_role("button", name=f"{onto.name}, top of pile {move.target}")
        target.press("Enter")
        expect(heard).to_contain_text(f"{card.name} from pile {move.source} to the {onto.name}")
        position = position.play(move)
    expect(heard).to_contain_text("You won")


@pytest.mark.host("server")  # the site has its own whole game of Dieppe, offline
def test_dieppe_is_won_with_run_moves_and_automatic_play(player):
    number, line = winnable_deal("dieppe")
    made = player.visit("dieppe", number).win(manche.deal("dieppe", number), line, player.drag)
    assert any(move.count > 1 for move in made)


def test_lose_review_rewind_and_win(player):
    number, moves = thrown_away("dover")
    player.visit("dover", number)
    player.play(moves, player.drag)
    expect(player.panel).to_contain_text("lost the game")
    expect(player.panel.locator(".track [data-verdict=winnable]")).to_be_visible()
    expect(player.panel.locator(".track [data-verdict=unwinnable]")).to_be_visible()
    player.check_accessibility()

    rewind = player.panel.get_by_role("button", name="the hints win from there")
    kept = int("".join(filter(str.isdigit, rewind.inner_text())) or 0)
    position = manche.deal("dover", number)
    for move in moves[:kept]:
        position = position.play(move)
    assert manche.solve(position.play(moves[kept]), seconds=60).verdict == "unwinnable"

    player.press("See it")
    expect(player.panel).to_contain_text(f"the {position.cards_moved(moves[kept])[0].name}")
    expect(player.page.locator(f'.arrow[data-move="{moves[kept]}"]')).to_be_attached()
    player.expect_position(position)
    player.press("See the coach's line")
    player.press("Step")
    expect(player.panel).to_contain_text("step 2 of")
    player.expect_position(position.play(manche.hint(position).moves[0]))
    player.press("Close", player.panel)
    expect(player.panel).to_contain_text("threw the win away")
    player.press("Learn from your mistakes")
    player.drag(moves[kept])
    expect(player.panel).to_contain_text("That is the move that you made")
    player.check_accessibility()
    player.drag(winning_line(position)[0])
    expect(player.panel).to_contain_text("Yes, that ")
    player.press("Finish")
    player.expect_moves(len(moves))
    rewind.click()
    player.expect_moves(kept)
    expect(player.voice).to_contain_text("Better: ")
    player.play(winning_line(position), player.drag, made=kept)
    player.expect_win()
    expect(player.page.locator(".plaque")).to_contain_text("with help")
