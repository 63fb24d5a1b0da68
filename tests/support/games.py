"""Whole games for tests of the tables and the store, found without the solver."""

from concurrent.futures import wait
from itertools import count, cycle, islice

from manche import Rules, deal
from manche.engine.moves import FOUNDATION, STOCK
from manche.engine.position import resolve
from manche.play import opening
from manche.play.steps import Question, Wait
from manche.records.record import Record
from support.command import PATIENCE

# Two decks, a stock and foundations, in 16 cards.
TINY = Rules(name="tiny", ranks=2, piles=3, pile_depth=2)
# No foundations, so no automatic moves.
SMALL_DOVER = Rules(
    name="small-dover",
    decks=1,
    ranks=4,
    piles=4,
    pile_depth=2,
    wastes=0,
    move_runs=False,
    move_buried=True,
    spaces="none",
    goal="runs",
)


# Its deal 8 can go either way.
WIN = ["1-3", "2-3", "4-3", "3.1-4"]
LOSS = ["1-3", "1-2", "4.1-3", "4-3"]


def finished(flow):
    """A flow's last news, for a player who agrees to everything and waits for every answer."""
    last = None
    for step in flow:
        if isinstance(step, Wait):
            wait([step.future], PATIENCE)
        elif not isinstance(step, Question):
            last = step
    return last


def begin(table, rules, number):
    table.begin(Record(deal(rules, number), number))


def restart(table):
    table.begin(Record(table.game.start, table.game.deal))


def open_record(table, record):
    return finished(opening.open_record(table, record))


def play(table, moves, by_solver=False):
    for move in moves:
        table.play_shown([resolve(table.game.position, move)]) if by_solver else table.play(move)


def play_small_game(table, moves, **how):
    begin(table, SMALL_DOVER, 8)
    play(table, moves, **how)


def small_record(moves):
    position, made = deal(SMALL_DOVER, 8), []
    for text in moves:
        made += [move for move in position.legal_moves() if str(move) == text]
        position = position.play(text)
    return Record(deal(SMALL_DOVER, 8), 8, tuple(made))


def outcomes(table):
    return [result.outcome for result in table.results()]


def back_and_forth(length):
    """A deal of Dieppe, and that many moves in it that get nowhere."""
    for number in count(1):
        start = deal("dieppe", number)
        for move in start.legal_moves():
            if move.source != STOCK and move.target != FOUNDATION:
                back = f"{move.target}-{move.source}"
                if back in map(str, start.play(move).legal_moves()):
                    return number, list(islice(cycle([str(move), back]), length))
    raise AssertionError


def saved_state(table):
    """All that resuming must bring back, but for the clock and the game's id."""
    game = table.game
    results = [(r.deal, r.outcome, r.helped, r.moves) for r in table.results()]
    flags = (game.begun, game.settled, game.helped, game.imported, game.shown)
    return game.deal, list(game.turns), game.cursor, flags, results
