"""Merging a backup into a store. No line of play is lost, and no game leaves the table."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from manche.store import notes
from manche.store.attempt import Attempt, by_id, join
from manche.store.backup import Backup
from manche.store.game import Game
from manche.store.transaction import Chosen, Transaction


@dataclass
class Restored:
    damaged: int  # rows of the backup that did not read
    added: int  # to past games
    advanced: int  # past games that had gone further, or been won
    tabled: list[Game]  # now the latest of their rules
    waiting: list[Game]  # under past games, as the table is taken
    settings: int


def merge(store: Transaction, backup: Backup, yielding: Collection[str] = ()) -> Restored:
    """A game in progress gives the backup's its place only if its revision is `yielding`."""
    ours, theirs = _matched([*store.attempts()], backup.attempts)
    before = {row.id: (row.moves, row.move_count) for row in store.attempts("on_table")}
    news = {key for key, lines in theirs.items() if _add(store, ours.get(key, []), lines)}
    seats = (_seat(store, row, row.id in news, yielding) for row in backup.attempts if row.on_table)
    waiting, tabled = [*filter(None, seats)], []
    for row in store.attempts("on_table"):
        moved = before.get(row.id) != (row.moves, row.move_count)
        if moved and (game := store.game(row)) and (game.unfinished or row.id in before):
            tabled.append(game)
    store.db.execute("DELETE FROM attempts WHERE NOT (on_table OR begun OR opened OR listed)")
    store.db.execute("UPDATE attempts SET listed = 1 WHERE NOT (on_table OR listed)")
    store.db.execute("REPLACE INTO backups VALUES (?)", [backup.sha256 or ""])
    notes.merge(store.db, backup.notes)
    past = {key for key in news if any(row.worth_keeping for row in theirs[key])}
    past -= {game.id for game in tabled + waiting}
    added, settings = len(past - ours.keys()), _merge_settings(store, backup.settings)
    return Restored(backup.damaged, added, len(past) - added, tabled, waiting, settings)


def holds(store: Transaction, backup: Backup) -> bool:
    """Whether no game would be lost with this backup."""
    met = store.db.execute("SELECT 1 FROM backups WHERE sha256 = ?", [backup.sha256]).fetchone()
    ours, kept = _matched([*store.attempts()], [r for r in backup.attempts if r.worth_keeping])
    for attempt, theirs in kept.items():
        stored = ours.get(attempt, [])
        # Moves that this store once had, and has no more, are moves that the player took back.
        undone = met and any(row.turns for row in stored) and not any(row.won for row in theirs)
        if not undone and _substance(join(stored + theirs)) != _substance(join(stored)):
            return False
    return True


def _matched(*sides: list[Attempt]) -> list[dict[str, list[Attempt]]]:
    """The damage that cost a result its moves may be in its id, so that one goes by its end."""
    ends = {row.ended for rows in sides for row in rows if row.checksum is None}
    ids = {r.ended: r.id for rows in sides for r in rows if r.checksum and r.ended in ends}
    return [
        by_id(r if r.checksum else r._replace(id=ids.get(r.ended, r.id)) for r in rows)
        for rows in sides
    ]


def _add(store: Transaction, stored: list[Attempt], theirs: list[Attempt]) -> bool:
    """Joins the backup's lines of an attempt to the store's. Says whether any was news."""
    known = [row.content for row in stored]
    if len(known) == 1 and known == [row.content for row in theirs]:
        return False  # as is most of a long history
    theirs = [row._replace(number=None, on_table=0) for row in theirs]
    if stored and {row.moves for row in theirs} - {row.moves for row in stored}:
        # Before one line takes the place of another, both are held against the rules.
        stored = [left for row in stored for left in store.replayed(row)]
        theirs = [left for row in theirs for left in store.replayed(row)]
    lines = join(stored + theirs)
    for n, line in enumerate(lines):
        if line.on_table and line.content not in known:
            lines[n] = line._replace(changes=line.changes + 1)  # so that tables load it anew
    store.rewrite(stored, lines)
    return not stored or _substance(lines) != _substance(stored)


def _substance(lines: list[Attempt]) -> set[tuple[str, int, int]]:
    return {(line.moves, line.rank, line.won and line.helped + line.shown) for line in lines}


def _seat(store: Transaction, row: Attempt, news: bool, yielding: Collection[str]) -> Game | None:
    """Puts the backup's game on the table if that is free. Returns a new one that has to wait."""
    line = next((each for each in store.attempts("id = ?", row.id) if each.extends(row)), None)
    if not line or line.on_table or not (theirs := store.game(line)):
        return None
    # One that was given up here, and has gone no further there, stays given up.
    wanted = theirs.unfinished and (news or not line.rank)
    if not (mine := store.on_table(row.rules)) or not (ours := store.game(mine)):
        store.rewrite([line], [line._replace(on_table=1)])
    elif ours.revision in yielding or (wanted and not ours.unfinished):
        seated = line._replace(on_table=1, changes=max(line.changes, mine.changes + 1))
        store.rewrite([mine, line], [mine._replace(on_table=0), seated])
    elif theirs.unfinished and ours.unfinished:
        # The other device will list this one's game in turn, and past games are the same on both.
        store.rewrite([mine], [mine._replace(listed=1)])
        return theirs if news else None
    return None


def _merge_settings(store: Transaction, theirs: Chosen) -> int:
    """The later choice stands, and lists are joined. Returns how many of the player's changed."""
    ours, changed = store.settings(), 0
    for name, (value, chosen) in theirs.items():
        own, since = ours.get(name, (None, None))
        later = chosen and (chosen, json.dumps(value)) > (since or 0, json.dumps(own))
        if name != "last_game" and type(own) is type(value) is list:
            store.choose(name, sorted({*map(str, own + value)}))
        elif name not in ours or later:
            store.choose(name, value, chosen)
            changed += own != value and type(value) is not list and name != "paused"
    return changed
