"""Two tables on one store neither overwrite each other nor count a game twice."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from manche import GAMES
from manche.store.store import StaleGameError
from support import rivals
from support.command import PATIENCE
from support.games import SMALL_DOVER, WIN, begin, outcomes, play, play_small_game, restart


@pytest.fixture
def tables(open_table):
    """Two tables that both show a game one move from its win."""
    first, second = open_table(), open_table()
    play_small_game(first, WIN[:-1])
    second.resume(SMALL_DOVER)
    return first, second


@pytest.mark.parametrize(
    "act",
    [
        lambda table: table.play(WIN[-1]),
        lambda table: table.undo(),
        lambda table: restart(table),
        lambda table: begin(table, SMALL_DOVER, 9),
    ],
)
def test_a_stale_table_is_refused_and_catches_up(tables, open_table, act):
    first, second = tables
    first.play(WIN[-1])
    with pytest.raises(StaleGameError, match="another table"):
        act(second)
    second.close()
    assert second.game.revision == open_table().saved_game(SMALL_DOVER).revision
    assert (second.game.state, outcomes(second)) == ("won", ["won"])


def test_a_table_can_catch_up_without_being_refused(tables):
    first, second = tables
    first.look_away()
    assert not second.refresh()
    first.undo()
    assert second.refresh()
    play(second, WIN[-2:])
    assert outcomes(first) == ["won"]


def test_different_games_never_clash(tables):
    first, second = tables
    begin(second, GAMES["dieppe"], 1)
    second.play("d")
    first.play(WIN[-1])
    second.play("d")
    assert second.game.move_count == 3


@pytest.fixture
def race(monkeypatch):
    """Runs a function in two processes, which it can line up with the barrier that it is given."""
    monkeypatch.syspath_prepend(Path(rivals.__file__).parents[1])
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(2, context) as pool:
        barrier = manager.Barrier(2, timeout=PATIENCE)

        def run(function, folder):
            futures = [pool.submit(function, folder, barrier) for _ in range(2)]
            return [future.result(PATIENCE) for future in futures]

        yield run


@pytest.mark.parametrize("before", [None, b"not a store" * 100])
def test_two_processes_from_an_empty_folder_or_a_damaged_store(race, open_table, tmp_path, before):
    for round_number in range(8):
        folder = tmp_path / str(round_number)
        if before:
            folder.mkdir()
            (folder / "manche.sqlite").write_bytes(before)
        draws = race(rivals.draw_cards, folder)
        table = open_table(folder)
        assert table.saved_game(GAMES["dieppe"]).move_count == sum(draws) >= rivals.TRIES / 2
        assert outcomes(table) == []
        set_aside = [path.read_bytes() for path in folder.glob("*damaged*.sqlite")]
        assert set_aside == ([before] if before else [])


def test_two_processes_that_make_the_winning_move_together_win_once(race, open_table, home):
    table = open_table()
    for games in range(1, 6):
        table.saved_game(SMALL_DOVER)
        play_small_game(table, WIN[:-1])
        assert sorted(race(rivals.make_the_last_move, home)) == [False, True]
        assert outcomes(table) == ["won"] * games
