"""Carrying everything to another device. No game in progress is replaced unasked."""

from collections.abc import Collection
from dataclasses import dataclass

from manche.play.slot import ending_of
from manche.play.table import Table
from manche.store.backup import Backup
from manche.store.game import Game


@dataclass(frozen=True)
class Rivals:
    """Two games of one rule set, of which only one can be the game in progress."""

    ours: Game
    theirs: Game
    finished: bool  # the backup has a result for ours

    @property
    def is_loss(self) -> bool:
        """Whether giving ours up for theirs counts as one."""
        return self.ours.at_stake and self.ours.id != self.theirs.id and not self.finished


@dataclass(frozen=True)
class Restored:
    results: int  # that were new here
    games: int  # in progress, that were taken
    kept: tuple[Game, ...]  # in progress here, in place of the backup's


def back_up(table: Table) -> str:
    table.look_away()  # saves the clock, and anything that the store had refused
    return table.store.backup()


def rivals(table: Table, backup: Backup) -> list[Rivals]:
    """What to ask the player about, before `restore`."""
    return _compare(table, backup)[1]


def restore(table: Table, backup: Backup, given_up: Collection[str] = ()) -> Restored:
    """All or nothing. `given_up` has the revisions of the rivals that may be replaced."""
    table.look_away()
    free, contested = _compare(table, backup)
    agreed = [rival for rival in contested if rival.ours.revision in given_up]
    taken = [*free, *((rival.theirs, rival.ours.revision) for rival in agreed)]
    lost = [ending_of(rival.ours, "lost") for rival in agreed if rival.is_loss]
    added = table.store.restore(backup, taken, lost)
    table.settings = table.store.settings()
    if table.has_game:
        table.refresh()
    kept = tuple(rival.ours for rival in contested if rival.ours.revision not in given_up)
    return Restored(added, sum(game.unfinished for game, _ in taken), kept)


def _compare(table: Table, backup: Backup) -> tuple[list[tuple[Game, str | None]], list[Rivals]]:
    """The games that displace no play, each with the revision that it replaces; and the rest."""
    ended_here = {result.id for result in table.store.results()}
    ended_there = {row["id"] for row in backup.tables["results"]}
    free: list[tuple[Game, str | None]] = []
    contested = []
    for theirs in backup.games:
        ours = table.store.load(theirs.rules)
        if ours is None:
            free.append((theirs, None))
        elif _is_behind(theirs, ours, ended_here):
            continue
        elif ours.unfinished:
            if theirs.unfinished or ours.id in ended_there:
                contested.append(Rivals(ours, theirs, ours.id in ended_there))
        elif theirs.unfinished:
            free.append((theirs, ours.revision))
    return free, contested


def _is_behind(theirs: Game, ours: Game, ended_here: Collection[str]) -> bool:
    """Whether play here has already been where the backup's game stands."""
    if theirs.id != ours.id:
        return theirs.id in ended_here
    made = [turn.moves for turn in theirs.turns]
    return (ours.settled and not theirs.settled) or (
        ours.changes >= theirs.changes and made == [turn.moves for turn in ours.turns[: len(made)]]
    )
