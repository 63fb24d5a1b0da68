"""The full screen in the languages that ship: at 80x24, no word is lost or English."""

import re

import pytest
from textual.widgets import Static

from manche.words.language import languages
from support.games import SMALL_DOVER, WIN, open_record, play_small_game
from support.languages import english_words, finder

pytestmark = pytest.mark.anyio


def cut_off(player):
    """The words of each text that are not drawn in its place, unless they can be scrolled to."""
    lines, lost = player.lines, []
    for widget in player.app.screen.query(Static):
        around = [each for each in widget.ancestors_with_self if hasattr(each, "max_scroll_y")]
        if not any(box.show_vertical_scrollbar or not box.display for box in around):
            x, y, width, height = widget.region
            drawn = " ".join(line[x : x + width] for line in lines[y : y + height])
            words = re.findall(r"\w+", str(widget.content))
            lost += [word for word in words if word not in drawn]
    return lost


@pytest.mark.parametrize("language", languages()[1:])
async def test_every_screen_fits(sit, table, blunder, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    find = finder(language)

    async def walk(keys, until=None):
        for key in keys.split():
            await player.press(key)
            assert cut_off(player) + english_words(player.text) == [], "\n".join(player.lines)
        if until:
            await player.until(lambda: find(until)[1].search(player.text))
            assert cut_off(player) == [], "\n".join(player.lines)

    table.change_settings({"meter": True, "always_outlook": True})
    play_small_game(table, WIN)
    async with sit("dieppe", 1) as player:
        await walk("2 3 f 1 2 d l escape ? escape m escape p escape", "Can win")
        await walk("k escape o escape a escape n escape t escape h", "Hint:")
    open_record(table, blunder)
    async with sit(SMALL_DOVER) as player:
        await walk("v", "Accuracy")
        await walk("left 1 l", "Puzzle 1")
        await walk("1 escape h escape escape u s", "to go")


async def test_a_text_that_is_too_long_is_noticed(sit):
    async with sit("dover", 3) as player:
        player.app.screen.view.say("more " * 200 + "lost")
        await player.pilot.pause()
        assert cut_off(player) == ["lost"]


@pytest.mark.parametrize("language", languages()[1:])
async def test_the_footer_keeps_the_key_for_a_new_game(sit, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    async with sit("dieppe", 1) as player:
        assert set("hcvnmq") <= set(player.lines[-1].split())
