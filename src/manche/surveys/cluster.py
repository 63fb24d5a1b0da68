"""A survey's batches on a Dask cluster."""

import logging
import sys
import time
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from typing import Any

from manche.engine.errors import MancheError, quoted
from manche.surveys.batches import run_batch
from manche.surveys.guests import GuestError
from manche.surveys.task import Batch, Task
from manche.words import say, surveying

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2.0


def check_scheduler(scheduler: object) -> None:
    """Refuses all but an address, or a Dask cluster or client that can take work."""
    if isinstance(scheduler, str):
        return
    # Not every kind of cluster descends from Dask's own class.
    is_cluster = isinstance(getattr(scheduler, "scheduler_address", None), str)
    if not (is_cluster or _is_client(scheduler)):
        given = quoted(scheduler)
        raise MancheError(f"scheduler takes a Dask cluster, a client or an address, not {given}")
    if getattr(scheduler, "asynchronous", False):
        raise MancheError("scheduler cannot be asynchronous, so give its address instead")
    status = getattr(scheduler, "status", None)  # a client's is text, and a cluster's an enum
    if getattr(status, "name", status) in ("closing", "closed"):
        raise MancheError("The Dask cluster or client that was given as scheduler is closed")


def _is_client(scheduler: object) -> bool:
    distributed = sys.modules.get("distributed")  # whoever has a client has imported it
    return distributed is not None and isinstance(scheduler, distributed.Client)


def _connect(scheduler: Any) -> Any:
    """A new client of a cluster or an address."""
    try:
        import distributed
    except ImportError:
        raise MancheError(surveying.NO_DASK()) from None
    if isinstance(scheduler, str):  # whoever has a cluster in hand keeps its logs
        # Dask logs tracebacks for faults that are reported here in a line.
        for name in ("distributed", "distributed.client", "tornado"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)

    class Client(distributed.Client):
        def __del__(self) -> None:
            """Dask's hangs Python's exit, then prints a traceback, if it never connected."""

    connect: Any = Client
    address = getattr(scheduler, "scheduler_address", scheduler)
    if not address.strip():  # Dask would start a cluster of its own
        raise MancheError(surveying.NO_ADDRESS())
    try:
        return connect(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask raises many kinds, by the address and what answers there
        fault = surveying.UNREACHABLE(address=quoted(address, 100), cause=str(error))
        raise MancheError(fault) from None


class Cluster:
    """`Workers` whose scheduler gives a dead one's batches to the others by itself."""

    def __init__(self, scheduler: object) -> None:
        self._borrowed = _is_client(scheduler)
        self._client: Any = scheduler if self._borrowed else _connect(scheduler)
        self._jobs: set[Any] = set()  # Dask forgets a job once nobody holds its future
        self._threads: int | None = None
        self._recount_at = 0.0

    def size(self) -> int:
        """Twice the threads, so that none waits for the network. Workers may come and go."""
        if time.monotonic() >= self._recount_at:
            self._recount_at = time.monotonic() + _RECOUNT_SECONDS
            try:
                threads = sum(self._client.nthreads().values())
            except Exception as error:
                raise self._failure(error) from None
            if threads == 0 != self._threads and sys.stderr:
                with suppress(OSError):
                    print(say(surveying.NO_WORKERS()), file=sys.stderr, flush=True)
            self._threads = threads
        return 2 * (self._threads or 1)

    def submit(self, task: Task, numbers: range, with_rows: bool) -> Future[Batch]:
        future: Future[Batch] = Future()

        def finish(job: Any) -> None:
            try:
                batch = job.result()
                if not isinstance(batch, Batch):  # Dask may return its cancellation
                    raise CancelledError
                future.set_result(batch)
            except BaseException as error:
                future.set_exception(self._failure(error))
            self._jobs.discard(job)

        try:
            job = self._client.submit(run_batch, task, numbers, with_rows, pure=False, retries=2)
        except Exception as error:
            raise self._failure(error) from None
        self._jobs.add(job)
        job.add_done_callback(finish)
        return future

    def close(self) -> None:
        with suppress(Exception):  # the scheduler may be gone
            if self._borrowed:
                self._client.cancel(list(self._jobs))
            else:
                self._client.close(timeout=1)

    def _failure(self, error: BaseException) -> MancheError:
        from distributed.comm.core import CommClosedError

        if isinstance(error, GuestError):
            return error
        # A request can fail before the client has noticed.
        if self._client.status != "running" or isinstance(error, CommClosedError):
            return MancheError(surveying.SCHEDULER_LOST())
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:300].removesuffix(":")
        return MancheError(surveying.CLUSTER_FAILED(cause=cause))
