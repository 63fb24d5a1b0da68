"""One tab's table. Its store is a file in memory, which the worker keeps in step with IndexedDB."""

import json
import os
import random
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from manche.engine.errors import MancheError
from manche.play import backups
from manche.play.daily import read_day
from manche.play.steps import SaveFailed, SavingAgain
from manche.play.table import Table
from manche.play.wording import words
from manche.store.backup import Backup, read_backup
from manche.store.store import Store
from manche.web.fields import Fields, Json, game_key
from manche.web.requests import Responder
from manche.web.site.previews import deal_as_shown, next_view
from manche.web.site.thinking import PageWorker
from manche.words import page, say, speak

_CAUSES = {"full": page.STORAGE_FULL, "refused": page.STORAGE_REFUSED}


class Host:
    """The worker calls `handle`, stores what that changed, and only then calls `deliver`."""

    def __init__(self, folder: str, catalogues: str, languages: str) -> None:
        os.environ["MANCHE_LOCALE"] = catalogues
        speak(languages.split())
        random.seed()  # or every start from one snapshot would choose the same deals
        self._worker = PageWorker()
        self._table = Table(Store(Path(folder)), self._worker)
        self._posted: list[Callable[[], None]] = []
        self._responder = Responder(self._table, self._posted.append)
        self._replies: list[tuple[int, Json]] = []
        self._failed = False
        self._durable: dict[str, str] = {}  # by id, the revisions last known to be stored
        self._unstored: Backup | None = None
        self._after_win: tuple[str, Json | None] = ("", None)

    def handle(self, text: str) -> str:
        """Takes a request or the answer to a job. Returns what the next visit can show at once."""
        message = json.loads(text)
        if "job" in message:
            self._worker.settle(message["job"], message["answer"])
        else:
            self._ask(message["number"], message["name"], message["fields"])
        while self._posted:
            self._posted.pop(0)()
        return json.dumps(self._preview())

    def deliver(self, failure: str) -> str:
        """`failure` is empty, or why the changes are not stored: "full", "refused" or "lost"."""
        replies, self._replies = self._replies, []
        jobs, self._worker.outbox = self._worker.outbox, []
        if not failure and self._table.has_game:
            self._durable[self._table.game.id] = self._table.game.revision
        for status in (reply["status"] for _, reply in replies if "status" in reply):
            status["storageLost"] = failure == "lost"
            if failure == "lost":
                status["saveFailure"] = say(page.STORAGE_LOST())
            elif failure:
                status["saveFailure"] = words(SaveFailed(_CAUSES[failure]()))
            elif self._failed:
                status["notices"].append(words(SavingAgain()))
            self._failed = bool(failure)
        return json.dumps({"replies": replies, "jobs": jobs})

    def hold_unstored(self) -> None:
        """Keeps changes that the browser would not store, before another tab's are loaded."""
        with suppress(MancheError):
            self._unstored = read_backup(self._table.store.backup()[0].encode())

    def catch_up(self) -> None:
        """After another tab's changes have been loaded, merges in those that were kept."""
        table, unstored, self._unstored = self._table, self._unstored, None
        with table.saves.despite_failure():
            if unstored:
                backups.restore(table, unstored, self._durable.values())
            table.settings = table.store.settings()

    def _ask(self, number: int, name: str, fields: Json) -> None:
        table = self._table
        if shown := fields.get("shown"):
            table.players_date = read_day(fields["today"])
            deal_as_shown(table, Fields(shown), linked=name == "follow_link")
        try:
            self._responder.respond(
                name, fields, lambda reply: self._replies.append((number, reply))
            )
        except Exception as error:  # as on a server, a fault ends its request and not the table
            traceback.print_exc()
            self._replies.append((number, {"refusal": say(page.FAILED(cause=repr(error)))}))
        # A closing tab gives its worker no time, so the clock is saved at each report.
        if name == "watch" and table.has_game and table.game.clock.running:
            table.saves.save_clock_and_help(table.game)

    def _preview(self) -> Json:
        table = self._table
        preview: Json = {"settings": asdict(table.settings)}
        views = [reply["view"] for _, reply in self._replies if "view" in reply]
        if views and table.has_game and views[-1]["revision"] == table.game.revision:
            game = table.game
            if game.state == "won" and self._after_win[0] != game.id:
                self._after_win = game.id, next_view(table, game.rules)
            following = self._after_win[1] if game.state == "won" else None
            preview |= {"game": game_key(game.rules), "view": views[-1], "next": following}
        return preview
