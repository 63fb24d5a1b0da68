"""Walks both terminal tables and the commands in a made-up language: see support/languages.py."""

import re
from dataclasses import replace

import pytest

from manche import GAMES
from manche.records.record import write_record
from manche.store.database import StoreError
from manche.store.store import Store
from manche.terminal.app import dialogs, texts
from manche.terminal.app.review import ReviewScreen
from manche.words import saves
from support.command import manche
from support.games import LOSS, SMALL_DOVER, WIN, begin, open_record, play_small_game, small_record
from support.languages import install, marked, strays

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("made_up_language")]

KEYS = {"Esc", "Enter", "Space", "End"}
# The name and fields of the small game's house rules are the player's own.
HOUSE = re.compile(rf"\w+=\w+|{SMALL_DOVER.title}|{SMALL_DOVER.name}")
RECORD = re.compile(r"^\W*(format|game|rules|deal|moves|[a-z_]+ ?=|#).*$", re.MULTILINE)


def check(text, allowed=()):
    assert text.strip()
    assert strays(HOUSE.sub("", text), allowed) == []


def fail_to_save(monkeypatch):
    def refuse(*_):
        raise StoreError(saves.NEWER_STORE(path="/"))

    monkeypatch.setattr(Store, "save", refuse)


class Walker:
    """Checks the screen after each key, and remembers which screens it has been on."""

    def __init__(self, player, visited):
        self.player, self.visited = player, visited

    async def press(self, keys, until="", allowed=()):
        for key in keys.split():
            await self.player.press(key)
            self.look(allowed)
        await self.player.sees(marked(until))
        self.look(allowed)

    def look(self, allowed=()):
        self.visited.add(type(self.player.app.screen))
        # A dialog's edge may cut a word of the table behind it.
        frame = self.player.app.screen.query("#frame")
        x, y, width, height = frame[0].region if frame else (0, 0, *self.player.app.size)
        lines = [line[x : x + width] for line in self.player.lines[y : y + height]]
        check("\n".join(lines), {*KEYS, *allowed})


def kinds_of(dialog):
    return {dialog}.union(*map(kinds_of, dialog.__subclasses__()))


async def test_every_screen_of_the_full_screen_table(sit, table, blunder, monkeypatch):
    visited = set()
    table.change_settings({"meter": True, "always_outlook": True})
    play_small_game(table, WIN)
    async with sit("dieppe", 1, size=(100, 90)) as player:  # tall, so that no dialog scrolls
        walk = Walker(player, visited).press
        await walk("2 3 f 1 2 d l escape ? escape m escape p escape", "Can win")
        await walk("k left escape o down escape a n")
        await walk("n 0 enter escape")
        await walk("e c", allowed={"format", "game", "dieppe", "deal", "moves"})
    open_record(table, blunder)
    async with sit(SMALL_DOVER) as player:
        walk = Walker(player, visited).press
        await walk("v", "Accuracy")
        await walk("left 1 l", "Puzzle 1")
        await walk("1 escape h escape escape c", "cannot be won")
        await walk("t x n u h", "Hint:")
        await walk("s", "to go")
        await walk("space escape s", "to go")
        await walk("end", "not your win")
        fail_to_save(monkeypatch)
        await walk("u", "NOT SAVED")
        await player.pilot.resize_terminal(39, 17)
        await player.sees(marked("too small"))
        check(RECORD.sub("", "\n".join(player.lines[1:])), KEYS)
    assert visited >= kinds_of(dialogs.Dialog) - {dialogs.Dialog, texts.TextDialog} | {ReviewScreen}


def test_line_mode(table, blunder, tmp_path, monkeypatch):
    def play(lines, *arguments, allowed=()):
        ran = manche("play", *arguments, stdin=lines.replace(";", "\n"))
        assert ran.status == 0
        check(RECORD.sub("", ran.out + ran.err), allowed)
        return ran.out

    begin(table, GAMES["dieppe"], 1)
    play(
        "help;rules;2-3 1-2 d;d;undo;redo;redo;waste;unseen;pile 2;pile;moves;hint;can i win;pause;"
        "describe;words;d;waste;unseen;calendar;words off;calendar;restart;past;past 0;stats;"
        "continue;continue 9;again;again 1 1;answer;new easy hard;new 2026-13-01;new daily"
    )
    switches = "auto outlook chances winnable four colour hide clock on off"
    play("set outlook on;set chances on;set outlook off;set chances off", allowed=switches.split())
    names = {word for name in GAMES for word in name.split("-")}
    play(
        "game;hnit;set aut;words up;game x.toml",
        allowed={*names, "hnit", "hint", "aut", "auto", "up"},
    )
    open_record(table, blunder)
    table.resume(SMALL_DOVER)
    assert marked("Puzzle 1") in play("review;mistake;mistake 9;learn;moves;answer;rewind;show me")
    table.refresh()
    play_small_game(table, LOSS)
    fail_to_save(monkeypatch)
    assert marked("is not saved") in play(f"undo 9;{' '.join(WIN)}")


def test_the_commands(table, blunder, tmp_path, monkeypatch):
    def run(*arguments, stdin="", allowed=()):
        ran = manche(*arguments, stdin=stdin)
        check(ran.out + ran.err, {"manche", *allowed})

    monkeypatch.chdir(tmp_path)
    lost, won = write_record(blunder), write_record(small_record(WIN))
    run("stats")
    play_small_game(table, WIN)
    run("rules")
    run("stats")
    run("solve", "dover", "--deal", "1")
    run("solve", "dieppe", "--deal", "1", "--nodes", "1")
    run("solve", "-", "--shortest", stdin=write_record(replace(blunder, moves=())))
    run("solve", "dover", allowed={"dover"})
    for record in (lost, won, write_record(replace(blunder, moves=())), "game: dover\n1-"):
        for command in ("hint", "review", "import"):
            run(command, "-", stdin=record, allowed={"import", "rewind", "retry"})
    run("backup", "b")
    run("restore", "b")
    run("restore", "-", stdin="{}")
    run("export", "dieppe")
    monkeypatch.setenv("MANCHE_HOME", "h")
    run("backup", "b")
    run("restore", "b")


def test_a_translation_keeps_its_no_break_spaces(tmp_path, monkeypatch):
    """Text that has been said once is often part of another message."""
    install(
        tmp_path, "fr", 'msgctxt "label"\nmsgid "{label}: {value}"\nmsgstr "{label}\u00a0: {value}"'
    )
    monkeypatch.setenv("MANCHE_LOCALE", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "fr")
    out = manche("play", "dover", "--deal", "3", stdin="restart\nreview").out
    assert "The proof\u00a0: " in out and "\\x" not in out
