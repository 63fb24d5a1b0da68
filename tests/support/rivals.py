"""What each of two processes does to one store at the same moment."""

from contextlib import suppress

from manche import GAMES, desktop
from manche.store.store import StaleGameError
from support.games import SMALL_DOVER, WIN, begin

TRIES = 10


def draw_cards(folder, barrier):
    """How many of its draws were accepted."""
    barrier.wait()
    with desktop.open_table(folder, auto_play=False) as table:
        if not table.resume(GAMES["dieppe"]):
            with suppress(StaleGameError):
                begin(table, GAMES["dieppe"], 1)
        barrier.wait()
        accepted = 0
        for _ in range(TRIES):
            with suppress(StaleGameError):
                table.play("d")
                accepted += 1
        assert table.saves.failure is None, table.saves.failure
        return accepted


def make_the_last_move(folder, barrier):
    with desktop.open_table(folder) as table:
        table.resume(SMALL_DOVER)
        barrier.wait()
        with suppress(StaleGameError):
            table.play(WIN[-1])
            return True
        return False
