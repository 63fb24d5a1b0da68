"""Gathering a record's lines into its keys and their values, and the rows of a board."""

import re
from dataclasses import dataclass, field

from manche.engine.errors import quoted, suggestion
from manche.engine.moves import PILE_SPOTS
from manche.engine.notation import is_move, split_moves
from manche.records.lines import Kind, Marked, classify
from manche.records.notes import Notes
from manche.records.screens import with_screen_read
from manche.records.text import Line, on_line

HEADINGS = ("format", "game", "rules", "deal", "moves")
AREAS = ("stock", "foundations")
_OTHER_NAMES = {"talon": "stock", "founds": "foundations", "foundation": "foundations"}
_FREE_CELLS = ("freecells", "fc")
_CAPTIONS = ("tableau", "piles", "columns", "board")
_PILE = re.compile(r"(?:(?:pile|col|column|tableau|stack)[ _-]?)?0?([0-9]{1,2})")
_WASTE = re.compile(r"w(?:aste)?[ _-]?([0-9]?)")
_MOVE_NUMBER = re.compile(r"(?:move ?)?([0-9]{1,6})")
_GAME_KEY = re.compile(r"^(?:game|deal|moves|(?:pile ?)?1)[^\S\n]*+[:：]", re.MULTILINE | re.I)
_ROWS = (Kind.CARDS, Kind.NUMBERS, Kind.RULER)


@dataclass(slots=True)
class Entry:
    """A key's value: the rest of its line, and the lines up to the next key."""

    number: int
    lines: list[Line] = field(default_factory=list)
    unseen: int = 0  # cards beneath those, which a printed table only counts


@dataclass(slots=True)
class Block:
    """Lines of cards with no key between them."""

    under: Entry | None  # the stock or waste just above, which they may continue
    rows: list[Marked] = field(default_factory=list)


@dataclass(slots=True)
class Sheet:
    # By key in its written form (`game`, `3`, `w2`), in the order of the text.
    entries: dict[str, Entry] = field(default_factory=dict)
    heading: Marked | None = None
    blocks: list[Block] = field(default_factory=list)


def has_keys(text: str) -> bool:
    return _GAME_KEY.search(text) is not None


def read_sheet(text: str, notes: Notes) -> Sheet:
    lines = [classify(number, line) for number, line in enumerate(text.split("\n"), 1)]
    # A record that has a deal or numbered piles needs no board, and may have one for a title.
    keys = [line for line in lines if line.kind is Kind.KEY]
    dealt = any(line.key.lower() == "deal" for line in keys)
    numbered = any(_PILE.fullmatch(k.key.lower()) and not _has_move(k.value) for k in keys)
    title = keys[0].number - 1 if dealt or numbered else 0
    if not title or not any(line.kind is Kind.NUMBERS for line in lines[:title]):
        lines = [*lines[:title], *with_screen_read(lines[title:])]
    printed = any(line.kind is Kind.HEADING and not _is_title(line, title) for line in lines)
    sheet, key, block = Sheet(), "", None
    for line in lines:
        kind, entry, plain = line.kind, sheet.entries.get(key), line.text.strip()
        is_title = _is_title(line, title)
        listing = key == "rules" or (key == "moves" and (dealt or numbered or _has_move(plain)))
        if kind is Kind.COMMENT:
            notes.pass_over(line.number, plain, "a comment")
        elif kind is Kind.BLANK:
            if block:
                block.rows.append(line)
        elif kind is Kind.HEADING and not is_title:
            if sheet.heading:
                raise on_line(line.number, "A second table starts here: keep only one")
            sheet.heading, key = line, ""
        elif is_title and (dealt or kind is not Kind.AREA):
            notes.pass_over(line.number, plain, "a title")
        elif kind is Kind.KEY and entry and key == "moves" and (label := _move_number(line)):
            entry.lines.append(Line(line.number, f"{label}) {line.value}"))
        elif kind is Kind.KEY and printed and not _known(line.key):
            notes.pass_over(line.number, plain, "a note")  # what Manche said of its table
        elif kind in (Kind.KEY, Kind.AREA):
            key, block = _add(sheet, line, notes), None
        elif kind in _ROWS and not numbered and (not listing or (key == "rules" and not dealt)):
            if block is None:
                block = Block(entry if key.startswith(("stock", "w")) else None)
                sheet.blocks.append(block)
            block.rows.append(line)
            key = ""
        elif entry and (listing or key == "moves" or kind is Kind.CARDS or not printed):
            entry.lines.append(Line(line.number, plain))
        else:
            notes.pass_over(line.number, plain, "a note" if sheet.entries or block else "a title")
    return sheet


def _is_title(line: Marked, last: int) -> bool:
    return line.number <= last and not re.search("[:：]", line.text.partition("# ")[0])


def _add(sheet: Sheet, line: Marked, notes: Notes) -> str:
    """Starts the line's entry, and gives the key that further lines belong to."""
    if line.key.lower() in _FREE_CELLS:
        if line.value.strip("- \t"):
            raise on_line(line.number, "No game of Manche's has free cells")
        return ""
    if line.key.lower() in _CAPTIONS and not line.value:
        return ""
    key = _known(line.key)
    if key is None:
        pile_number = "".join(re.findall("[0-9]", line.key[-2:])) or "1"
        advice = str(
            suggestion(line.key, (*HEADINGS, f"pile {pile_number}", "waste", "talon", *AREAS))
        )
        if not sheet.entries:
            advice += " If the line is a title, leave out its colon."
        raise on_line(line.number, f"{quoted(line.key)} is not a key. {advice}")
    if before := sheet.entries.get(key):
        if line.unseen and not before.unseen:  # the cards that a table hides have been added
            return ""
        if line.unseen or not before.unseen:
            raise on_line(line.number, f"{quoted(line.key)} is repeated from line {before.number}")
    value = [Line(line.number, line.value)] if line.value else []
    if not value and "#" in line.text:
        notes.pass_over(line.number, line.text[line.text.index("#") :], "a comment")
    sheet.entries[key] = Entry(line.number, value, line.unseen)
    return key if line.kind is Kind.KEY else ""


def _has_move(text: str) -> bool:
    return any(map(is_move, split_moves(text[:200])))


def _move_number(line: Marked) -> str | None:
    """`3: 2-5` in a list of moves numbers a move, where `3: 2H` lays out a pile.

    A mistyped move is still a move, so that it is refused as one.
    """
    label = _MOVE_NUMBER.fullmatch(line.key.lower())
    if label is None:
        return None
    first = "".join(split_moves(line.value)[:1])
    is_pile = label[0].isdigit() and int(label[1]) <= len(PILE_SPOTS)
    return label[1] if not is_pile or is_move(first) or re.match(r"\w.*-", first) else None


def _known(written: str) -> str | None:
    key = _OTHER_NAMES.get(written.lower(), written.lower())
    if pile := _PILE.fullmatch(key):
        return pile[1]
    if waste := _WASTE.fullmatch(key):
        return f"w{waste[1]}"
    return key if key in (*HEADINGS, *AREAS) else None


def only_line(key: str, entry: Entry) -> Line:
    """The value of a key that takes just one."""
    if not entry.lines:
        raise on_line(entry.number, f"{key} has no value")
    if len(entry.lines) > 1:
        number, text = entry.lines[1]
        raise on_line(number, f'{quoted(text)} has no key, such as "moves:", in front of it')
    return entry.lines[0]
