"""A long history, made without playing it."""

from manche.store.backup import Backup
from manche.store.game import Game
from manche.store.rows import attempt_of


def many_wins(win, count):
    """A backup in which that record is won so many times, each a second slower than the last."""
    rows = []
    game = Game.from_record(win)
    game.begun, game.counted, game.imported = True, True, False
    for n in range(count):
        game.id, game.ended = f"{n:024x}", 1e9 + n
        rows.append(attempt_of(game, on_table=False)._replace(seconds=9.0 + n, accuracy=90.0))
    return Backup(rows, {})
