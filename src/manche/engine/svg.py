"""The table as a picture, for notebooks. It needs no style sheet, script or font of its own."""

from collections.abc import Iterable
from html import escape

from manche.engine.board import Board, foundation_tops
from manche.engine.cards import Card, suit_label
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS

SEA, CHALK, INK, RED = "#1b6479", "#f7f3e8", "#14293d", "#b5432f"
_WIDTH, _HEIGHT = 46, 62  # of a card
_COLUMN, _FAN, _MARGIN = 54, 19, 14
_LABEL = 18  # the height of a line of labels
_WASTE_FAN = 33


def document(width: int, height: int, ground: str, label: str, parts: Iterable[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}" '
        'font-family="system-ui, Helvetica, Arial, sans-serif">'
        f"{box(0, 0, width, height, ground, radius=8)}{''.join(parts)}</svg>"
    )


def box(
    x: float, y: float, width: float, height: float, fill: str, edge: str = "none", radius: int = 0
) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" '
        f'fill="{fill}" stroke="{edge}"/>'
    )


def text(
    x: float, y: float, words: object, fill: str, size: int = 12, anchor: str = "middle"
) -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" fill="{fill}" font-size="{size}" text-anchor="{anchor}">'
        f"{escape(str(words))}</text>"
    )


def table(board: Board) -> str:
    """Only what a player sees: of the stock, its size."""
    rules, tops = board.rules, foundation_tops(board)
    columns = max(rules.piles, len(tops))
    parts, y = [], _MARGIN + _LABEL - 6
    if tops:
        parts.append(_label(_x(0), y, "f"))
        for column, top in enumerate(tops):
            x = _x(column)
            parts.append(_card(x, y, top) if top.rank else _space(x, y, _suit(top.suit)))
        y += _HEIGHT + _LABEL + 4
    if board.wastes:
        parts += [_label(_x(0), y, "d"), _stock(_x(0), y, len(board.stock))]
        columns = max(columns, 1 + rules.wastes)
        room = (columns - 1) // rules.wastes
        shown = 1 + (room - 1) * _COLUMN // _WASTE_FAN
        for index, waste in enumerate(board.wastes):
            x, spot = _x(1 + index * room), WASTE_SPOTS[rules.wastes][index]
            parts.append(_label(x, y, f"{spot} ({len(waste)})" if len(waste) > shown else spot))
            cards = [_card(x + n * _WASTE_FAN, y, card) for n, card in enumerate(waste[-shown:])]
            parts += cards or [_space(x, y)]
        y += _HEIGHT + _LABEL + 4
    for column, pile in enumerate(board.tableau):
        x = _x(column)
        parts.append(_label(x, y, PILE_SPOTS[column]))
        cards = [_card(x, y + n * _FAN, card) for n, card in enumerate(pile)]
        parts += cards or [_space(x, y, "×" if rules.spaces == "none" else "")]
    height = y + (max(1, *map(len, board.tableau)) - 1) * _FAN + _HEIGHT + _MARGIN
    return document(_x(columns - 1) + _WIDTH + _MARGIN, height, SEA, rules.title, parts)


def _x(column: int) -> int:
    return _MARGIN + column * _COLUMN


def _suit(suit: str) -> str:
    return suit_label(suit, unicode=True) + "\ufe0e"  # as type, not as an emoji


def _label(x: int, y: int, words: str) -> str:
    return text(x + _WIDTH / 2, y - 5, words, CHALK)


def _card(x: int, y: int, card: Card) -> str:
    colour = RED if card.suit in "DH" else INK
    return (
        box(x, y, _WIDTH, _HEIGHT, "#fffdf7", "#8d97a0", 5)
        + text(x + 3, y + 15, card.rank_label + _suit(card.suit), colour, 14, "start")
        + text(x + _WIDTH / 2, y + 50, _suit(card.suit), colour, 30)
    )


def _space(x: int, y: int, sign: str = "") -> str:
    outline = box(x, y, _WIDTH, _HEIGHT, "none", "#6fa6b3", 5)
    return outline + text(x + _WIDTH / 2, y + 39, sign, "#6fa6b3", 24)


def _stock(x: int, y: int, size: int) -> str:
    if not size:
        return _space(x, y)
    back = box(x, y, _WIDTH, _HEIGHT, INK, CHALK, 5)
    return back + text(x + _WIDTH / 2, y + 37, str(size), CHALK, 18)
