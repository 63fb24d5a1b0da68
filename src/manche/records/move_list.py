"""A record's moves, numbered or not, checked by playing them."""

import re
from collections.abc import Iterable, Iterator

from manche.engine.errors import MancheError, NotationError, quoted
from manche.engine.moves import Move
from manche.engine.notation import is_move, read_move, split_moves
from manche.engine.position import Position, after
from manche.records.limits import MOST_MOVES
from manche.records.text import Line, on_line

_BULLET = re.compile(r"^[-*•–]\s")
# `3.`, `3)`, `(3)` or a bare `3`, with or without a move straight after. `3.1-5` is not one.
_LABEL = re.compile(r"\(?([0-9]{1,6})(?:\.?\)|\.(?![0-9])|$)(.*)")


def read_moves(start: Position, lines: Iterable[Line]) -> tuple[Move, ...]:
    words = _without_close_numbers(list(_unnumbered(lines)), start.rules.move_buried)
    moves, position = [], start
    for count, (number, word) in enumerate(words, 1):
        try:
            move = read_move(position, word)
        except MancheError as error:
            cause = str(error) if quoted(word) in str(error) else f"{quoted(word)}: {error}"
            raise type(error)(f"Line {number}, move {count}: {cause}") from None
        moves.append(move)
        position = after(position, move)
    return tuple(moves)


def _unnumbered(lines: Iterable[Line]) -> Iterator[Line]:
    """Each move with its line. Numbers must count moves or items, or else one has gone missing."""
    count = 0
    last: int | None = None
    waiting: Line | None = None  # a number whose move has not come yet
    for number, text in lines:
        for word in split_moves(_BULLET.sub("", text)):
            if label := _LABEL.fullmatch(word):
                # Markdown lets every item be numbered 1.
                expected = (0, 1) if last is None else (last + 1, count + 1, last == 1 or -1)
                if waiting or int(label[1]) not in expected or (last is None and count):
                    raise _misnumbered(waiting or Line(number, word), count, last)
                last, waiting, word = int(label[1]), Line(number, word), label[2]
            if word:
                count, waiting = count + 1, None
                if count > MOST_MOVES:
                    raise on_line(number, f"Too many moves: the limit is {MOST_MOVES:,}")
                yield Line(number, word)
    if waiting:
        raise _misnumbered(waiting, count, last)


def _misnumbered(word: Line, count: int, last: int | None) -> MancheError:
    if last is None:
        cause = "is not a move, and the moves are not numbered from 1: write FROM-TO, like 3-5"
    elif word.text.strip("().") == str(last):
        cause = "is not a move, and no move follows it: write FROM-TO, like 3-5"
    else:
        cause = f"comes after number {last}: a move is missing, doubled or wrongly numbered"
    return NotationError(f"Line {word.number}, move {count + 1}: {quoted(word.text)} {cause}")


def _without_close_numbers(words: list[Line], buried: bool) -> list[Line]:
    """Reads `1.2-3 2.4-5` as a numbered list, unless it could be all moves of buried cards."""
    pairs = [(f"{count}.", word) for count, word in enumerate(words, 1)]
    if not all(word.text.startswith(label) or "." not in word.text for label, word in pairs):
        return words
    closed = [word for label, word in pairs if word.text.startswith(label)]
    if (buried or len(closed) < 2) and all(is_move(word.text) for word in closed):
        return words
    return [Line(word.number, word.text.removeprefix(label)) for label, word in pairs]
