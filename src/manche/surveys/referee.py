"""A guest's game. The referee holds the cards, and can end the guest's process at any time."""

import subprocess
import sys
import threading
import time
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import psutil

from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.moves import Move, briefly
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules
from manche.records.record import unchecked, write_record
from manche.surveys.guests import Guest, GuestError
from manche.surveys.rows import Trial
from manche.surveys.seat import Reply, listen, packed, send
from manche.words import surveying

MOST_MOVES = 5_000
MOST_VISITS = 100  # to one position. A player that moves at random may well come back a few times
MOVE_SECONDS = 10.0  # for each answer, where a deal has no limit
_IDLE_SECONDS = 10.0  # a cluster's worker is never told that a survey is over
_START = "import sys; sys.path.append(sys.argv.pop()); from manche.surveys.seat import main; main()"


def referee(guest: Guest, rules: Rules, number: int, seconds: float | None) -> Trial:
    start = deal(rules, number)
    seat = _idle.take(guest) or _Seat(guest)
    try:
        seat.load(rules)
        began = time.perf_counter()
        end, moves, cause = _play(seat, start, seconds)
        spent = time.perf_counter() - began
    except BaseException:
        seat.close()
        raise
    _idle.keep(seat)
    record = write_record(unchecked(start, number, tuple(moves)))
    return Trial("won" if end.status == "won" else "lost", len(moves), None, spent, cause, record)


def _play(
    seat: "_Seat", position: Position, seconds: float | None
) -> tuple[Position, list[Move], str | None]:
    moves: list[Move] = []
    visits: Counter[object] = Counter()
    last_visit: dict[object, int] = {}  # how many moves had been made
    waiting: deque[str] = deque()
    cause = None
    began = time.monotonic()
    while position.status == "playing":
        visits[cards := (position.tableau, position.wastes)] += 1
        if visits[cards] == MOST_VISITS:
            return position, moves, _why_it_loops(position, moves[last_visit[cards] :])
        last_visit[cards] = len(moves)
        if len(moves) == MOST_MOVES:
            return position, moves, f"Never ended: made {MOST_MOVES:,} moves"
        if not waiting and not cause:
            patience = MOVE_SECONDS if seconds is None else began + seconds - time.monotonic()
            try:
                answer, cause = seat.ask(packed(position.view()), patience)
            except Empty:
                seat.close()
                return position, moves, _too_slow(seconds)
            waiting.extend(answer)
        if not waiting:
            return position, moves, str(cause) if cause else None
        moves.append(resolve(position, waiting.popleft()))
        position = after(position, moves[-1])
    return position, moves, None


def _too_slow(seconds: float | None) -> str:
    if seconds:
        return f"Ran out of time: took over {seconds:g} s for the deal"
    return f"Ran out of time: took over {MOVE_SECONDS:g} s for a move"


def _why_it_loops(position: Position, loop: list[Move]) -> str:
    """The first player that most people write takes one move of each hint, so it is told so."""
    if not _each_begins_a_hint(position, loop):
        return f"Never ended: came to one position {MOST_VISITS} times"
    repeated = briefly(loop)
    return (
        f"Never ended: repeated {repeated}, the first moves of hints that undo each other, "
        "so return all of hint(view).moves"
    )


def _each_begins_a_hint(position: Position, moves: list[Move]) -> bool:
    from manche.coach.hints import hint_moves

    with suppress(MancheError):  # a player can be surveyed where the solver cannot run
        for move in moves:
            if hint_moves(position)[:1] != (move,):
                return False
            position = after(position, move)
        return True
    return False


class _Seat:
    """A plain subprocess, since a Dask worker is a daemon and may start no pool."""

    def __init__(self, guest: Guest) -> None:
        self.guest, self.closed, self._loaded = guest, False, False
        try:
            # A group of its own keeps the terminal's Ctrl-C away from it.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-c", _START, str(Path(__file__).parents[2])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise GuestError(surveying.NO_PROCESS(cause=str(error))) from None
        assert self._process.stdin and self._process.stdout
        self._questions = self._process.stdin
        self._answers: SimpleQueue[Reply | None] = SimpleQueue()
        listen(self._process.stdout, self._answers, lambda: self._answers.put(None))

    def load(self, rules: Rules) -> None:
        """It has no time limit: a model may be slow to load."""
        if not self._loaded and (cause := self.ask((self.guest, rules), None)[1]):
            raise GuestError(surveying.NOT_LOADED(player=str(self.guest), cause=cause))
        self._loaded = True

    def ask(self, question: object, seconds: float | None) -> Reply:
        """Raises `Empty` if no answer comes in time."""
        if seconds is not None and seconds <= 0:
            raise Empty
        send(self._questions, question)
        if reply := self._answers.get(timeout=seconds and min(seconds, 10**6)):
            return reply
        self.close()
        return [], f"Crashed: its process ended with status {self._process.returncode}"

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                child.kill()
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._questions.close()


class _Idle:
    """Seats between deals, so that a player is loaded once for each worker."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seats: dict[_Seat, threading.Timer] = {}

    def take(self, guest: Guest) -> _Seat | None:
        with self._lock:
            seat = next((seat for seat in self._seats if seat.guest.visit == guest.visit), None)
            if seat:
                self._seats.pop(seat).cancel()
            return seat

    def keep(self, seat: _Seat) -> None:
        if not seat.closed:
            with self._lock:
                timer = self._seats[seat] = threading.Timer(_IDLE_SECONDS, dismiss, [seat.guest])
                timer.daemon = True
                timer.start()


_idle = _Idle()


def dismiss(guest: Guest) -> None:
    """Ends the guest's processes that are between deals."""
    while seat := _idle.take(guest):
        seat.close()
