"""Gathering a record's lines into its keys and their values, and the rows of a board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from manche.engine.cards import find_card
from manche.engine.errors import quoted, suggestion
from manche.engine.notation import is_move, split_moves
from manche.records.cells import words
from manche.records.lines import ROWS, Kind, Marked
from manche.records.screens import with_screen_read, with_solvitaire_read
from manche.records.text import Line, on_line
from manche.records.titles import require_title
from manche.records.translated import classify_translated
from manche.words import reading, sentences

HEADINGS = ("format", "game", "rules", "deal", "moves")
AREAS = ("stock", "foundations")
_ALIASES = {"talon": "stock", "deck": "stock", "founds": "foundations", "foundation": "foundations"}
_FREE_CELLS = ("freecells", "fc")
_CAPTIONS = ("tableau", "piles", "columns", "board")
_PILE = re.compile(r"(?:(?:pile|col|column|tableau|stack)[ _-]?)?0?([0-9]{1,2})")
_WASTE = re.compile(r"w(?:aste)?[ _-]?([0-9]?)")


@dataclass(slots=True)
class Entry:
    """A key's value: the rest of its line, and the lines up to the next key."""

    number: int
    lines: list[Line] = field(default_factory=list)
    unseen: int = 0  # cards beneath those, which a printed table only counts


@dataclass(slots=True)
class Block:
    """Lines of cards with no key between them."""

    under: str | None  # the stock or waste just above, which they may continue
    rows: list[Marked]


@dataclass(slots=True)
class Sheet:
    # By key in its written form (`game`, `3`, `w2`), in the order of the text.
    entries: dict[str, Entry] = field(default_factory=dict)
    heading: Marked | None = None  # of a table that a program printed
    blocks: list[Block] = field(default_factory=list)


def read_sheet(text: str) -> Sheet:
    """After each key come the rest of its value, then any board, among titles and remarks."""
    lines = [classify_translated(number, line) for number, line in enumerate(text.split("\n"), 1)]
    lines = with_screen_read(with_solvitaire_read(lines))
    keyed = {_known(line.key) or "": line for line in lines if line.kind is Kind.KEY}
    numbered = any(map(str.isdigit, keyed))
    boardless = numbered or "deal" in keyed
    echoes = {f"{key} {line.value}".lower() for key, line in keyed.items()}  # "Deal 7", as a title
    sheet = Sheet(heading=_heading(lines, boardless))
    for head, body in _sections(lines, sheet.heading):
        key = _add(sheet, head) if head else ""
        board: list[Marked] = []
        for line in body:
            if line.kind is Kind.BLANK:
                board += [line] if board else []
            elif key and not board and _continues(key, line, sheet, numbered, boardless):
                sheet.entries[key].lines.append(Line(line.number, line.text.strip()))
            elif line.kind in ROWS:
                board.append(line)
            elif line.text.strip().lower() not in echoes:
                require_title(line.number, line.text)
        if any(find_card(word) for row in board for word in words(row.value)):
            sheet.blocks.append(Block(key if key.startswith(("stock", "w")) else None, board))
    return sheet


def _heading(lines: list[Marked], boardless: bool) -> Marked | None:
    """Above a record, "Dieppe, deal 1 in 30 moves" is only a title."""
    printed = not boardless or any(line.kind is Kind.AREA for line in lines)
    found = [line for line in lines if line.kind is Kind.HEADING and (printed or ":" in line.text)]
    if len(found) > 1:
        raise on_line(found[1].number, reading.SECOND_TABLE())
    return found[0] if found else None


def _sections(
    lines: list[Marked], heading: Marked | None
) -> Iterator[tuple[Marked | None, list[Marked]]]:
    """Each line with a key, and the lines up to the next, less comments. The first has no key."""
    head: Marked | None = None
    body: list[Marked] = []
    for line in lines:
        # The program that printed a table says more around it, in sentences that may have a colon.
        remark = heading and line.kind is Kind.KEY and not _known(line.key)
        if line is heading or (line.kind in (Kind.KEY, Kind.AREA) and not remark):
            yield head, body
            head, body = None if line is heading else line, []
        elif line.kind is not Kind.COMMENT:
            body.append(line)
    yield head, body


def _continues(key: str, line: Marked, sheet: Sheet, numbered: bool, boardless: bool) -> bool:
    """Whether the line is more of the key's value. Cards are, where no board can be meant."""
    if key == "moves" and line.kind in ROWS:
        return boardless or any(map(is_move, split_moves(line.text)))
    if line.kind in ROWS:
        return (numbered and line.kind is Kind.CARDS) or line.text.strip().isdigit()
    return key in ("moves", "rules") or not sheet.heading


def _add(sheet: Sheet, line: Marked) -> str:
    """Starts the line's entry, and gives the key that further lines belong to."""
    if line.key.lower() in _FREE_CELLS and line.value.strip("- \t"):
        raise on_line(line.number, reading.FREE_CELLS())
    if line.key.lower() in (*_FREE_CELLS, *_CAPTIONS) and not line.value.strip("- \t"):
        return ""
    key = _known(line.key)
    if line.key.startswith(("{", '"tableau')):
        raise on_line(line.number, reading.JSON_NOT_LAST())
    if key is None:
        pile = re.fullmatch(r"[a-z]+ ?([0-9]{1,2})", line.key.lower())
        keys = (*HEADINGS, f"pile {pile[1] if pile else 1}", "waste", "talon", *AREAS)
        fault = reading.NOT_A_KEY(text=quoted(line.key), advice=suggestion(line.key, keys))
        raise on_line(
            line.number, sentences(fault, None if sheet.entries else reading.AS_COMMENT())
        )
    if before := sheet.entries.get(key):
        if line.unseen and not before.unseen:  # the cards that a table hides have been added
            return ""
        if line.unseen or not before.unseen:
            raise on_line(line.number, reading.REPEATED(key=quoted(line.key), line=before.number))
    value = [Line(line.number, line.value)] if line.value else []
    sheet.entries[key] = Entry(line.number, value, line.unseen)
    return key if line.kind is Kind.KEY else ""


def _known(written: str) -> str | None:
    key = _ALIASES.get(written.lower(), written.lower())
    if pile := _PILE.fullmatch(key):
        return pile[1]
    if waste := _WASTE.fullmatch(key):
        return f"w{waste[1]}"
    return key if key in (*HEADINGS, *AREAS) else None
