"""A record's moves, numbered or not, checked by playing them."""

import re
from collections.abc import Iterable, Iterator

from manche.engine.errors import IllegalMoveError, NotationError, quoted
from manche.engine.moves import Move
from manche.engine.notation import is_move, read_move, split_moves
from manche.engine.position import Position, after
from manche.records.limits import MOST_MOVES
from manche.records.text import Line, on_line
from manche.words import Fact, reading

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
        raise on_line(unlabelled[MOST_MOVES].number, reading.TOO_MANY_MOVES(limit=MOST_MOVES))
    moves, position = [], start
    for count, (line, word) in enumerate(_unnumbered(words), 1):
        try:
            move = read_move(position, word)
        except IllegalMoveError as error:  # unlike the others, it does not repeat the move
            fault = reading.AT_NAMED_MOVE(line=line, number=count, move=word, cause=error.fact)
            raise IllegalMoveError(fault) from None
        except NotationError as error:
            raise _at_move(line, count, error.fact) from None
        moves.append(move)
        position = after(position, move)
    return tuple(moves)


def _at_move(line: int, count: int, cause: Fact) -> NotationError:
    return NotationError(reading.ON_LINE_AT_MOVE(line=line, number=count, cause=cause))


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
            given, text = int(label[1]), quoted(word)
            following = [each.text for each in words[index + 1 : index + 2]]
            alone = not label[2] and all(map(_LABEL.fullmatch, following))
            if alone or (last < 0 and (count or given > 1)):
                raise _at_move(number, count + 1, reading.STRAY_NUMBER(text=text))
            # Markdown lets every item be numbered 1.
            if last >= 0 and given not in (last + 1, count + 1) and not given == last == 1:
                raise _at_move(number, count + 1, reading.MISNUMBERED_MOVE(text=text, last=last))
            last, word = given, label[2]
        if word or not label:
            count += 1
            yield Line(number, word)
