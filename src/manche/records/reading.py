"""Reading a game record, or a deal in JSON."""

import re

from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import NotationError, quoted
from manche.engine.rules import Rules, find_rules, settings_of
from manche.engine.typography import typewritten
from manche.records.entries import HEADINGS, Entry, has_keys, only_line, read_entries
from manche.records.house_rules import read_rules_line
from manche.records.layouts import read_layout
from manche.records.move_list import read_moves
from manche.records.record import FORMAT, Record, unchecked
from manche.records.solvitaire import json_start, read_deal
from manche.records.text import at_line, on_line, plain_text

_FORMAT_KEY = re.compile(r"^format[^\S\n]*+:[^\S\n]*+([0-9]++)", re.MULTILINE | re.IGNORECASE)


def read_record(data: bytes | str, game: Rules | str | None = None) -> Record:
    """The record in a file or a paste, with every move checked.

    `game` supplies the rules where the text names none, and must agree where it does.
    Raises a `MancheError` that gives the line and the cause.
    """
    if not isinstance(data, bytes | str):
        raise NotationError(f"read_record takes a file's text or bytes, not {quoted(data)}")
    game = None if game is None else find_rules(game)
    text = plain_text(data)
    if not has_keys(text) and (start := json_start(text)) is not None:
        return Record(read_deal(text, start, game))
    _refuse_newer_format(text)
    entries = read_entries(text)
    if not entries:
        raise NotationError('There is no record here: one has lines like "game: dover", "deal: 1"')
    if "format" in entries:
        line = only_line("format", entries["format"])
        if not re.fullmatch(rf"0*{FORMAT}(?:\.0)?", _bare(line.text)):
            raise on_line(line.number, f"format must be {FORMAT}, not {quoted(line.text)}")
    opening = _opening(_rules(entries, game), entries)
    lines = entries["moves"].lines if "moves" in entries else []
    return unchecked(opening.start, opening.deal, read_moves(opening.start, lines))


def _refuse_newer_format(text: str) -> None:
    """Before anything else, because a newer format may have keys that this one lacks."""
    written = _FORMAT_KEY.search(text)
    if written and int(written[1].lstrip("0")[:9] or 0) > FORMAT:
        raise on_line(
            text.count("\n", 0, written.start()) + 1,
            f"This record is in format {written[1][:9]}, newer than the format {FORMAT} that this "
            "Manche reads: update Manche",
        )


def _rules(entries: dict[str, Entry], game: Rules | None) -> Rules:
    name = only_line("game", entries["game"]) if "game" in entries else None
    if "rules" in entries:
        if not entries["rules"].lines:
            raise on_line(entries["rules"].number, "rules has no value")
        title = name.text if name else game.name if game else Rules().name
        with at_line(name.number if name else 1):
            Rules(name=title)
        rules = read_rules_line(entries["rules"].lines, title)
    elif name is None:
        if game is None:
            raise NotationError('The record names no game: add a line like "game: dieppe"')
        return game
    elif game and name.text.lower() == game.name.lower():
        return game
    else:
        with at_line(name.number):
            rules = find_rules(_bare(name.text))
    if game and settings_of(game) != settings_of(rules):
        line = entries.get("rules") or entries["game"]
        raise on_line(line.number, f"This record has other rules than {game.title}")
    return rules


def _opening(rules: Rules, entries: dict[str, Entry]) -> Record:
    layout = {key: entry for key, entry in entries.items() if key not in HEADINGS}
    if "deal" not in entries:
        if not layout:
            raise NotationError('The record has no deal: add a line like "deal: 1", or the cards')
        return Record(read_layout(rules, layout))
    line = only_line("deal", entries["deal"])
    if layout:
        raise on_line(
            next(iter(layout.values())).number,
            f"Cards are laid out here, but line {line.number} gives a deal: keep only one",
        )
    with at_line(line.number):
        number = read_deal_number(_bare(line.text))
    return Record(deal(rules, number), number)


def _bare(value: str) -> str:
    """A value without quotes round it, or a separator after it."""
    return typewritten(value).rstrip(",; ").strip("\"'")
