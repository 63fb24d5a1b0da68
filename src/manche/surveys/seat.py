"""The process in which a guest plays. It is sent views, and never a stock or a deal's number."""

import os
import pickle
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NoReturn

from manche.engine.cards import SUITS, Card
from manche.engine.errors import MancheError, printable, quoted
from manche.engine.moves import Move
from manche.engine.position import View, resolve, stand_in
from manche.engine.rules import Rules
from manche.surveys.guests import Player, unpack

Reply = tuple[str | None, str | None]  # a move, or the cause of a forfeit; neither gives up
_CARDS = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS]
_CODES = {card: code for code, card in enumerate(_CARDS)}
_LONGEST_CAUSE = 300
_OURS = (str(Path(__file__).parents[1]), "<frozen ")


def packed(view: View) -> list[bytes]:
    """Pickling a view's cards would take several times as long as making a move."""
    piles = (*view.tableau, *view.wastes, view.foundations, view.unseen)
    return [bytes(map(_CODES.__getitem__, pile)) for pile in piles]


def _unpacked(rules: Rules, codes: list[bytes]) -> View:
    *piles, foundations, unseen = [tuple(map(_CARDS.__getitem__, pile)) for pile in codes]
    tableau, wastes = tuple(piles[: rules.piles]), tuple(piles[rules.piles :])
    return View(rules, tableau, wastes, foundations, unseen)


def send(pipe: IO[bytes], message: object) -> None:
    with suppress(OSError):  # if the other end has gone, `listen` says so
        pipe.write(pickle.dumps(message))
        pipe.flush()


def listen(pipe: IO[bytes], inbox: SimpleQueue[Any], at_end: Callable[[], object]) -> None:
    def read() -> None:
        with suppress(Exception), pipe:  # a message cut short can fail to unpickle in any way
            while True:
                inbox.put(pickle.load(pipe))
        at_end()

    threading.Thread(target=read, daemon=True).start()


def main() -> NoReturn:
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a player prints must spoil neither its moves nor a survey's JSON.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    inbox: SimpleQueue[Any] = SimpleQueue()
    listen(questions, inbox, lambda: os._exit(0))  # the survey has ended, however it ended
    guest, rules = inbox.get()
    try:
        player = unpack(guest)
    except BaseException as error:
        send(answers, (None, str(error) if type(error) is MancheError else _described(error)))
        os._exit(0)
    send(answers, (None, None))
    while True:
        send(answers, _ask(player, _unpacked(rules, inbox.get())))


def _ask(player: Player, view: View) -> Reply:
    position = stand_in(view)  # made first, as a player could force a change on its view
    try:
        move = player(view)
    except BaseException as error:
        return None, f"Raised {_described(error)}"
    if move is None:
        return None, None
    if not isinstance(move, Move | str):
        return None, printable(f"Returned {quoted(move)}, which is not a move")
    try:
        return str(resolve(position, move)), None
    except MancheError as error:
        return None, printable(f"Played {quoted(str(move))}, an illegal move: {error}")


def _described(error: BaseException) -> str:
    said = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_CAUSE]
    if isinstance(error, SyntaxError):
        return printable(f"{said} (line {error.lineno})")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(_OURS) and f.name != "import_module"]
    return printable(f"{said} (in {theirs[-1].name}, line {theirs[-1].lineno})" if theirs else said)
