import asyncio
import time
from contextlib import asynccontextmanager
from functools import cache

import pytest

import manche
from manche import desktop
from manche.play.opening import open_game
from manche.records.record import Record
from manche.terminal.app.shell import MancheApp
from support.command import PATIENCE
from support.games import SMALL_DOVER, open_record
from support.positions import exhaust
from support.tables import keys_for


@pytest.fixture
def table(home):
    with desktop.open_table(home) as opened:
        yield opened


@cache
def _winning_line(game):
    for number in range(1, 100):
        solution = manche.solve(manche.deal(game, number), nodes=2_000_000)
        if solution.verdict == "winnable":
            return number, solution.moves
    raise AssertionError(f"no deal of {game} was won")


@pytest.fixture
def winning_line():
    """Gives a game's first winnable deal, and the moves that win it."""
    return _winning_line


@pytest.fixture(scope="session")
def blunder():
    """A winnable game of `SMALL_DOVER`, with a sound move and then one that loses it."""
    for number in range(1, 500):
        start = manche.deal(SMALL_DOVER, number)
        for sound in start.legal_moves():
            second = start.play(sound)
            for move in second.legal_moves() if exhaust(second) else ():
                if exhaust(second.play(move)) is False:
                    return Record(start, number, (sound, move))
    raise AssertionError("no deal could be lost")


@pytest.fixture
def laid_out(table):
    """Puts a game on the table whose first piles are these, the other cards being elsewhere."""

    def lay(game, *piles):
        rules = manche.GAMES.get(game, game)
        dealt = manche.deal(rules, 1).to_dict()
        rest = [card for pile in dealt["tableau"] + dealt["wastes"] for card in pile]
        rest += dealt["stock"]
        tableau = [pile.split() for pile in piles]
        for card in (card for pile in tableau for card in pile if card in rest):
            rest.remove(card)
        if not rules.wastes:
            rest = rest[: sum(map(len, dealt["tableau"])) - sum(map(len, tableau))]
        others = rules.piles - len(tableau)
        if rules.wastes:
            rest.sort(key=lambda card: card[0] != "K")  # Kings take little, and go nowhere
            tableau += [[card] for card in rest[:others]]
            dealt |= {"stock": rest[others:], "wastes": [[]] * rules.wastes}
        else:
            tableau += [rest[index::others] for index in range(others)]
        open_record(table, Record(manche.Position.from_dict(rules, dealt | {"tableau": tableau})))
        return rules

    return lay


class Player:
    """Someone at the full-screen table, who sees only what is rendered."""

    def __init__(self, pilot, table):
        self.pilot, self.app, self.table = pilot, pilot.app, table
        self.board = self.app.screen.view.board

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    @property
    def moves(self):
        return [str(move) for move in self.table.game.record().moves]

    async def press(self, keys):
        await self.pilot.press(*keys.split())
        await self.pilot.pause()

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "\n".join(self.lines)
            await asyncio.sleep(0.02)

    async def sees(self, text):
        await self.until(lambda: text in self.text)

    def find(self, text):
        """Where the text first shows, from the top."""
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    async def click(self, text, **how):
        await self.pilot.click(offset=self.find(text), **how)
        await self.pilot.pause()

    async def make(self, move):
        game = self.table.game
        before = game.revision
        await self.pilot.press(*keys_for(game.position, move))
        await self.until(lambda: game.revision != before)


@pytest.fixture
def sit(table, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)

    @asynccontextmanager
    async def seated(game, deal=None, size=(80, 24), unicode=True, animate=False):
        app = MancheApp(table, open_game(table, manche.GAMES.get(game, game), deal), unicode)
        app.animation_level = "full" if animate else "none"
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            yield Player(pilot, table)

    return seated
