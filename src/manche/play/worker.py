"""The process behind `Thinker`: pickled jobs in on standard input, answers out."""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from typing import Any

from manche.engine.errors import MancheError


def main() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    writing = threading.Lock()
    wanted: set[int] = set()

    def run(number: int, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        value, failure = None, None
        try:
            value = function(*arguments, cancelled=lambda: number not in wanted)
        except MancheError as error:
            failure = str(error)
        except Exception as error:
            failure = f"The solver failed: {error!r}"
        wanted.discard(number)
        with writing:
            answers.write(pickle.dumps((number, value, failure)))
            answers.flush()

    try:
        while True:
            number, call = pickle.load(sys.stdin.buffer)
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
