"""Answering the page. A host carries the requests here, and the replies back."""

import itertools
from collections.abc import Callable, Mapping
from contextlib import suppress

from manche.engine.errors import MancheError
from manche.play import steps
from manche.play.daily import read_day
from manche.play.loop import Loop, Post
from manche.play.table import Table
from manche.play.wording import notices, words
from manche.store.store import StaleGameError
from manche.web.actions import ACTIONS, QUESTIONS, saved_game
from manche.web.fields import Fields, Json
from manche.web.lookups import LOOKUPS
from manche.web.replies import reply_to
from manche.web.view import game_view
from manche.words import speaking
from manche.words.language import current_locale

REQUESTS = ACTIONS | QUESTIONS | LOOKUPS
MORE = "more"
_MOST_OPEN = 50  # older exchanges are dropped, since a page does not say when it has lost interest

Send = Callable[[Json], None]


class Responder:
    """A reply is the first step that a request drew, with any others under `also`.

    If it has a number under `more`, the page can ask for `more` of that `exchange`.
    """

    def __init__(self, table: Table, post: Post) -> None:
        self._table, self._post = table, post
        self._open: dict[int, _Exchange] = {}
        self._numbers = itertools.count(1)

    def respond(self, name: str, values: Mapping[str, object], send: Send) -> None:
        """`send` is called once, now or later, on the table's thread."""

        def keep_open(reply: Json) -> None:
            if exchange.loop.busy:
                self._open[number := next(self._numbers)] = exchange
                self._open.pop(number - _MOST_OPEN, None)
                reply["more"] = number
            send(reply | {"status": self._status()} if name in ACTIONS else reply)

        if name != MORE:
            exchange = _Exchange(self._table, self._post, name, Fields(values))
        elif type(asked := values.get("exchange")) is int and asked in self._open:
            exchange = self._open.pop(asked)
        else:
            return send({"overtaken": True})
        return exchange.listen(keep_open)

    def _status(self) -> Json:
        saves = self._table.saves
        return {
            "settings": vars(self._table.settings),
            "notices": notices(self._table, on_page=True),
            "saveFailure": saves.failure and words(saves.failure),
        }


class _Exchange:
    """One request and all that follows from it. It goes on only while the page is listening."""

    def __init__(self, table: Table, post: Post, name: str, fields: Fields) -> None:
        self.loop = Loop(table, lambda work: post(lambda: self._when_heard(work)), self._draw)
        self._fields = fields
        # It is kept, since the worker's answers come outside the request.
        self._languages = table.settings.language, "-".join(current_locale())
        self._drawn: list[Json] = []
        self._send: Send | None = None
        self._held: list[Callable[[], None]] = [lambda: self.loop.do(self._intent(name))]

    def listen(self, send: Send) -> None:
        self._send = send
        while self._held and self._send is not None:
            with speaking(self._languages):
                self._held.pop(0)()
            if self._drawn or not self.loop.busy:
                first, *also = self._drawn or [{"overtaken": True}]
                self._drawn, self._send = [], None
                send(first | {"also": also} if also else first)

    def _when_heard(self, work: Callable[[], None]) -> None:
        self._held.append(work)
        if self._send:
            self.listen(self._send)

    def _intent(self, name: str) -> steps.Flow:
        # The player may be in another time zone than a server.
        if today := self._fields.optional("today", str):
            self.loop.table.players_date = read_day(today)
        if isinstance(found := REQUESTS[name](self.loop.table, self._fields), dict):
            self._drawn.append(found)
        else:
            yield from found

    def _draw(self, step: steps.Step) -> None:
        table = self.loop.table
        # The page says yes by asking again, with the subject of the question.
        if isinstance(step, steps.Question) and step.subject == self._fields.get("giveUp"):
            self.loop.answer(True)
        elif not isinstance(step, steps.Wait):
            self._drawn.append(reply := reply_to(table, step))
            if isinstance(step, steps.Refused) and isinstance(step.error, StaleGameError):
                with suppress(MancheError):
                    reply |= {"stale": True, "view": game_view(saved_game(table, self._fields))}
