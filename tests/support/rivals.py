"""What each of two processes does to one store at the same moment."""

from contextlib import suppress

from manche import GAMES
from manche.play.store import StaleGameError
from manche.play.table import Table
from support.games import SMALL_DOVER, WIN

TRIES = 10


def draw_cards(folder, barrier):
    """How many of its draws were accepted."""
    barrier.wait()
    with Table(folder, auto_play=False) as table:
        if not table.resume(GAMES["dieppe"]):
            with suppress(StaleGameError):
                table.start(GAMES["dieppe"], 1)
        barrier.wait()
        accepted = 0
        for _ in range(TRIES):
            with suppress(StaleGameError):
                table.play("d")
                accepted += 1
        assert table.save_failure is None, table.save_failure
        return accepted


def make_the_last_move(folder, barrier):
    with Table(folder) as table:
        table.resume(SMALL_DOVER)
        barrier.wait()
        with suppress(StaleGameError):
            table.play(WIN[-1])
            return True
        return False
