"""Sample games, and what editors, forums and people do to a text without changing its sense."""

import codecs
import random

import manche
from manche.records.record import Record


def played(rules, number, length):
    """A record of random legal moves, shorter if the game ends."""
    start = position = manche.deal(rules, number)
    chance, moves = random.Random(number), []
    while len(moves) < length and position.legal_moves():
        moves.append(chance.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return Record(start, number, tuple(moves))


def _each_line(form):
    return lambda text: "".join(form.format(line) for line in text.splitlines())


SAVED = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "pasted with a mark": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: f"# café\n{text}".replace("-", "–").encode("cp1252"),
    "crlf": _each_line("{}\r\n"),
    "cr": _each_line("{}\r"),
    "blank lines": _each_line("\n{}\n \n"),
    "indented": _each_line(" \t {}  \n"),
    "comments": _each_line("{} # see: 3-5\n"),
    "quoted": _each_line("> > {}\n"),
    "upper case": str.upper,
    "tabs": lambda text: text.replace(" ", "\t"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "title": lambda text: f"My best game, no. 1\n=====\n\n{text}",
    "fence": lambda text: f"```text\n{text}```\n",
    "fence without line breaks": lambda text: f"```{text.strip()}```",
    "forum code": lambda text: f"[code]\n{text}[/code]",
    "quoted fence": lambda text: _each_line("> {}\n")(f"~~~\n{text}~~~"),
}
