"""Merging a backup into a store. No line of play is lost, and no game leaves the table."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

from manche.store.attempt import Attempt, by_id, join
from manche.store.backup import Backup
from manche.store.game import Game
from manche.store.transaction import Setting, Transaction


@dataclass
class Restored:
    damaged: int  # rows of the backup that did not read
    added: int = 0  # to past games
    advanced: int = 0  # past games that had gone further, or been won
    tabled: list[Game] = field(default_factory=list)  # now the latest of their rules
    waiting: list[Game] = field(default_factory=list)  # under past games, as the table is taken
    settings: int = 0


def merge(store: Transaction, backup: Backup, yielding: Collection[str] = ()) -> Restored:
    """A game in progress gives the backup's its place only if its revision is `yielding`."""
    done, ours, news = Restored(backup.damaged), by_id(store.attempts()), set()
    tables = {row.rules: row for lines in ours.values() for row in lines if row.on_table}
    for attempt, theirs in by_id(backup.attempts).items():
        stored = ours.get(attempt, [])
        theirs = [Attempt(None, *row[1:17], 0, *row[18:]) for row in theirs]
        if stored and {row.moves for row in theirs} - {row.moves for row in stored}:
            # Before one line takes the place of another, both are held against the rules.
            stored = [left for row in stored for left in store.replayed(row)]
            theirs = [left for row in theirs for left in store.replayed(row)]
        lines = join(stored + theirs)
        if not stored or _substance(lines) != _substance(stored):
            news.add(attempt)
        for n, line in enumerate(lines):
            if line.on_table and line[1:] not in [row[1:] for row in stored]:
                lines[n] = line._replace(changes=line.changes + 1)  # so that tables load it anew
        store.rewrite(stored, lines)
    for row in backup.attempts:
        if row.on_table and (game := _seat(store, row, row.id in news, yielding)):
            done.waiting.append(game)
    for row in [*store.attempts("on_table")]:
        was = tables.get(row.rules)
        moved = not was or (was.id, was.moves, was.move_count) != (
            row.id,
            row.moves,
            row.move_count,
        )
        if moved and (game := store.game(row)) and (game.unfinished or (was and was.id == row.id)):
            done.tabled.append(game)
    store.db.execute("DELETE FROM attempts WHERE NOT (on_table OR begun OR opened OR listed)")
    store.db.execute("UPDATE attempts SET listed = 1 WHERE NOT (on_table OR listed)")
    news &= {row.id for row in backup.attempts if row.worth_keeping}
    news -= {game.id for game in done.tabled + done.waiting}
    done.added, done.advanced = len(news - ours.keys()), len(news & ours.keys())
    done.settings = _merge_settings(store, backup.settings)
    store.db.execute("REPLACE INTO backups VALUES (?)", (backup.sha256 or "",))
    return done


def holds(store: Transaction, backup: Backup) -> bool:
    """Whether nothing would be lost with this backup."""
    met = store.db.execute("SELECT 1 FROM backups WHERE sha256 = ?", (backup.sha256,)).fetchone()
    ours = by_id(store.attempts())
    for attempt, theirs in by_id(row for row in backup.attempts if row.worth_keeping).items():
        stored = ours.get(attempt, [])
        # Moves that this store once had, and has no more, are moves that the player took back.
        undone = met and any(row.turns for row in stored) and not any(row.won for row in theirs)
        if not undone and _substance(join(stored + theirs)) != _substance(join(stored)):
            return False
    return backup.sha256 is not None and not backup.damaged


def _substance(lines: list[Attempt]) -> set[tuple[str, int]]:
    return {(line.moves, line.rank) for line in lines}


def _seat(store: Transaction, row: Attempt, news: bool, yielding: Collection[str]) -> Game | None:
    """Puts the backup's game on the table if that is free. Returns a new one that has to wait."""
    line = next((each for each in store.attempts("id = ?", row.id) if each.extends(row)), None)
    mine = store.on_table(row.rules)
    ours, theirs = store.game(mine), store.game(line)
    if not (line and theirs) or line.on_table:
        return None
    # One that was given up here, and has gone no further there, stays given up.
    wanted = theirs.unfinished and (news or not line.rank)
    if not ours or ours.revision in yielding or (wanted and not ours.unfinished):
        if mine and ours:
            store.rewrite([mine], [mine._replace(on_table=0)])
        changes = max(line.changes, ours.changes + 1 if ours else 0)
        store.rewrite([line], [line._replace(on_table=1, changes=changes)])
    elif mine and theirs.unfinished and ours.unfinished:
        # The other device will list this one's game in turn, and past games are the same on both.
        store.rewrite([mine], [mine._replace(listed=1)])
        return theirs if news else None
    return None


def _merge_settings(store: Transaction, theirs: dict[str, Setting]) -> int:
    """The later choice stands, and lists are joined. Returns how many of the player's changed."""
    ours, changed = store.settings(), 0
    for name, setting in theirs.items():
        own = ours.get(name)
        if own and name == "introduced" and type(own.value) is type(setting.value) is list:
            store.choose(name, Setting(sorted({*map(str, own.value + setting.value)}), None))
        elif not own or (setting.chosen and _lateness(setting) > _lateness(own)):
            store.choose(name, setting)
            differs = not own or own.value != setting.value
            changed += differs and name not in ("introduced", "last_game")
    return changed


def _lateness(setting: Setting) -> tuple[float, str]:
    return setting.chosen or 0, json.dumps(setting.value)
