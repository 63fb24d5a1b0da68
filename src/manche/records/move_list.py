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
# `3.`, `3)`, `(3)`, `3:` or a bare `3`, with or without a move joined on. `3.1-5` is not one.
_LABEL = re.compile(r"\(?([0-9]{1,6})(?:\.?\)|:|\.(?![0-9])|$)(.*)")


def read_moves(start: Position, lines: Iterable[Line]) -> tuple[Move, ...]:
    words = _words(lines)
    if _is_numbered_closely(words, start.rules.move_buried):
        words = [Line(number, word.partition(".")[2]) for number, word in words]
    words = list(_unnumbered(words))
    if len(words) > MOST_MOVES:
        raise _too_many(words[MOST_MOVES])
    moves, position = [], start
    for count, (number, word) in enumerate(words, 1):
        try:
            move = read_move(position, word)
        except MancheError as error:
            named = f" ({word})" if is_move(word) and str(quoted(word)) not in str(error) else ""
            raise type(error)(f"Line {number}, move {count}{named}: {error}") from None
        moves.append(move)
        position = after(position, move)
    return tuple(moves)


def _words(lines: Iterable[Line]) -> list[Line]:
    words: list[Line] = []
    most = 2 * MOST_MOVES  # each may have a number
    for number, text in lines:
        words += [Line(number, word) for word in split_moves(_BULLET.sub("", text))[: most + 1]]
        if len(words) > most:
            raise _too_many(words[-1])
    return words


def _too_many(word: Line) -> MancheError:
    return on_line(word.number, f"Too many moves: the limit is {MOST_MOVES:,}")


def _is_numbered_closely(words: list[Line], buried: bool) -> bool:
    """Whether it is a list like `1.2-3 2.4-5`, which cannot be all moves of buried cards."""
    if not all(word.startswith(f"{count}.") for count, (_, word) in enumerate(words, 1)):
        return False
    return not all(is_move(word) for _, word in words) or (len(words) > 1 and not buried)


def _unnumbered(words: list[Line]) -> Iterator[Line]:
    """The moves alone. Numbers must count the moves or each other, or a move has gone missing."""
    count = 0
    last: int | None = None
    for index, (number, word) in enumerate(words):
        if label := _LABEL.fullmatch(word):
            following = [text for _, text in words[index + 1 : index + 2]]
            alone = not label[2] and all(map(_LABEL.fullmatch, following))
            if cause := _misnumbering(int(label[1]), last, count, alone=alone):
                raise NotationError(f"Line {number}, move {count + 1}: {quoted(word)} {cause}")
            last, word = int(label[1]), label[2]
        if word or not label:
            count += 1
            yield Line(number, word)


def _misnumbering(label: int, last: int | None, count: int, *, alone: bool) -> str | None:
    if alone or (last is None and (count or label > 1)):
        return "is not a move, nor the next number of a list: write FROM-TO, like 3-5"
    # Markdown lets every item be numbered 1.
    if last is None or label in (last + 1, count + 1) or label == last == 1:
        return None
    return f"comes after number {last}: a move is missing, doubled or wrongly numbered"
