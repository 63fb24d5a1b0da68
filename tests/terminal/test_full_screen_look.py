"""What the full-screen table renders, at each size and on each kind of terminal."""

from dataclasses import replace
from itertools import combinations, product

import pytest
from textual.geometry import Region, Size

from manche import GAMES, Rules
from manche.engine.cards import card_label
from manche.engine.moves import PILE_SPOTS
from manche.terminal.app.places import places_for, slice_pile, smallest_board
from support.games import begin, open_record

pytestmark = pytest.mark.anyio

FIFTEEN = "2C 5H KS QD JC TH 9S 8D 7C 6H 5S 4D 3C 2H AS"


def column(player, spot):
    """The rendered rows of a pile."""
    area = player.board.places.spots[spot].translate(player.board.region.offset)
    return [player.lines[y][area.x : area.right] for y in area.line_range]


def shows(rows, cards):
    """Whether the cards' corners come in this order down the rows."""
    rows = iter(rows)
    return all(any(card_label(card, True) in row for row in rows) for card in cards)


def cell(player, text):
    x, y = player.find(text)
    return next(iter(player.strips[y].crop(x, x + 1))).style


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_fits_80x24_with_a_pile_of_fifteen(game, sit, laid_out, table):
    # The classic deal differs only in what is dealt, and this layout needs no card dealt up.
    rules = laid_out(replace(GAMES[game], deal_to_foundations=False), FIFTEEN)
    if rules != GAMES[game]:
        record = table.game.record()
        open_record(table, replace(record, start=replace(record.start, rules=GAMES[game])))
    async with sit(game) as player:
        await player.press("d")
        position = table.game.position
        assert len(position.tableau[0]) >= 14 and len(table.game.start.tableau[0]) == 15
        assert [len(line) for line in player.lines] == [80] * 24
        for spot in player.board.places.spots:
            cards = position.cards_at(spot)
            assert shows(column(player, spot), cards if spot in PILE_SPOTS else cards[-1:])
        assert "u undo" in player.lines[22] and "q quit" in player.lines[23]
        assert "h hint" in player.lines[23] and "v review" in player.lines[23]


async def test_a_taller_pile_folds_and_the_cursor_reaches_every_card(sit, laid_out, table):
    rules = laid_out("dover-full", f"{FIFTEEN} KD QC JH TS 9D 8C 7H")
    pile = table.game.position.tableau[0]
    async with sit(rules) as player:
        assert "▲5" in player.text and shows(column(player, "1"), pile[5:])
        await player.click("▲5")
        assert "▼5" in player.text and shows(column(player, "1"), pile[:17])


def test_a_fold_shows_the_card_in_focus_and_counts_the_rest():
    for rows, count in product(range(11, 20), range(1, 53)):
        for focus in (None, *range(count)):
            parts = slice_pile(Region(0, 0, 7, rows), 5, count, focus)
            shown = [part.index for part in parts if not part.hidden]
            assert (count - 1 if focus is None else focus) in shown
            assert len(shown) + sum(part.hidden for part in parts) == count
            assert parts[-1].region.bottom <= rows


@pytest.mark.parametrize("rules", [*GAMES.values(), Rules(piles=10, wastes=2), Rules(decks=1)])
def test_places_never_overlap_nor_leave_the_board(rules):
    least = smallest_board(rules)
    assert least.width <= 80 and places_for(rules, least - (1, 0)) is None
    for size in product(range(least.width, 220, 7), range(least.height, 62, 3)):
        layout = places_for(rules, Size(*size), mirrored=size[1] % 2 == 0)
        places = [a.grow((1, 0, 0, 1)) for a in layout.spots.values()]
        assert all(Size(*size).region.contains_region(place) for place in places)
        assert not any(one.overlaps(other) for one, other in combinations(places, 2))


async def test_it_follows_a_resize_and_says_when_the_window_is_too_small(sit, table):
    begin(table, GAMES["dieppe"], 1)
    async with sit("dieppe") as player:
        small = player.find("5♥")[0] - player.find("3♦")[0]
        await player.pilot.resize_terminal(160, 48)
        await player.until(lambda: player.find("5♥")[0] - player.find("3♦")[0] > small + 4)
        await player.pilot.resize_terminal(49, 20)
        await player.sees("The window is too small. It is 49x20; 50x18 will do.")
        await player.press("2 3")
        assert player.moves == []
        await player.pilot.resize_terminal(50, 18)
        await player.sees("10♦")
        await player.press("2 3")
        assert player.moves == ["2-3"] and "q quit" in player.text


async def test_the_four_colour_setting_is_honoured_at_once(sit, table):
    begin(table, GAMES["dieppe"], 1)
    async with sit("dieppe") as player:
        corners = ("3♦", "5♥", "J♣", "5♠")
        assert len({cell(player, corner).color for corner in corners}) == 2
        await player.press("o 4 escape")
        assert len({cell(player, corner).color for corner in corners}) == 4


async def test_no_color_leaves_no_colour_and_every_mark(sit, table, monkeypatch):
    begin(table, GAMES["dieppe"], 1)
    monkeypatch.setenv("NO_COLOR", "1")
    async with sit("dieppe") as player:
        await player.press("d 2")
        assert all(sign in player.text for sign in "«+•") and cell(player, "J♠").reverse
        assert shows(column(player, "7"), table.game.position.tableau[6])
        for keys in ("escape", "n", "escape ?"):
            await player.press(keys)
            styles = {part.style for strip in player.strips for part in strip if part.style}
            colours = {colour for style in styles for colour in (style.color, style.bgcolor)}
            assert all(colour is None or colour.is_default for colour in colours)


async def test_every_screen_is_ascii_where_the_terminal_is_not_utf_8(sit, table):
    rules = Rules(name="caf\u00e9 [b]\u6d77", decks=1)
    begin(table, rules, 1)
    async with sit(rules, unicode=False, size=(130, 40)) as player:
        await player.press("d d right 1")
        assert "Cafe [b]??" in player.text and "JD" in player.text
        for key in "lnatoem?p":
            await player.press(key)
            assert len(player.app.screen_stack) == 2 and player.text.isascii()
            await player.press("escape")
        assert player.text.isascii()
