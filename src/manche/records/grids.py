"""Piles with no numbers in front: one to a line, or running down the page."""

from itertools import pairwise
from math import gcd

from manche.engine.cards import read_card
from manche.engine.errors import MancheError, NotationError, quoted
from manche.engine.moves import PILE_SPOTS
from manche.engine.rules import Rules
from manche.records.cells import LABEL, SEPARATORS, Cell, cells, unlabelled
from manche.records.entries import Block, Entry
from manche.records.layouts import cards_dealt
from manche.records.lines import Kind, Marked
from manche.records.text import Line, at_line, on_line
from manche.words import invalid, reading, sentences

_Piles = list[list[Line]]
_MOST_ROWS = 300  # twice the tallest pile, for blank lines, and more
_PITCHES = range(3, 11)  # from one column to the next


def read_piles(
    blocks: list[Block], keyed: dict[str, Entry], rules: Rules, *, any_size: bool
) -> dict[str, Entry]:
    """The `keyed` areas, and the piles as if each had its key.

    Without keys a lost card or row would go unnoticed, so a board must hold as many as are dealt,
    unless it may be of `any_size`.
    """
    if not blocks:
        return keyed
    board = max(blocks[::-1], key=lambda b: (any(map(_is_marked, b.rows)), b.under is None))
    # The piles begin at their numbers, or at the first colon if every pile has one.
    marks = [index for index, row in enumerate(board.rows) if _is_marked(row)]
    sure = marks and (len(marks) == rules.piles or board.rows[marks[0]].kind is Kind.NUMBERS)
    areas, start = dict(keyed), marks[0] if sure else 0
    # Other lines of cards continue the stock or waste above them.
    for block in blocks:
        if rest := _card_rows(block.rows[:start] if block is board else block.rows):
            if block.under is None:
                raise on_line(rest[0].number, reading.APART())
            lines = keyed[block.under].lines + [Line(row.number, row.value) for row in rest]
            areas[block.under] = Entry(keyed[block.under].number, lines)
    rows = board.rows[start:]
    if len(rows) > _MOST_ROWS:
        raise on_line(rows[_MOST_ROWS].number, reading.TALL_BOARD())
    piles, first = _piles(rows, rules), rows[0].number
    count, dealt = sum(map(len, piles)), cards_dealt(rules)
    if twice := [key for key in keyed if key.isdigit()]:
        raise on_line(keyed[twice[0]].number, reading.PILES_TWICE())
    if count != dealt and not (any_size or rules.has_foundations):
        raise on_line(first, reading.BOARD_SIZE(game=rules, count=dealt, given=count))
    return areas | {spot: Entry(first, pile) for spot, pile in zip(PILE_SPOTS, piles, strict=False)}


def _is_as_dealt(piles: _Piles, rules: Rules) -> bool:
    heights = [len(range(slot, cards_dealt(rules), rules.piles)) for slot in range(rules.piles)]
    return list(map(len, piles)) == heights


def _card_rows(rows: list[Marked]) -> list[Marked]:
    return [row for row in rows if row.kind is Kind.CARDS]


def _is_marked(row: Marked) -> bool:
    return row.kind is Kind.NUMBERS or row.key == ":"


def _piles(board: list[Marked], rules: Rules) -> _Piles:
    numbers = board[0] if board[0].kind is Kind.NUMBERS else None
    if numbers and (count := len(cells(numbers.value))) != rules.piles:
        fault = invalid.PILE_COUNT(game=rules, count=rules.piles, given=count)
        raise on_line(numbers.number, fault)
    rows = _card_rows(board)
    kinds = _labels(rows)
    if numbers or kinds & {".", "row"}:
        return _Grid(rows, numbers, rules).sure_piles()
    across, settle = _across(board, rules), reading.MARK_THE_PILES()
    if not (any(map(_is_marked, rows)) or kinds - {""}):
        try:
            grid = _Grid(rows, None, rules)
        except MancheError:
            if not across and rules.piles in (len(cells(rows[0].value)), _fields(rows[0].value)):
                raise
        else:
            # Piles that never grow taller from left to right could be a few tall columns. That is
            # taken seriously if no column would be empty, or just two and they are not as dealt.
            empty = grid.piles.count([])
            likely = not empty or (empty <= 2 and not _is_as_dealt(across or [], rules))
            if across and likely and not grid.has_gaps:
                raise on_line(rows[0].number, sentences(reading.PILES_OR_ROWS(), settle))
            if grid.has_gaps or (grid.is_wide and not across):
                return grid.sure_piles()
    if across is None:
        piles, width = reading.PILES(count=rules.piles), max(len(cells(row.value)) for row in rows)
        fault = reading.BOARD_SHAPE(game=rules, piles=piles, count=len(rows), width=width)
        raise on_line(rows[0].number, sentences(fault, settle))
    return across


def _labels(rows: list[Marked]) -> set[str]:
    """The kinds of number in the margin. They must count up, or a line has been lost."""
    labels = [(row, label) for row in rows if (label := LABEL.match(row.value))]
    for (_, above), (row, number) in pairwise((row, int(label["number"])) for row, label in labels):
        if number != above + 1:
            raise on_line(row.number, reading.MISNUMBERED_ROW(number=number, last=above))
    return {(label["kind"] or "").lower() for _, label in labels}


def _across(board: list[Marked], rules: Rules) -> _Piles | None:
    """One pile to a line, if the count fits. PySolFC's generator leaves an empty pile blank."""
    rows = _card_rows(board)
    if len(rows) < rules.piles:
        within = board[board.index(rows[0]) : board.index(rows[-1]) + 1]
        rows = [row for row in within if row.kind is not Kind.RULER]
    if len(rows) != rules.piles:
        return None
    return [
        [Line(row.number, cell.word) for cell in cells(unlabelled(row.value)) if cell.word]
        for row in rows
    ]


class _Grid:
    """Rows read as `piles` that run down the page. A row that lacks a pile must show which."""

    def __init__(self, rows: list[Marked], numbers: Marked | None, rules: Rules) -> None:
        self._rows, self._rules = rows, rules
        self._texts = [unlabelled(row.value) for row in rows]
        # Spaces that were turned into tabs one for one keep their width.
        tab = 1 if "\t\t\t" in (numbers or rows[0]).value else 8
        self._cells = [cells(text, tab) for text in self._texts]
        full = [row for row in self._cells if len(row) == rules.piles]
        self._guide = full[-1] if full else cells(numbers.value, tab) if numbers else None
        self._packed = 0  # the line of the first short row that has single spaces
        self.has_gaps = False  # a line skips a place, as a pile written on one line never does
        self.piles: _Piles = [[] for _ in range(rules.piles)]
        slots = [self._place(index) for index in range(len(rows))]
        first = next((min(row) for row in slots if row), 0)
        for depth, (row, placed) in enumerate(zip(rows, slots, strict=True)):
            self.has_gaps |= list(placed) != list(range(first, first + len(placed)))
            for slot, word in placed.items():
                if len(self.piles[slot]) != depth:
                    raise on_line(row.number, reading.GAP_ABOVE(text=quoted(word), pile=slot + 1))
                self.piles[slot].append(Line(row.number, word))

    @property
    def is_wide(self) -> bool:
        """Whether the first row has a place for every pile."""
        fields = _fields(self._texts[0]) - self._margin()
        return self._guide is not None or fields == self._rules.piles

    def sure_piles(self) -> _Piles:
        """Where runs of spaces have been closed up, a short row no longer shows its piles."""
        if self._packed and not self.has_gaps and not _is_as_dealt(self.piles, self._rules):
            raise on_line(self._packed, reading.SHORT_ROW())
        return self.piles

    def _place(self, index: int) -> dict[int, str]:
        row, count = self._cells[index], self._rules.piles
        slots = list(range(count)) if len(row) == count else self._slots_of(index)
        placed = [(slot, cell.word) for slot, cell in zip(slots, row, strict=True) if cell.word]
        fits = len(dict(placed)) == len(placed) and all(0 <= slot < count for slot, _ in placed)
        # A stray separator at the start of a row moves each card one pile along.
        longest = max(_fields(self._texts[0]), count + self._margin())
        if not fits or (placed and placed[0][0] and _fields(self._texts[index], ",;") > longest):
            with at_line(self._rows[index].number):
                for cell in filter(lambda cell: cell.word, row):
                    read_card(cell.word)  # a stray word is the likelier cause
                raise NotationError(reading.OUT_OF_LINE(count=count, game=self._rules))
        return dict(placed)

    def _slots_of(self, index: int) -> list[int]:
        """The pile of each cell of a row, or -1 where that is not clear."""
        row, guide = self._cells[index], self._guide
        if guide is None:
            return self._unguided(row)
        if all(right.field == left.field + 1 for left, right in pairwise(guide)):
            return [cell.field - guide[0].field for cell in row]
        if _is_packed(guide) and _is_packed(row) and row and row[0].start < guide[0].end:
            self._packed = self._packed or self._rows[index].number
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
        return text.lstrip().startswith("|") + bool(LABEL.match(text))


def _fields(text: str, separators: str = SEPARATORS) -> int:
    return 1 + sum(map(text.count, separators))


def _is_packed(row: list[Cell]) -> bool:
    return all(right.start - left.end <= 1 for left, right in pairwise(row))
