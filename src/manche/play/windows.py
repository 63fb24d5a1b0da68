"""Several windows may show one game. Its clock runs while one is in use, and none has paused it."""

import time
from typing import Literal

from manche.play.table import Table
from manche.store.game import Game

Attention = Literal["playing", "away", "paused"]
# An open window reports every two seconds. A crashed one, or a phone out of range, cannot say so.
SILENCE_SECONDS = 10.0


def report(table: Table, window: str, game: Game, attention: Attention) -> None:
    """`window` is any name that stays the same while it is open."""
    now = time.monotonic()
    was_paused = window in table.windows and table.windows[window][1] == "paused"
    table.windows[window] = game.id, attention, now
    if attention == "paused" or was_paused:
        table.pause(game, attention == "paused")
    if (
        attention == "playing"
        and game.is_timed
        and not (table.has_game and table.game.clock.running)
    ):
        table.resume(game.rules)
    if table.shows(game):
        heard = [each[:2] for each in table.windows.values() if now - each[2] < SILENCE_SECONDS]
        table.look_back() if (game.id, "playing") in heard else table.look_away()
