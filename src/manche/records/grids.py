"""Piles with no numbers in front: one to a line, or running down the page."""

from itertools import pairwise
from math import gcd

from manche.engine.cards import read_card
from manche.engine.errors import MancheError, counted, quoted
from manche.engine.moves import PILE_SPOTS
from manche.engine.rules import Rules
from manche.records.cells import SEPARATORS, Cell, cells, unlabelled
from manche.records.entries import Block, Entry
from manche.records.lines import Kind, Marked
from manche.records.notes import Notes
from manche.records.text import Line, at_line, on_line

_Piles = list[list[Line]]
_SETTLE = (
    "If each line is a pile, start each with a colon. "
    "If the piles run down the page, put a row of their numbers above them"
)
_MOST_ROWS = 300  # twice the tallest pile, for blank lines, and more
_PITCHES = range(3, 11)  # from one column to the next
_WRAPPED = 60  # a line this long may have been broken by an editor


def read_piles(blocks: list[Block], rules: Rules, notes: Notes) -> dict[str, Entry]:
    """The piles as if each had its key. Other lines of cards go to the stock or waste above."""
    blocks = [block for block in blocks if _card_rows(block.rows)]
    if not blocks:
        return {}
    board = max(blocks[::-1], key=lambda b: (any(map(_is_marked, b.rows)), b.under is None))
    for block in blocks:
        if block is not board:
            _continue(block, len(block.rows))
    if len(board.rows) > _MOST_ROWS:
        raise on_line(board.rows[_MOST_ROWS].number, "This is too many lines for a board")
    piles = _piles(board, rules, notes)
    first = _card_rows(board.rows)[0].number if _card_rows(board.rows) else board.rows[0].number
    count, dealt = sum(map(len, piles)), _dealt(rules)
    if not rules.has_foundations and count != dealt:  # with them, every card is accounted for
        notes.remarks.append(f"The board has {counted(count, 'card')}: {rules.title} has {dealt}.")
    return {spot: Entry(first, pile) for spot, pile in zip(PILE_SPOTS, piles, strict=False)}


def _dealt(rules: Rules) -> int:
    return min(rules.piles * rules.pile_depth, rules.pack_size)


def _is_as_dealt(piles: _Piles, rules: Rules) -> bool:
    heights = [len(range(slot, _dealt(rules), rules.piles)) for slot in range(rules.piles)]
    return list(map(len, piles)) == heights


def _card_rows(rows: list[Marked]) -> list[Marked]:
    return [row for row in rows if row.kind is Kind.CARDS]


def _is_marked(row: Marked) -> bool:
    return row.kind is Kind.NUMBERS or row.key == ":"


def _continue(block: Block, count: int) -> None:
    """Gives the block's first lines to the area above it."""
    for row in _card_rows(block.rows[:count]):
        if block.under is None:
            raise on_line(row.number, "These cards are apart from the piles, and have no key")
        block.under.lines.append(Line(row.number, row.value))
    del block.rows[:count]


def _piles(board: Block, rules: Rules, notes: Notes) -> _Piles:
    numbers = next((row for row in board.rows if row.kind is Kind.NUMBERS), None)
    if numbers:
        _continue(board, board.rows.index(numbers))
        if (count := len(cells(numbers.value))) != rules.piles:
            raise on_line(numbers.number, f"{rules.title} has {rules.piles} piles, not {count}")
    rows = _card_rows(board.rows)
    kinds = _labels(rows)
    if numbers or kinds & {".", "row"}:
        return _Grid(rows, numbers, rules).piles(notes)
    fault: MancheError | None = None
    grid, down = None, None
    if rows and not (any(map(_is_marked, rows)) or kinds - {""}):
        try:
            grid = _Grid(rows, None, rules)
            down = grid.piles(Notes())
        except MancheError as error:
            fault = error
    across = _across(board, rules)
    if grid and down:
        # Any piles that never grow taller from left to right could be a few tall columns. That is
        # taken seriously if no column would be empty, or just two and they are not as dealt.
        empty = down.count([])
        likely = not empty or (empty <= 2 and not _is_as_dealt(across or [], rules))
        if across and likely and not grid.has_gaps:
            cause = "These lines could be the piles, or the rows of piles that run down the page"
            raise on_line(rows[0].number, f"{cause}. {_SETTLE}")
        if grid.has_gaps or (grid.is_wide and not across):
            return grid.piles(notes)
    if across:
        return across
    if board.under and len(rows) > rules.piles and _is_wrapped(board.under):
        _continue(board, board.rows.index(rows[-rules.piles]))
        return _piles(board, rules, notes)
    if fault and len(cells(rows[0].value)) == rules.piles:
        raise fault
    widest = counted(max(len(cells(unlabelled(row.value)[1])) for row in rows), "card")
    raise on_line(
        rows[0].number,
        f"{rules.title} has {rules.piles} piles, but this board has {counted(len(rows), 'line')}, "
        f"with up to {widest}. "
        f"{_SETTLE.replace('a colon', 'a colon, even an empty one')}",
    )


def _is_wrapped(entry: Entry) -> bool:
    return not entry.lines or _WRAPPED <= len(entry.lines[-1].text) <= 2 * _WRAPPED


def _labels(rows: list[Marked]) -> set[str]:
    """The kinds of number in the margin. They must count up, or a line has been lost."""
    labels = [(row, label) for row in rows if (label := unlabelled(row.value)[0])]
    for (_, above), (row, label) in pairwise(labels):
        if label.number != above.number + 1:
            raise on_line(row.number, f"Number {label.number} comes after number {above.number}")
    return {label.kind for _, label in labels}


def _across(board: Block, rules: Rules) -> _Piles | None:
    """One pile to a line, if the count fits. PySolFC's generator leaves an empty pile blank."""
    rows = _card_rows(board.rows)
    if len(rows) < rules.piles:
        within = board.rows[board.rows.index(rows[0]) : board.rows.index(rows[-1]) + 1]
        rows = [row for row in within if row.kind is not Kind.RULER]
    if len(rows) != rules.piles:
        return None
    return [
        [Line(row.number, cell.word) for cell in cells(unlabelled(row.value)[1]) if cell.word]
        for row in rows
    ]


class _Grid:
    """Rows read as piles that run down the page. A row that lacks a pile must show which."""

    def __init__(self, rows: list[Marked], numbers: Marked | None, rules: Rules) -> None:
        self._rows, self._rules = rows, rules
        self._texts = [unlabelled(row.value)[1] for row in rows]
        # Spaces that were turned into tabs one for one keep their width.
        tab = 1 if any("\t\t\t" in row.value for row in [numbers or rows[0]]) else 8
        self._cells = [cells(text, tab) for text in self._texts]
        full = [row for row in self._cells if len(row) == rules.piles]
        self._guide = full[-1] if full else cells(numbers.value, tab) if numbers else None
        self._packed = False
        self._slots = [self._place(index) for index in range(len(rows))]

    @property
    def is_wide(self) -> bool:
        """Whether the first row has a place for every pile."""
        fields = _fields(self._texts[0]) - self._margin()
        return self._guide is not None or fields == self._rules.piles

    @property
    def has_gaps(self) -> bool:
        """Whether a line skips a place, as a pile written on one line never does."""
        rows = [list(row) for row in self._slots if row]
        first = rows[0][0]
        return any(row != list(range(first, first + len(row))) for row in rows)

    def piles(self, notes: Notes) -> _Piles:
        piles: _Piles = [[] for _ in range(self._rules.piles)]
        for depth, (row, slots) in enumerate(zip(self._rows, self._slots, strict=True)):
            for slot, word in slots.items():
                if len(piles[slot]) != depth:
                    cause = f"{quoted(word)} has a gap above it in pile {slot + 1}"
                    raise on_line(row.number, f"{cause}: line it up under its pile")
                piles[slot].append(Line(row.number, word))
        if self._packed and not self.has_gaps and not _is_as_dealt(piles, self._rules):
            notes.remarks.append(
                "The short rows show no gaps, so they fill the piles from the left. "
                "If spaces were lost, put - for each gap."
            )
        return piles if any(piles) else []

    def _place(self, index: int) -> dict[int, str]:
        row, count = self._cells[index], self._rules.piles
        slots = list(range(count)) if len(row) == count else self._slots_of(row)
        placed = [(slot, cell.word) for slot, cell in zip(slots, row, strict=True) if cell.word]
        fits = len(dict(placed)) == len(placed) and all(0 <= slot < count for slot, _ in placed)
        # A stray separator at the start of a row moves each card one pile along.
        longest = max(_fields(self._texts[0]), count + self._margin())
        if not fits or (placed and placed[0][0] and _fields(self._texts[index], ",;") > longest):
            with at_line(self._rows[index].number):
                for cell in filter(lambda cell: cell.word, row):
                    read_card(cell.word)  # a stray word is the likelier cause
            raise on_line(
                self._rows[index].number,
                f"These cards do not line up with the {count} piles of {self._rules.title}: "
                "put each under its pile, or - for each gap",
            )
        return dict(placed)

    def _slots_of(self, row: list[Cell]) -> list[int]:
        """The pile of each cell, or -1 where that is not clear."""
        guide = self._guide
        if guide is None:
            return self._unguided(row)
        if all(right.field == left.field + 1 for left, right in pairwise(guide)):
            return [cell.field - guide[0].field for cell in row]
        if _is_packed(guide) and _is_packed(row) and row and row[0].start < guide[0].end:
            self._packed = True
            return list(range(len(row)))
        hits = [
            [n for n, pile in enumerate(guide) if cell.start < pile.end and pile.start < cell.end]
            for cell in row
        ]
        return [hit[0] if len(hit) == 1 else -1 for hit in hits]

    def _unguided(self, row: list[Cell]) -> list[int]:
        """With an empty pile and no numbers, only separators or even spacing can tell."""
        if len({cell.field for each in self._cells for cell in each}) > 1:
            return [cell.field - self._margin() for cell in row]
        for edge in (1, 2):  # flush left, then flush right
            places = sorted({int(cell[edge]) for each in self._cells for cell in each})
            if (pitch := gcd(*(place - places[0] for place in places))) in _PITCHES:
                span = (places[-1] - places[0]) // pitch + 1
                indent = min(cell.start for each in self._cells for cell in each) // pitch
                skipped = 0 if span == self._rules.piles else indent
                return [skipped + (int(cell[edge]) - places[0]) // pitch for cell in row]
        return [-1] * len(row)

    def _margin(self) -> int:
        """The fields before the first pile's: a table's border, and a row's number."""
        text = self._rows[0].value
        return text.lstrip().startswith("|") + (unlabelled(text)[0] is not None)


def _fields(text: str, separators: str = SEPARATORS) -> int:
    return 1 + sum(map(text.count, separators))


def _is_packed(row: list[Cell]) -> bool:
    return all(right.start - left.end <= 1 for left, right in pairwise(row))
