"""Cutting a record into its keys and their values."""

import re
from dataclasses import dataclass, field

from manche.engine.errors import quoted, suggestion
from manche.engine.moves import PILE_SPOTS
from manche.engine.notation import is_move, split_moves
from manche.engine.typography import typewritten
from manche.records.text import Line, on_line

HEADINGS = ("format", "game", "rules", "deal", "moves")
_AREAS = ("stock", "foundations")
_COMMENT = re.compile(r"(?:^#|#(?!\S)).*", re.MULTILINE)
_PILE = re.compile(r"(?:pile[ _-]?)?0?([0-9]{1,2})")
_WASTE = re.compile(r"w(?:aste)?[ _-]?([0-9]?)")
_MOVE_NUMBER = re.compile(r"(?:move ?)?([0-9]{1,6})")
_GAME_KEY = re.compile(r"^(?:game|deal|moves|(?:pile ?)?1)[^\S\n]*+[:：]", re.MULTILINE | re.I)


@dataclass(slots=True)
class Entry:
    """A key's value: the rest of its line, and the lines up to the next key."""

    number: int
    lines: list[Line] = field(default_factory=list)


def has_keys(text: str) -> bool:
    return _GAME_KEY.search(text) is not None


def read_entries(text: str) -> dict[str, Entry]:
    """By key in its written form (`game`, `3`, `w2`), in the order of the text."""
    entries: dict[str, Entry] = {}
    entry = None
    for number, line in enumerate(_COMMENT.sub("", text).split("\n"), 1):
        if not line:
            continue
        if ":" in line or "：" in line:
            written, line = re.split("[:：]", line, maxsplit=1)
            written = typewritten(written)
            if entry and entry is entries.get("moves") and (label := _move_number(written, line)):
                line = f"{label}) {line}"
            else:
                key = _key(written, number, first=entry is None)
                if key in entries:
                    first = entries[key].number
                    raise on_line(number, f"{quoted(written)} is repeated from line {first}")
                entry = entries[key] = Entry(number)
        if entry and (line := line.strip()):  # before the first key, it is a title
            entry.lines.append(Line(number, line))
    return entries


def _move_number(written: str, value: str) -> str | None:
    """`3: 2-5` in a list of moves numbers a move, where `3: 2H` lays out a pile.

    A mistyped move is still a move, so that it is refused as one.
    """
    label = _MOVE_NUMBER.fullmatch(written.lower())
    if label is None:
        return None
    first = "".join(split_moves(value)[:1])
    is_pile = label[0].isdigit() and int(label[1]) <= len(PILE_SPOTS)
    return label[1] if not is_pile or is_move(first) or re.match(r"\w.*-", first) else None


def _key(written: str, number: int, *, first: bool) -> str:
    key = written.lower()
    if key in (*HEADINGS, *_AREAS):
        return key
    if pile := _PILE.fullmatch(key):
        return pile[1]
    if waste := _WASTE.fullmatch(key):
        return f"w{waste[1]}"
    pile_number = "".join(re.findall("[0-9]", key[-2:])) or "1"
    advice = suggestion(key, (*HEADINGS, f"pile {pile_number}", "waste", *_AREAS))
    if first:
        advice += " If the line is a title, leave out its colon."
    raise on_line(number, f"{quoted(written)} is not a key. {advice}")


def only_line(key: str, entry: Entry) -> Line:
    """The value of a key that takes just one."""
    if not entry.lines:
        raise on_line(entry.number, f"{key} has no value")
    if len(entry.lines) > 1:
        number, text = entry.lines[1]
        raise on_line(number, f'{quoted(text)} has no key, such as "moves:", in front of it')
    return entry.lines[0]
