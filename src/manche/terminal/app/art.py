"""The middle of a large card: its pips, or a picture made of half cells."""

from manche.engine.cards import Card, suit_label
from manche.terminal.app.canvas import Canvas

PICTURE_WIDTH, PICTURE_ROWS = 7, 5

# Five rows of three columns.
_PIPS = {
    2: ".o. ... ... ... .o.",
    3: ".o. ... .o. ... .o.",
    4: "o.o ... ... ... o.o",
    5: "o.o ... .o. ... o.o",
    6: "o.o ... o.o ... o.o",
    7: "o.o .o. o.o ... o.o",
    8: "o.o .o. o.o .o. o.o",
    9: "o.o o.o .o. o.o o.o",
    10: "o.o ooo ... ooo o.o",
}
# Ten rows of seven pixels. `o` is the suit's colour.
_ACES = {
    "C": "....... ..ooo.. ..ooo.. oo.o.oo ooooooo oo.o.oo ...o... ..ooo.. ....... .......",
    "D": "....... ...o... ..ooo.. .ooooo. ooooooo .ooooo. ..ooo.. ...o... ....... .......",
    "H": "....... ....... .oo.oo. ooooooo ooooooo .ooooo. ..ooo.. ...o... ....... .......",
    "S": "....... ...o... ..ooo.. .ooooo. ooooooo ooooooo .o.o.o. ...o... ..ooo.. .......",
}
_COURTS = {
    11: ".....g. .oooog. oooooo. .hsssh. .heseh. .hsssh. ..sss.. .bgggb. bbogobb bbogobb",
    12: "...g... .g.g.g. .ggogg. .hsssh. hhesehh hsssssh hhsrshh h.sss.h .ogggo. ooogooo",
    13: "g..g..g gg.g.gg gggoggg .wsssw. .wesew. .wsssw. .wwrww. oowwwoo ogowogo ogooogo",
}
_PAINTS = {
    "g": "#e0a516",  # gold
    "s": "#f6cfa6",  # skin
    "e": "#30303a",  # eyes
    "h": "#96582a",  # hair
    "w": "#b9b9bd",  # beard
    "r": "#d9605a",  # lips
    "b": "#3f64b5",  # tunic
}


def paint_pips(canvas: Canvas, x: int, y: int, card: Card, ink: str, spread: int) -> bool:
    """Centred on the cell at `x`, `y`. Says whether the card is one that has several pips."""
    for row, pips in enumerate(_PIPS.get(card.rank, "").split(), y - PICTURE_ROWS // 2):
        for column, pip in enumerate(pips, -1):
            if pip == "o":
                canvas.write(x + column * spread, row, suit_label(card.suit, True), ink)
    return card.rank in _PIPS


def paint_picture(canvas: Canvas, x: int, y: int, card: Card, ink: str, paper: str) -> None:
    """An Ace or a court card, centred on the cell at `x`, `y`."""
    pixels = (_COURTS.get(card.rank) or _ACES[card.suit]).split()
    paints = _PAINTS | {"o": ink, ".": paper}
    for row in range(PICTURE_ROWS):
        pairs = zip(pixels[2 * row], pixels[2 * row + 1], strict=True)
        for column, (upper, lower) in enumerate(pairs, x - PICTURE_WIDTH // 2):
            half = " " if upper == lower else "▄"
            canvas.write(column, y - PICTURE_ROWS // 2 + row, half, paints[lower], paints[upper])
