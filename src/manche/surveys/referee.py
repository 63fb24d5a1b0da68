"""A guest's game. The referee holds the cards, and can end the guest's process at any time."""

import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import psutil

from manche.engine.deals import deal
from manche.engine.moves import Move
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules
from manche.records.record import unchecked, write_record
from manche.surveys.guests import Guest, GuestError
from manche.surveys.rows import Trial
from manche.surveys.seat import Reply, listen, packed, send

MOST_MOVES = 5_000
MOST_VISITS = 100  # to one position. A player that moves at random may well come back a few times
MOVE_SECONDS = 10.0  # where a deal has no limit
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
    began = time.monotonic()
    while position.status == "playing":
        visits[cards := (position.tableau, position.wastes)] += 1
        if visits[cards] == MOST_VISITS:
            return position, moves, f"Never ended: came to one position {MOST_VISITS} times"
        if len(moves) == MOST_MOVES:
            return position, moves, f"Never ended: made {MOST_MOVES:,} moves"
        patience = MOVE_SECONDS if seconds is None else began + seconds - time.monotonic()
        try:
            move, cause = seat.ask(packed(position.view()), patience)
        except Empty:
            seat.close()
            limit = f"{seconds:g} s for the deal" if seconds else f"{MOVE_SECONDS:g} s for a move"
            return position, moves, f"Ran out of time: took over {limit}"
        if move is None:
            return position, moves, cause
        moves.append(resolve(position, move))
        position = after(position, moves[-1])
    return position, moves, None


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
            raise GuestError(f"The player's process could not be started: {error}") from None
        assert self._process.stdin and self._process.stdout
        self._questions = self._process.stdin
        self._answers: SimpleQueue[Reply | None] = SimpleQueue()
        listen(self._process.stdout, self._answers, lambda: self._answers.put(None))

    def load(self, rules: Rules) -> None:
        """It has no time limit: a model may be slow to load."""
        if not self._loaded and (cause := self.ask((self.guest, rules), None)[1]):
            raise GuestError(f"The player {self.guest} could not be loaded. {cause}")
        self._loaded = True

    def ask(self, question: object, seconds: float | None) -> Reply:
        """Raises `Empty` if no answer comes in time."""
        if seconds is not None and seconds <= 0:
            raise Empty
        send(self._questions, question)
        if reply := self._answers.get(timeout=seconds and min(seconds, 10**6)):
            return reply
        self.close()
        return None, f"Crashed: its process ended with status {self._process.returncode}"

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
