"""The process in which a guest plays. It is sent views, and never a stock or a deal's number."""

import os
import pickle
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, NoReturn, cast

from manche.engine.cards import SUITS, Card
from manche.engine.errors import MancheError, printable, quoted
from manche.engine.moves import DRAW, Move
from manche.engine.position import View, after, resolve, stand_in
from manche.engine.rules import Rules
from manche.surveys.guests import Player, unpack
from manche.words import Fact

# Legal moves, and the cause of a forfeit after them. With neither, the player gives up.
Reply = tuple[list[str], Fact | str | None]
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
        # Unlike the cause of a forfeit, this one goes into no row, so it is sent as a fact.
        send(answers, ([], error.fact if type(error) is MancheError else _described(error)))
        os._exit(0)
    send(answers, ([], None))
    while True:
        send(answers, _ask(player, _unpacked(rules, inbox.get())))


def _ask(player: Player, view: View) -> Reply:
    position = stand_in(view)  # made first, as a player could force a change on its view
    try:
        answer = player(view)
    except BaseException as error:
        return [], _raised(error)
    if answer is None:
        return [], None
    several = isinstance(answer, Sequence) and not isinstance(answer, str | bytes | Card)
    legal: list[str] = []
    for given in cast(Sequence[object], answer) if several else [answer]:
        if not isinstance(given, Move | str):
            return legal, _not_a_move(given)
        try:
            move = resolve(position, given)
        except MancheError as error:
            return legal, printable(f"Played {quoted(str(given))}, an illegal move: {error}")
        legal.append(str(move))
        if move == DRAW:  # whatever follows was chosen without seeing the card
            break
        position = after(position, move)
    return legal, None


def _raised(error: BaseException) -> str:
    fault = _described(error)
    if isinstance(error, AttributeError) and (error.name, error.obj is None) == ("moves", True):
        return f"Raised {fault}: hint gives None when nothing helps, so return None then"
    return f"Raised {fault}"


def _not_a_move(given: object) -> str:
    shown = quoted(given)
    if hasattr(given, "moves"):
        return f"Returned {shown}, which is not a move: return its .moves"
    return f"Returned {shown}, which is not a move: return a move, a list of moves or None"


def _described(error: BaseException) -> str:
    said = " ".join(traceback.format_exception_only(error)[-1].split())[:_LONGEST_CAUSE]
    if isinstance(error, SyntaxError):
        return printable(f"{said} (line {error.lineno})")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith(_OURS) and f.name != "import_module"]
    return printable(f"{said} (in {theirs[-1].name}, line {theirs[-1].lineno})" if theirs else said)
