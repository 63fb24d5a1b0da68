"""One `Table`, shared by every open tab."""

import asyncio
from concurrent.futures import Future
from typing import TypeVar

from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.play.game import Game
from manche.play.store import StaleGameError
from manche.play.table import Table
from manche.records.record import Record
from manche.web.fields import Fields

T = TypeVar("T")

# An open page reports every two seconds. A crashed one, or a phone out of range, cannot say so.
SILENCE_SECONDS = 10.0


class OvertakenError(Exception):
    """The position changed before the answer came."""


class Seat:
    """Used only on the event loop's thread. Each request names its game, and sits down at it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._silence: asyncio.TimerHandle | None = None
        self._viewed: tuple[Record, list[Position]] | None = None

    def saved_game(self, fields: Fields) -> Game:
        rules = fields.rules
        game = self.table.saved_game(rules)
        if game is None:
            raise MancheError(f"No game of {rules.title} is in progress")
        return game

    def take(self, fields: Fields) -> Game:
        """Puts the request's game on the table, provided that the tab has seen it as it stands."""
        game = self.saved_game(fields)
        if fields.required("revision", str) != game.revision:
            raise StaleGameError("This game was changed at another table. Here is how it stands")
        if not self.is_at(game):
            self.table.resume(game.rules)
        return game

    def is_at(self, game: Game) -> bool:
        return self.table.has_game and self.table.game is game

    def expect_word(self) -> None:
        """Stops the clock unless a page is heard from again soon."""
        if self._silence:
            self._silence.cancel()
        self._silence = asyncio.get_running_loop().call_later(SILENCE_SECONDS, self.table.pause)

    def positions(self, record: Record) -> list[Position]:
        """Kept for the record last asked about, which a timeline steps through."""
        if self._viewed is None or self._viewed[0] != record:
            self._viewed = (record, record.positions())
        return self._viewed[1]


async def answer(future: Future[T]) -> T:
    """Waits without ever cancelling `future`, which other tabs may be waiting for too."""
    if not future.done():
        await asyncio.wait([waiting := asyncio.wrap_future(future)])
        if not waiting.cancelled():
            return waiting.result()
    if future.cancelled():
        raise OvertakenError
    return future.result()
