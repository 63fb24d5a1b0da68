"""A position written in each form that people paste."""

import random
from itertools import zip_longest

from textual.geometry import Size

from manche.engine.picture import Picture
from manche.play.wording import deal_name
from manche.records.record import layout_lines
from manche.terminal.app.canvas import Canvas
from manche.terminal.app.look import AsciiFilter, Look
from manche.terminal.app.places import places_for
from manche.terminal.app.scene import Scene, paint_scene
from manche.terminal.line.describing import describe_table
from manche.words import labelled, names, noted, playing, say, series
from manche.words.games import GRADES


def _joined(cards):
    return " ".join(map(str, cards))


def _areas(position):
    """As fc-solve writes them."""
    lines = []
    if position.rules.has_foundations:
        tops = [f"{top.suit}-{str(top)[0]}" for top in position.foundations]
        lines.append(f"Foundations: {' '.join(tops) or 'H-0 C-0 D-0 S-0'}")
    lines += [f"Waste {n}: {_joined(waste)}" for n, waste in enumerate(position.wastes, 1)]
    return lines + [f"Talon: {_joined(position.stock)}"] * bool(position.wastes)


def _across(form):
    def write(position):
        piles = [form.format(n=n, cards=_joined(p)) for n, p in enumerate(position.tableau, 1)]
        return "\n".join([*_areas(position), *(pile or "-" for pile in piles)])

    return write


def _down(joint, cell="{}", numbers=False, gap="", edge=""):
    def write(position):
        piles = [[card.rank_label + card.suit for card in pile] for pile in position.tableau]
        rows = [range(1, len(piles) + 1)] * numbers + list(zip_longest(*piles, fillvalue=gap))
        lines = [(edge + joint.join(map(cell.format, row)) + edge).rstrip() for row in rows]
        return "\n".join([*_areas(position), *lines])

    return write


def _solvitaire(position):
    """As that program prints a position. It has one waste, so any others are given by key."""

    def section(name, piles):
        rows = zip_longest(*(pile or ["[]"] for pile in piles), fillvalue="")
        return [f"--- {name} ".ljust(25, "-"), *("\t".join(map(str, r)).rstrip() for r in rows)]

    rules, lines = position.rules, []
    if rules.has_foundations:
        tops = [[top] for top in position.foundations]
        lines += section("Foundations", tops + [[]] * (4 * rules.decks - len(tops)))
    lines += section("Tableau Piles", position.tableau)
    if rules.wastes:
        lines += section("Stock | Waste", [position.stock[::-1], position.wastes[0]])
    others = [f"w{n}: {_joined(waste)}" for n, waste in enumerate(position.wastes[1:], 2)]
    return "\n".join([*lines, "=" * 35, *others, ""])


TYPED = {
    "solvitaire": _solvitaire,
    "bare": _across("{cards}"),
    "colons": _across(": {cards}"),
    "labelled": _across("Pile {n} {cards}"),
    "brackets": _across("[{cards}]"),
    "stacks": _across("Stack {n}: {cards}"),
    "flush left": _down(" ", "{:<4}"),
    "flush right": _down("", "{:>5}"),
    "numbered": _down(" ", "{:^5}", numbers=True),
    "dashes": _down(" ", gap="--"),
    "tabs": _down("\t"),
    "numbered tabs": _down("\t", numbers=True),
    "commas": _down(","),
    "semicolons": _down(";", '"{}"', numbers=True),
    "markdown": _down("|", " {} ", numbers=True, edge="|"),
}


def _line_mode(draw):
    def write(record):
        name = series([record.rules, noted(deal_name(record.deal), GRADES["easy"]())])
        heading = say(labelled(name, series([names.MOVES(count=len(record.moves)), "0:09"])))
        cue = "Type a move, like 3-5, w-f or d to draw. Also: help, rules, words, quit."
        return f"Resuming your game.\n\n{heading}\n\n{draw(record.end)}\n\n{cue}\n> "

    return write


def full_screen(record, size=None):
    chance, position = random.Random(record.deal), record.end
    tallest = max(13, *map(len, position.tableau))
    size = size or Size(chance.randint(62, 170), chance.randint(tallest + 2, tallest + 30))
    look = Look(unicode=chance.random() < 0.7, colour=chance.random() < 0.6)
    canvas, scene = Canvas(*size), Scene(position)
    if record.moves:
        scene.mark_played(record.positions()[-2], record.moves[-1:])
    paint_scene(canvas, places_for(record.rules, size, chance.random() < 0.3), scene, look)
    strips = canvas.strips(look)
    if not look.unicode:
        strips = [strip.apply_filter(AsciiFilter(), None) for strip in strips]
    deal, moves = playing.DEAL(number=record.deal), names.MOVES(count=len(record.moves))
    heading = f" {say(record.rules)}  {say(deal)}      {say(moves)}   0:09"
    keys = " 1-8 pile  d draw  w waste  l look  f foundation  u undo  r redo  a restart"
    return "\n".join([heading, *(strip.text for strip in strips), "", keys])


PRINTED = {
    "ascii": _line_mode(Picture().table),
    "colour": _line_mode(Picture(unicode=True, colour=True, four_colour=True).table),
    "ticks": _line_mode(Picture(unicode=True, ticks=True).table),
    "ascii ticks": _line_mode(Picture(ticks=True).table),
    "words": _line_mode(lambda position: "\n".join(describe_table(position))),
    "replay": _line_mode(lambda position: "\n".join(layout_lines(position, shown=True))),
    "full screen": full_screen,
}
