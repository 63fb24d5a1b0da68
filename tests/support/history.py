"""A long history, made without playing it, and a short one with a bad habit."""

from manche import Record, Rules, deal
from manche.engine.moves import DRAW
from manche.store.backup import Backup
from manche.store.game import Game
from manche.store.rows import attempt_of

HASTY = Rules(name="hasty", decks=1, ranks=7, piles=3)


def drawn_out(count):
    """Games that are lost by doing nothing but draw."""
    starts = {number: deal(HASTY, number) for number in (3, 4, 5, 6, 7, 8)[:count]}
    return [Record(start, number, (DRAW,) * len(start.stock)) for number, start in starts.items()]


def lose(table, records):
    """Plays each and gives it up."""
    for record in records:
        table.begin(Record(record.start, record.deal))
        for move in record.moves:
            table.play(move)
    table.begin(Record(record.start, record.deal))


def many_wins(win, count):
    """A backup in which that record is won so many times, each a second slower than the last."""
    rows = []
    game = Game.from_record(win)
    game.begun, game.counted, game.imported = True, True, False
    for n in range(count):
        game.id, game.ended = f"{n:024x}", 1e9 + n
        rows.append(attempt_of(game, on_table=False)._replace(seconds=9.0 + n, accuracy=90.0))
    return Backup(rows, {})
