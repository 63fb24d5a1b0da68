"""Three devices play at random and exchange backups. They end alike, and nothing is lost."""

import random
import sqlite3
from contextlib import suppress
from functools import reduce
from itertools import permutations
from unittest.mock import patch

import pytest

from manche import MancheError, solve
from manche.play import backups, history, opening
from manche.play.table import Table
from manche.store.attempt import by_id, join
from manche.store.backup import read_backup
from manche.store.statistics import statistics
from manche.store.store import Store
from support.games import SMALL_DOVER, TINY, WIN, begin, finished, small_record
from support.tables import AtOnce


class Unsynced(sqlite3.Connection):
    """Waiting for the disk would be most of this test's time."""

    def execute(self, statement, *values):
        return super().execute(
            statement.replace("synchronous = FULL", "synchronous = OFF"), *values
        )


@pytest.fixture(autouse=True)
def unsynced():
    connect = sqlite3.connect
    with patch("sqlite3.connect", lambda *where, **how: connect(*where, **how, factory=Unsynced)):
        yield


def backup_of(table):
    return read_backup(backups.back_up(table)[0].encode())


def line_of(game):
    return game.id, tuple(move for turn in game.turns for move in turn.moves)


def is_reached(line, lines):
    return any(other == line[0] and moves[: len(line[1])] == line[1] for other, moves in lines)


class Play:
    """What the players saw, kept apart from the stores."""

    def __init__(self, tables, rng):
        self.tables, self.rng = tables, rng
        self.wins, self.files, self.chosen = set(), [], {}
        self.lines = {table: set() for table in tables}

    def step(self):
        table = self.rng.choice(self.tables)
        acts = {self.move: 10, self.undo: 2, self.deal: 2, self.take_up: 2, self.choose: 1}
        [act] = self.rng.choices([*acts, self.restore, Table.mark_helped], [*acts.values(), 5, 0.5])
        with suppress(MancheError):  # such as an undo at the deal
            act(table)
        if table.game.begun or table.game.opened:
            self.lines[table].add(line_of(table.game))

    def move(self, table):
        game = table.game
        if moves := (self.rng.random() < 0.7 and solve(game.position, nodes=500).moves[:1]) or (
            game.position.legal_moves()
        ):
            # A new move forgets what could be redone, as it always does.
            kept, old = (game.id, game.record().moves), [line_of(game)]
            gone = {
                n for n in self.lines[table] if is_reached(n, old) and not is_reached(n, [kept])
            }
            self.lines[table] -= gone
            if table.play(self.rng.choice(moves)).triumph:
                self.wins.add(game.id)

    def undo(self, table):
        table.undo()

    def deal(self, table):
        record = small_record(WIN[: self.rng.randrange(5)])
        self.rng.choice(
            [
                lambda: begin(table, self.rng.choice([SMALL_DOVER, TINY]), self.rng.randint(1, 9)),
                lambda: table.begin(small_record([]), day=table.today),
                lambda: finished(opening.open_record(table, record)),
                lambda: finished(opening.restart(table)),
            ]
        )()

    def take_up(self, table):
        if games := table.past_games():
            moves = self.rng.choice([None, None, 1])
            finished(opening.take_up(table, self.rng.choice(games[:4]).number, moves))

    def choose(self, table):
        change = {self.rng.choice(["meter", "sounds"]): self.rng.random() < 0.5}
        table.change_settings(change)
        self.chosen |= change

    def restore(self, table):
        """A fresh backup or, now and then, an old one."""
        self.files.append(backup_of(self.rng.choice(self.tables)))
        game = table.game
        backups.restore(
            table, self.rng.choice([self.files[-1]] * 3 + [self.rng.choice(self.files)])
        )
        stays = is_reached(line_of(game), [line_of(table.game)])
        assert stays or not game.unfinished or game.id in self.wins or not game.counted


def test_an_accuracy_of_nought_is_joined_like_any_other(open_table):
    begin(table := open_table(), SMALL_DOVER, 8)
    [unmeasured] = backup_of(table).attempts
    measured = unmeasured._replace(accuracy=0.0)
    assert join([measured, unmeasured]) == join([unmeasured, measured]) == [measured]


def seen_at(table):
    past = [
        (each._replace(number=0), line_of(table.store.past_game(each.number)))
        for each in table.past_games()
    ]
    return past, statistics(table.results()), history.calendar(table, SMALL_DOVER).won.keys()


@pytest.mark.parametrize("seed", range(12))
def test_three_stores_end_equal_with_every_win_once_and_every_line(tmp_path, seed):
    tables = [Table(Store(tmp_path / name), AtOnce()) for name in "abc"]
    for table in tables:
        begin(table, SMALL_DOVER, 8)
    play = Play(tables, random.Random(seed))
    for _ in range(120):
        play.step()
    for table in tables:
        table.look_away()

    # The join itself, on the copies as they stand.
    copies = [by_id(backup_of(table).attempts) for table in tables]
    for attempt in set().union(*copies):
        own = [
            [row._replace(number=0, on_table=0, changes=0) for row in c.get(attempt, [])]
            for c in copies
        ]
        joined = [reduce(lambda a, b: join(a + b), order, []) for order in permutations(own)]
        assert all(set(each) == set(joined[0]) == set(join(each + each)) for each in joined)

    # Once round and back again is the least by which each hears from every other.
    first, second, third = play.rng.sample(tables, 3)
    for source, target in [(first, second), (second, third), (third, first), (third, second)]:
        backups.restore(target, backup_of(source))
    assert seen_at(first) == seen_at(second) == seen_at(third)
    for table in tables:
        assert {name: getattr(table.settings, name) for name in play.chosen} == play.chosen
        assert sorted(r.id for r in table.results() if r.outcome == "won") == sorted(play.wins)
        assert len({result.id for result in table.results()}) == len(table.results())
        games = filter(None, map(table.saved_game, (SMALL_DOVER, TINY)))
        lines = [line for _, line in seen_at(table)[0]] + [*map(line_of, games)]
        assert all(is_reached(line, lines) for own in play.lines.values() for line in own)
        assert table.saves.take_notices() == []
