"""The solver plays a short win out, with a reason for each move."""

from manche.coach import hints
from manche.coach.outlook import short_win
from manche.coach.reasons import reasons
from manche.engine.errors import MancheError
from manche.engine.moves import PILE_SPOTS, Move
from manche.play.coaching import ask_for_help, by_position, find_outlook, think
from manche.play.steps import Flow, Showing
from manche.play.table import Table
from manche.words import playing

SPEEDS = (0.5, 1, 2, 4, 8)
# Seconds. A draw or a card going up is quicker to follow than a move between piles.
_FIRST_MOVE, _SLOW_MOVE, _QUICK_MOVE = 2.4, 1.5, 0.6


def show_me(table: Table) -> Flow:
    """What the solver would play next. From then on, a win of this deal sets no record."""
    position = ask_for_help(table)
    if position not in table.analysis.win:
        found = yield from find_outlook(table)
        if not found.moves:
            raise MancheError(playing.NO_WIN_TO_SHOW(reason=found.told(position)))
        line = yield from think(table, "win", short_win, position)
        # The search for a short win has less time than the one that found this.
        told = zip(found.moves, reasons(position, found.moves), strict=True) if not line else ()
        line = line or [hints.Advice(move, why.fact, why.cards) for move, why in told]
        table.analysis.win = by_position(position, line)
    yield from _announce(table, first=True)


def show_next(table: Table) -> Flow:
    """Plays the move that was announced."""
    yield table.play_shown(_moves_left(table)[:1])
    yield from _announce(table)


def show_rest(table: Table) -> Flow:
    """Skips to the end of the win."""
    yield table.play_shown(_moves_left(table))


def show_back(table: Table) -> Flow:
    if not _can_step_back(table):
        raise MancheError(playing.SHOWING_BEGAN_HERE())
    yield table.undo()
    yield from _announce(table)


def _announce(table: Table, first: bool = False) -> Flow:
    if advice := table.analysis.win.get(position := table.game.position):
        table.mark_helped(shown=True)
        table.analysis.advised = move = (moves := _moves_left(table))[0]
        seconds = _FIRST_MOVE if first else _SLOW_MOVE if move.target in PILE_SPOTS else _QUICK_MOVE
        yield Showing(position, move, advice, len(moves), _can_step_back(table), first, seconds)


def _can_step_back(table: Table) -> bool:
    game = table.game
    return game.can_undo and game.turns[game.cursor - 1].position in table.analysis.win


def _moves_left(table: Table) -> list[Move]:
    win = table.analysis.win
    if table.game.position not in win:
        raise MancheError(playing.NOT_SHOWING())
    steps = [*win.values()][[*win].index(table.game.position) :]
    return [step.move for step in steps if step.move]
