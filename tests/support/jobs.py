"""Jobs for a `ProcessWorker`, whose worker must be able to import them."""

import os
import sys
import time

from manche import MancheError


def process_id(cancelled):
    print("Stray output must not spoil the answer.", flush=True)
    os.write(sys.__stdout__.fileno(), b"Nor this.")
    return os.getpid()


def until_cancelled(folder, cancelled):
    (folder / "started").touch()
    while not cancelled():
        time.sleep(0.01)
    (folder / "stopped").touch()


def die_once(folder, cancelled):
    if not (folder / "died").exists():
        (folder / "died").touch()
        os._exit(1)
    return "second time"


def die(cancelled):
    os._exit(1)


def refuse(cancelled):
    raise MancheError("No")


def crash(cancelled):
    return 1 / 0


def answer_what_cannot_be_sent(cancelled):
    return lambda: None
