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
# `3.`, `3)`, `(3)`, `3:`, `#3` or a bare `3`, perhaps with a move joined on. `3.1-5` is not one.
_LABEL = re.compile(r"[(#]?([0-9]{1,6})(?:\.?\)|:|\.(?![0-9])|$)(.*)")
_BARE_LABEL = re.compile(r"[(#]?[0-9]+[.):]*")


def read_moves(start: Position, lines: Iterable[Line]) -> tuple[Move, ...]:
    words = [Line(n, word) for n, text in lines for word in split_moves(_BULLET.sub("", text))]
    if _is_numbered_closely(words, start.rules.move_buried):
        words = [Line(number, word.partition(".")[2]) for number, word in words]
    unlabelled = [word for word in words if not _BARE_LABEL.fullmatch(word.text)]
    if len(unlabelled) > MOST_MOVES:
        raise on_line(unlabelled[MOST_MOVES].number, f"Too many moves: the limit is {MOST_MOVES:,}")
    moves, position = [], start
    for count, (number, word) in enumerate(_unnumbered(words), 1):
        try:
            move = read_move(position, word)
        except MancheError as error:
            named = f" ({word})" if is_move(word) and str(quoted(word)) not in str(error) else ""
            raise type(error)(f"Line {number}, move {count}{named}: {error}") from None
        moves.append(move)
        position = after(position, move)
    return tuple(moves)


def _is_numbered_closely(words: list[Line], buried: bool) -> bool:
    """Whether it is a list like `1.2-3 2.4-5`, which cannot be all moves of buried cards."""
    if not all(word.startswith(f"{count}.") for count, (_, word) in enumerate(words, 1)):
        return False
    return not all(is_move(word) for _, word in words) or (len(words) > 1 and not buried)


def _unnumbered(words: list[Line]) -> Iterator[Line]:
    """The moves alone. Numbers must count the moves or each other, or a move has gone missing."""
    count, last = 0, -1
    for index, (number, word) in enumerate(words):
        if label := _LABEL.fullmatch(word):
            given, place = int(label[1]), f"Line {number}, move {count + 1}"
            following = [text for _, text in words[index + 1 : index + 2]]
            alone = not label[2] and all(map(_LABEL.fullmatch, following))
            if alone or (last < 0 and (count or given > 1)):
                raise NotationError(
                    f"{place}: {quoted(word)} is not a move, nor the next number of a list: "
                    "write FROM-TO, like 3-5"
                )
            # Markdown lets every item be numbered 1.
            if last >= 0 and given not in (last + 1, count + 1) and not given == last == 1:
                raise NotationError(
                    f"{place}: {quoted(word)} comes after number {last}: a move is missing, "
                    "doubled or wrongly numbered"
                )
            last, word = given, label[2]
        if word or not label:
            count += 1
            yield Line(number, word)
