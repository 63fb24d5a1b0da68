"""Tables copied from a terminal: Manche's full screen, and a position that Solvitaire prints."""

import re
from itertools import pairwise, takewhile

from manche.records.cells import cells
from manche.records.lines import Kind, Marked
from manche.records.text import on_line
from manche.words import reading

# The stock and a waste may share the row of pile numbers, and a number may have marks beside it.
_PANEL_LABEL = re.compile(r"(?<!\S)([dwxy]) +(?:stock |waste )?([0-9]{1,3})(?!\S)")
_FOUNDATIONS = re.compile(r"(?<!\S)f(?!\S)")
_NUMBER = re.compile(r"[^\s•*✓=]+")
_CARD = re.compile(r"(?<![0-9A-Z])(?:10|[2-9AJQK])[CDHS♣♦♥♠]")
_FOLD = re.compile(r"(?<!\S)[▲▼^v][0-9]+(?!\S)")
_CAPTION = re.compile(r"stock|waste|foundations?")
_SENTENCE = re.compile(r"[a-z]{3}|[A-Z][a-z]{2}")
_ARTWORK = re.compile(r"[▁▄╭╰│]|___|-\.|'-")
_SECTION = re.compile(r"(?i)\s*[-–]+\s+(foundations|tableau|stock|cells|reserve)\b.*\s[-–]+\s*")
_WIDEST = 1000


def with_solvitaire_read(lines: list[Marked]) -> list[Marked]:
    """The lines, with each of Solvitaire's sections replaced by the areas or rows that it shows."""
    starts = [n for n, line in enumerate(lines) if _SECTION.fullmatch(line.text[:_WIDEST])]
    if not starts:
        return lines
    # It prints a bare "Deal:" above a position.
    read = [line for line in lines[: starts[0]] if line.key.lower() != "deal" or line.value]
    for start, end in pairwise([*starts, len(lines)]):
        body = lines[start + 1 : end]
        read += _section(lines[start], [row for row in body if row.kind is Kind.CARDS])
        read += [line for line in body if line.kind is not Kind.CARDS]
    return read


def _section(header: Marked, rows: list[Marked]) -> list[Marked]:
    """Every pile runs down the page from its bottom card, so the stock's next card is last."""
    if "tableau" in header.text.lower():
        numbers = " ".join(str(n) for n, _ in enumerate(cells(rows[0].value) if rows else [], 1))
        heading = Marked(header.number, Kind.HEADING, "")
        return [heading, Marked(header.number, Kind.NUMBERS, "", value=numbers), *rows]
    shown = [cell for row in rows for cell in cells(row.value) if cell.word]
    if "foundations" in header.text.lower():
        return [_area(header, "foundations", [cell.word for cell in shown])]
    if "waste" not in header.text.lower():
        raise on_line(header.number, reading.SOLVITAIRE_PART())
    margin = cells(header.text)[0].start + 1
    stock = [cell.word for cell in reversed(shown) if cell.start <= margin]
    waste = [cell.word for cell in shown if cell.start > margin]
    return [_area(header, "stock", stock), _area(header, "w1", waste)]


def with_screen_read(lines: list[Marked]) -> list[Marked]:
    """The lines, with those of a full-screen table replaced by the areas that it shows."""
    index = next((n for n, line in enumerate(lines) if _middles(line.text)), len(lines))
    rows = list(takewhile(_is_picture, lines[index:]))
    above = [line for line in lines[:index] if line.kind is Kind.HEADING]
    headed = above and above[-1].text and ": " not in above[-1].text  # line mode's has a colon
    ruled = any(row.kind is Kind.RULER for row in rows[1:2])  # as line mode's numbers are
    if not (rows and (headed or (not ruled and any(_ARTWORK.search(row.text) for row in rows)))):
        return lines
    middles = _middles(rows[0].text)
    areas = [*_piles(rows, middles), *_panel(rows, middles)]
    if not above:  # so that the messages beneath it are passed over
        areas.insert(0, Marked(rows[0].number, Kind.HEADING, ""))
    return [*lines[:index], *areas, *lines[index + len(rows) :]]


def _middles(text: str) -> list[int]:
    """Where each pile's key stands, if this is the row of them."""
    if len(text) > _WIDEST or "2" not in text:
        return []
    keys = list(_NUMBER.finditer(_PANEL_LABEL.sub(lambda label: " " * len(label[0]), text)))
    keys = [key for key in keys if not _CAPTION.fullmatch(key[0]) and key[0] != "f"]
    if len(keys) < 2 or [key[0] for key in keys] != list("1234567890"[: len(keys)]):
        return []
    return [key.start() for key in keys]


def _is_picture(line: Marked) -> bool:
    return len(line.text) <= _WIDEST and not _SENTENCE.search(_CAPTION.sub("", line.text))


def _pile_at(x: int, middles: list[int]) -> int | None:
    pitch = middles[1] - middles[0]
    return next((n for n, at in enumerate(middles) if -pitch <= 2 * (x - at) < pitch), None)


def _piles(rows: list[Marked], middles: list[int]) -> list[Marked]:
    piles: list[list[str]] = [[] for _ in middles]
    for row in rows[1:]:
        for fold in _FOLD.finditer(row.text):
            if (pile := _pile_at(fold.start(), middles)) is not None:
                raise on_line(row.number, reading.FOLDED(pile=pile + 1, count=int(fold[0][1:])))
        for card in _CARD.finditer(row.text):
            pile = _pile_at(card.start(), middles)
            # A label right of the middle is the second corner of a top card.
            if pile is not None and card.start() < middles[pile]:
                piles[pile].append(card[0])
    return [_area(rows[0], str(n), pile) for n, pile in enumerate(piles, 1)]


def _panel(rows: list[Marked], middles: list[int]) -> list[Marked]:
    def cards(row: Marked) -> list[re.Match[str]]:
        return [c for c in _CARD.finditer(row.text) if _pile_at(c.start(), middles) is None]

    areas = []
    for index, row in enumerate(rows):
        below = rows[index + 1 :]
        for label in _PANEL_LABEL.finditer(row.text):
            near = [card for each in below[:1] for card in cards(each)]
            top = [card[0] for card in near if 0 <= card.start() - label.start() <= 1]
            key = {"d": "stock", "w": "w1", "x": "w2", "y": "w3"}[label[1]]
            areas.append(_area(row, key, top, max(int(label[2]) - len(top), 0)))
        if _FOUNDATIONS.search(row.text):
            # Each suit has a row of its own. Lower down, a label is a card's second corner.
            suits: dict[str, list[str]] = {}
            for tops in filter(None, map(cards, below)):
                suits.setdefault(tops[0][0][-1], [top[0] for top in tops])
            areas.append(_area(row, "foundations", [c for tops in suits.values() for c in tops]))
    return areas


def _area(row: Marked, key: str, cards: list[str], unseen: int = 0) -> Marked:
    return Marked(row.number, Kind.AREA, f"{key}:", key, " ".join(cards), unseen)
