"""The three tables behind one set of verbs, each worked only through its own input and output.

A question is left open until `answer`. `heard` is what the table has said since the last verb.
"""

import base64
import io
import threading
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from queue import Queue
from unittest.mock import patch

from manche.coach.book import GRADES
from manche.play.daily import DAY
from manche.play.games import games_on_offer
from manche.play.gestures import choices, first_index, typed_move
from manche.play.opening import open_game
from manche.play.wording import switches
from manche.terminal.app import dialogs
from manche.terminal.app.keys import key_of
from manche.terminal.app.review import ReviewScreen
from manche.terminal.app.shell import MancheApp
from manche.terminal.line import console as console_module
from manche.terminal.line import play_lines
from manche.terminal.line.console import Console
from manche.web.fields import game_key
from manche.web.requests import Responder
from manche.words import screen, typed
from support.command import PATIENCE, manche


def keys_for(position, move):
    """A move's two keys at the full screen, with Up or Down only where they leave a choice."""
    if move.source == "d":
        return ["d"]
    fits = [m for m in position.legal_moves() if (m.source, m.target) == (move.source, move.target)]
    rivals = sorted(first_index(position, other) for other in fits)
    at = rivals.index(first_index(position, move))
    source, target = key_of(move.source), key_of(move.target)
    if not position.rules.move_buried:
        return [source, *["down"] * at, target]
    if len(choices(position, fits)) == 1:
        return [source, target]
    return [source, target, *["up"] * len(rivals[at + 1 :]), "enter"]


def replies(table, name, fields):
    """Every step that follows from one request of the page, waited for."""
    posted, found, heard = Queue(), [], []
    responder = Responder(table, posted.put)
    while True:
        responder.respond(name, fields, heard.append)
        while not heard:
            posted.get(timeout=PATIENCE)()
        found += [reply := heard.pop(), *reply.get("also", ())]
        if "more" not in reply:
            return found
        name, fields = "more", {"exchange": reply["more"]}


def offers_in(heard, cues):
    return [offer for offers, cue in cues.items() if str(cue()) in heard for offer in offers]


class Browser:
    """The page's requests, with no server."""

    def __init__(self, table):
        self.table, self.view, self.heard, self.question = table, {}, "", None

    @asynccontextmanager
    async def opened(self, rules, number):
        link = {"game": game_key(rules), "deal": number and str(number)}
        self._ask("new_game" if number else "open_game", **link)
        yield self

    def _ask(self, name, **fields):
        seen = {key: self.view.get(key) for key in ("game", "revision")}
        self.steps = replies(self.table, name, seen | fields)
        parts = ("said", "refusal", "caution", "undecided")
        self.heard = " ".join(step.get(key) or "" for step in self.steps for key in parts)
        self.view = next((step["view"] for step in self.steps[::-1] if "view" in step), self.view)
        if asked := (reply := self.steps[0]).get("question"):
            self.question = f"{asked['heading']} {asked['text']}"
            self._again = lambda: self._ask(name, **fields | {"giveUp": asked["revision"]})
        return reply

    @property
    def offered(self):
        return [offer for step in self.steps for offer in step.get("offers", ())]

    async def switch_on(self, setting):
        self._ask("settings", changes={setting: True})

    async def pause(self):
        self._ask("watch", window="one", attention="paused")

    async def deals(self, rules):
        entries = self._ask("games")["entries"]
        return next([*entry["deals"]] for entry in entries if entry["game"] == game_key(rules))

    async def games(self):
        return [entry["title"] for entry in self._ask("games")["entries"]]

    async def pace(self):
        return self._ask("show_me")["seconds"]

    async def answer(self, yes):
        self.question = None
        if yes:
            self._again()

    async def move(self, text):
        self._ask("move", move=text)

    async def send(self, spot, index):
        self._ask("move", source=spot, index=index)

    async def name_piles(self, source, target):
        self._ask("move", source=source, target=target)

    async def do(self, name):
        self._ask(name)

    async def deal(self, rules, which):
        asked = {"deal": str(which)} if isinstance(which, int) else {"offer": which}
        self._ask("new_game", game=game_key(rules), **asked)

    async def go_to(self, rules):
        self._ask("open_game", game=game_key(rules))

    async def show(self, moves):
        self._ask("show_me")
        for _ in list(self.table.analysis.win)[:moves]:
            self._ask("show_next")

    async def rewind(self):
        await self.review()
        self._ask("rewind", moves=self._review["rewindTo"])

    async def review(self, past=False):
        self._past = self._ask("results")["results"][0]["id"] if past else None
        self._ask("review", past=self._past)
        self._review, self.heard = self.steps[-1], self.steps[-1]["said"]

    async def play_yesterday(self):
        days = self._ask("calendar", month=str(self.table.today - DAY))["days"]
        date = next(day["date"] for day in days if day["date"] == str(self.table.today - DAY))
        self._ask("new_game", deal=date)

    async def play_again(self):
        self._ask("play_again", past=self._ask("results")["past"][0]["id"])

    async def take_up(self):
        self._ask("take_up", past=self._ask("results")["past"][0]["id"])

    async def reset(self):
        self._ask("reset", of=self.view["game"])

    async def see_mistake(self):
        self.heard, self._step = self._review["mistakes"][0]["said"], 0

    async def step_on(self):
        self._step += 1
        self._ask("better_line", number=1, step=self._step, past=self._past)

    async def learn(self):
        self._puzzle = 0
        await self.give_up_puzzle()

    async def give_up_puzzle(self):
        self._puzzle = self._ask("next_puzzle", done=self._puzzle, past=self._past).get("number")

    async def attempt(self, text):
        self._ask("attempt", number=self._puzzle, past=self._past, move=text)

    async def step_back(self):
        self._ask("show_back")

    async def skip(self):
        self._ask("show_me")
        self._ask("show_rest")

    async def open_record(self, text):
        self._ask("open_record", data=base64.b64encode(text.encode()).decode())


class FullScreen:
    def __init__(self, table):
        self.table = table

    @asynccontextmanager
    async def opened(self, rules, number):
        self._app = MancheApp(self.table, open_game(self.table, rules, number), unicode=True)
        self._app.animation_level = "none"
        with patch("manche.terminal.app.show_me.ShowMe._beat"):
            async with self._app.run_test(size=(100, 30)) as self._pilot:
                self._screen = self._app.screen_stack[0]
                await self._press()
                yield self

    @property
    def heard(self):
        if isinstance(self._app.screen, ReviewScreen):
            return str(self._app.screen.query_one("#message").content)
        view = self._screen.view
        return f"{view.message} {view.meter} {view.badge}".strip()

    @property
    def question(self):
        if isinstance(dialog := self._app.screen, dialogs.Confirm):
            return f"{dialog.heading} {dialog.query_one('Static').content}"
        return None

    @property
    def offered(self):
        return offers_in(self.heard, screen.OFFERS)

    async def switch_on(self, setting):
        await self._press("o")
        await self._press(str([*switches()].index(setting) + 1), "escape")

    async def pause(self):
        await self._press("p")

    async def deals(self, rules):
        await self._choose(rules)
        names = {"r": "continue", "n": "new", "a": "any", "d": "daily"} | {g[0]: g for g in GRADES}
        return [names[key] for key in self._app.screen._offers]

    async def games(self):
        await self._press("n")
        return [str(each.prompt).strip() for each in self._app.screen._game_list.options]

    async def pace(self):
        await self._press("s")
        return self._screen.presenter.show_me._timer._interval

    async def give_up_puzzle(self):
        await self._press("h", "enter")

    async def _press(self, *keys):
        await self._pilot.press(*keys)
        await self._pilot.pause()

    async def answer(self, yes):
        await self._press("y" if yes else "n")

    async def move(self, text):
        position = self.table.game.position
        await self._press(*keys_for(position, typed_move(position, text)))

    async def send(self, spot, index):
        self._screen.presenter.handle(lambda hand: hand.send(spot, index))
        await self._press()

    async def name_piles(self, source, target):
        await self._press(source, target)

    async def do(self, name):
        await self._press({"restart": "a", "outlook": "c"}.get(name, name[0]))

    async def _choose(self, rules, *keys):
        row = [entry.rules for entry in games_on_offer(self.table)].index(rules)
        await self._press("n")
        await self._press("left", "home", *["down"] * row, "right")
        await self._press(*keys)

    async def deal(self, rules, which):
        await self._choose(rules, *([*str(which), "enter"] if isinstance(which, int) else which[0]))

    async def go_to(self, rules):
        await self._choose(rules, "r")

    async def show(self, moves):
        await self._press("s")
        await self._press(*["right"] * (moves or self._screen.presenter.show_me.showing.left))

    async def step_back(self):
        await self._press("left")

    async def skip(self):
        await self._press(*["s"] * (not self._screen.presenter.show_me.showing), "end")

    async def review(self, past=False):
        await (self._press("t", "enter") if past else self._press("v"))

    async def play_yesterday(self):
        await self._press("k")
        await self._press("left", "enter")

    async def play_again(self):
        await self._press("t")
        await self._press("a")

    async def take_up(self):
        await self._press("t")
        await self._press("c")

    async def reset(self):
        await self._press("t")
        await self._press("x")

    async def see_mistake(self):
        await self._press("1")

    async def step_on(self):
        await self._press("s")

    async def learn(self):
        await self._press("l")

    async def attempt(self, text):
        position = self._app.screen._hand.position
        await self._press(*keys_for(position, typed_move(position, text)))

    async def rewind(self):
        await self._press("v")
        assert isinstance(self._app.screen, ReviewScreen)
        await self._press("enter")


class LineMode:
    """At a terminal, and so on a thread of its own, which stops at each prompt."""

    def __init__(self, table):
        self.table, self.heard, self.question = table, "", None
        self._typed, self._prompts, self._out = Queue(), Queue(), io.StringIO()

    @asynccontextmanager
    async def opened(self, rules, number):
        with self._at_a_terminal():
            thread = self._run(lambda: play_lines(self.table, rules, number))
            try:
                yield self
            finally:
                while thread.is_alive():
                    self._typed.put(None)
                    thread.join(0.01)

    @contextmanager
    def _at_a_terminal(self):
        def ready(console):
            made(console)
            console.interactive, console._out = True, self._out

        def ask(prompt):
            self._prompts.put(prompt)
            return self._typed.get(timeout=PATIENCE)

        made = Console.__init__
        with (
            patch.object(Console, "__init__", ready),
            patch.object(console_module, "_read_line", ask),
        ):
            yield

    def _run(self, work):
        def run():
            try:
                work()
            finally:
                self._prompts.put("")

        (thread := threading.Thread(target=run)).start()
        self._listen()
        return thread

    def _listen(self):
        asking = self._prompts.get(timeout=PATIENCE).startswith("Yes or no")
        self.heard = self._out.getvalue()
        self._out.seek(0), self._out.truncate()
        self.question = self.heard.splitlines()[-1] if asking else None

    @property
    def offered(self):
        return offers_in(self.heard, typed.OFFERS)

    async def switch_on(self, setting):
        self._type(f"set {'chances' if setting == 'meter' else 'outlook'} on")

    async def pause(self):
        self._type("pause")

    async def games(self):
        self._type("game")
        return [line.split()[0] for line in self.heard.splitlines() if line[2] != " "]

    async def give_up_puzzle(self):
        self._type("answer")

    def _type(self, line):
        self._typed.put(line)
        self._listen()

    async def answer(self, yes):
        self._type("yes" if yes else "no")

    async def move(self, text):
        self._type(text)

    async def do(self, name):
        self._type({"outlook": "can I win"}.get(name, name))

    async def deal(self, rules, which):
        self._type(f"new {rules.name} {which}")

    async def go_to(self, rules):
        self._type(f"game {rules.name}")

    async def show(self, moves):
        self._type(f"show me {moves or ''}")

    async def rewind(self):
        self._type("rewind")

    async def review(self, past=False):
        self._type("review" + " 1" * past)

    async def play_yesterday(self):
        self._type("calendar")
        assert "Day streak" in self.heard
        self._type(f"new {self.table.today - DAY}")

    async def play_again(self):
        self._type("again 1")

    async def take_up(self):
        self._type("continue 1")

    async def reset(self):
        self._type("reset")

    async def see_mistake(self):
        self._type("mistake 1")

    async def step_on(self):
        self._type("step")

    async def learn(self):
        self._type("learn")

    attempt = move

    async def step_back(self):
        self._type("undo")

    async def skip(self):
        self._type("skip")


class ImportCommand(LineMode):
    """`manche import`, which is how both terminal tables open a record."""

    @asynccontextmanager
    async def opened(self, rules, number):
        with self._at_a_terminal():
            yield self

    async def open_record(self, text):
        self._run(lambda: manche("import", "-", stdin=text))


class AtOnce:
    """A worker that thinks on the spot, so that a table has said all it will when it returns."""

    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future

    def close(self):
        pass


class Late(AtOnce):
    """A worker that answers from another thread, once line mode is back at its prompt."""

    def submit(self, function, *arguments):
        future, answer = Future(), function(*arguments)

        def settle():
            if future.set_running_or_notify_cancel():
                future.set_result(answer)

        threading.Timer(0.8, settle).start()
        return future
