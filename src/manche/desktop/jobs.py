"""The process behind `ProcessWorker`: pickled jobs in on standard input, answers out."""

import os
import pickle
import threading
from collections.abc import Callable
from typing import Any

from manche.engine.errors import MancheError
from manche.words import verdicts


def main() -> None:
    # The pipes move off the standard streams, where a library's print would spoil an answer, and
    # where on Windows a pending read holds up the loading of a native library.
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    writing = threading.Lock()
    wanted: set[int] = set()

    def run(number: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        try:
            value = function(*arguments, cancelled=lambda: number not in wanted)
            answer = pickle.dumps((number, value, None))
        except Exception as error:
            unforeseen = verdicts.SOLVER_FAILED(cause=repr(error))
            failure = error.fact if isinstance(error, MancheError) else unforeseen
            answer = pickle.dumps((number, None, failure))
        wanted.discard(number)
        with writing:
            answers.write(answer)
            answers.flush()

    try:
        while True:
            number, call = pickle.load(jobs)
            if call is None:
                wanted.discard(number)
            else:
                # A thread each, so that a hint does not queue behind a long review.
                wanted.add(number)
                threading.Thread(target=run, args=(number, *call), daemon=True).start()
    finally:
        # Input ends when the table does, however it ended. Do not wait for a search.
        os._exit(0)


if __name__ == "__main__":
    main()
