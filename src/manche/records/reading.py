"""Reading a game record, a board, or a deal in JSON."""

import re
from collections.abc import Iterator

from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import MancheError, NotationError, RulesError, quoted
from manche.engine.rules import Rules, find_rules, settings_of
from manche.engine.typography import typewritten
from manche.records.entries import HEADINGS, Entry, Sheet, has_keys, only_line, read_sheet
from manche.records.files import warn
from manche.records.grids import read_piles
from manche.records.house_rules import read_rules_line
from manche.records.layouts import read_layout
from manche.records.lines import HEADING
from manche.records.move_list import read_moves
from manche.records.notes import Notes
from manche.records.record import FORMAT, Record, layout_lines, unchecked, write_record
from manche.records.solvitaire import json_start, read_deal
from manche.records.text import at_line, on_line, plain_text, unindented

_FORMAT_KEY = re.compile(r"^format[^\S\n]*+:[^\S\n]*+([0-9]++)", re.MULTILINE | re.IGNORECASE)


def read_record(data: bytes | str, game: Rules | str | None = None) -> Record:
    """The record or board in a file or a paste, with every move checked.

    `game` supplies the rules where the text names none, and must agree where it does.
    Raises a `MancheError` that gives the line and the cause. Warns, with a `MancheWarning`, of
    a line that was passed over but may have been meant.
    """
    if not isinstance(data, bytes | str):
        raise NotationError(f"read_record takes a file's text or bytes, not {quoted(data)}")
    record, cautions = read_with_cautions(data, None if game is None else find_rules(game))
    warn(cautions)
    return record


def read_with_cautions(
    data: bytes | str, game: Rules | None = None, on_table: Rules | None = None
) -> tuple[Record, list[str]]:
    """With its warnings as sentences. `on_table` is the game unless the text names another."""
    spaced, notes = plain_text(data), Notes()
    text = unindented(spaced)
    if not has_keys(text) and (start := json_start(text)) is not None:
        record = Record(read_deal(text, start, game or on_table, notes))
    else:
        _refuse_newer_format(text)
        record = _record(read_sheet(spaced, notes), game, on_table, notes)
    return record, notes.cautions(_as_written(record))


def _as_written(record: Record) -> Iterator[str]:
    """Such as the cards that `manche deal` lists in comments."""
    yield record.rules.name
    yield from write_record(unchecked(record.start, record.deal, ())).splitlines()
    yield from layout_lines(record.start, shown=True)


def _record(sheet: Sheet, game: Rules | None, on_table: Rules | None, notes: Notes) -> Record:
    entries = sheet.entries
    if not (entries or sheet.heading or sheet.blocks):
        raise NotationError('There is no record here: one has lines like "game: dover", "deal: 1"')
    if "format" in entries:
        line = only_line("format", entries["format"])
        if not re.fullmatch(rf"0*{FORMAT}(?:\.0)?", _bare(line.text)):
            raise on_line(line.number, f"format must be {FORMAT}, not {quoted(line.text)}")
    heading = HEADING.match(sheet.heading.text.strip()) if sheet.heading else None
    rules = _rules(entries, game, notes) or _headed(heading, game, on_table)
    try:
        opening = _opening(rules or on_table, sheet, heading, notes)
    except MancheError as error:
        if rules or not on_table:
            raise
        advice = 'For another, add a line like "game: dover"'
        said = f"Read as {on_table.title}, the game on the table. {advice}"
        raise type(error)(f"{str(error).rstrip('.')}. {said}") from None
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


def _rules(entries: dict[str, Entry], game: Rules | None, notes: Notes) -> Rules | None:
    """Those that the keys give, if any."""
    name = only_line("game", entries["game"]) if "game" in entries else None
    if "rules" in entries:
        if not entries["rules"].lines:
            raise on_line(entries["rules"].number, "rules has no value")
        title = name.text if name else game.name if game else Rules().name
        with at_line(name.number if name else 1):
            Rules(name=title)
        rules = read_rules_line(entries["rules"].lines, title, notes)
    elif name is None:
        return None
    elif game and name.text.lower() == game.name.lower():
        return game
    else:
        with at_line(name.number):
            rules = find_rules(_bare(name.text))
    if game and settings_of(game) != settings_of(rules):
        line = entries.get("rules") or entries["game"]
        raise on_line(line.number, f"This record has other rules than {game.title}")
    return rules


def _headed(
    heading: re.Match[str] | None, game: Rules | None, on_table: Rules | None
) -> Rules | None:
    """The game that a printed table names. Of house rules it gives only the name."""
    if heading is None:
        return game
    title = typewritten(heading["title"])
    if game and title.lower() == game.title.lower():
        return game
    try:
        rules = find_rules(title)
    except RulesError:
        if game or (on_table and title.partition(" (")[0].lower() == on_table.title.lower()):
            return game or on_table
        advice = "put them on the table first" if on_table else "give their file with --game"
        raise RulesError(f"This table is of the house rules {quoted(title)}: {advice}") from None
    if game and settings_of(game) != settings_of(rules):
        raise RulesError(f"This table is of {rules.title}, which has other rules than {game.title}")
    return rules


def _opening(
    rules: Rules | None, sheet: Sheet, heading: re.Match[str] | None, notes: Notes
) -> Record:
    if rules is None:
        advice = 'add a line like "game: dieppe", or give it with --game'
        raise NotationError(f"The record names no game: {advice}")
    layout = {key: entry for key, entry in sheet.entries.items() if key not in HEADINGS}
    piles = read_piles(sheet.blocks, rules, notes)
    if twice := piles.keys() & layout.keys():
        raise on_line(layout[min(twice)].number, "The piles are given twice: keep only one form")
    number = read_deal_number(heading["deal"]) if heading and heading["deal"] else None
    if "deal" in sheet.entries:
        line = only_line("deal", sheet.entries["deal"])
        if layout and not (piles or any(entry.unseen for entry in layout.values())):
            raise on_line(
                next(iter(layout.values())).number,
                f"Cards are laid out here, but line {line.number} gives a deal: keep only one",
            )
        with at_line(line.number):
            number = read_deal_number(_bare(line.text))
    unplayed = heading is not None and heading["moves"] == "0"
    if not (layout or piles):
        if number is None or not (unplayed or "deal" in sheet.entries):
            raise NotationError('The record has no deal: add a line like "deal: 1", or the cards')
        return unchecked(deal(rules, number), number, ())
    position = read_layout(rules, layout | piles, number)
    if number and position == deal(rules, number):
        return Record(position, number)
    hides = any(entry.unseen for entry in layout.values())  # then the deal has been of use
    if number and (unplayed or ("deal" in sheet.entries and not hides)):
        notes.remarks.append(f"The cards do not lie as in deal {number}, and are read as shown.")
    return Record(position)


def _bare(value: str) -> str:
    """A value without quotes round it, or a separator after it."""
    return typewritten(value).rstrip(",; ").strip("\"'")
