"""Reading a game record, a board, or a deal in JSON."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import chain

from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import MancheError, NotationError, PositionError, RulesError, quoted
from manche.engine.rules import GAMES, Rules, find_rules, settings_of
from manche.engine.typography import typewritten
from manche.records.entries import HEADINGS, Entry, Sheet, read_sheet
from manche.records.grids import read_piles
from manche.records.house_rules import read_rules_line
from manche.records.layouts import cards_dealt, read_layout
from manche.records.lines import HEADING
from manche.records.move_list import read_moves
from manche.records.record import FORMAT, Record, unchecked
from manche.records.solvitaire import read_deal, split_json
from manche.records.text import Line, at_line, line_at, on_line, plain_text
from manche.words import reading, sentences

_FORMAT_KEY = re.compile(r"^[^\S\n]*+format[^\S\n]*+:[^\S\n]*+0*+([0-9]++)", re.MULTILINE | re.I)


class OtherGameError(PositionError):
    """Cards that name no game do not fit the one that was assumed, but they do fit `game`."""

    game: Rules


def read_record(data: bytes | str, game: Rules | str | None = None) -> Record:
    """The record or board in a file or a paste, with every move checked.

    `game` supplies the rules where the text names none, and must agree where it does.
    Raises a `MancheError` that gives the line and the cause.
    """
    if not isinstance(data, bytes | str):
        raise NotationError(reading.TAKES_TEXT(text=quoted(data)))
    return read_text(data, None if game is None else find_rules(game))


def read_text(
    data: bytes | str, game: Rules | None = None, on_table: Rules | None = None
) -> Record:
    """`on_table` is the game unless the text names another."""
    text, json = split_json(plain_text(data))
    # This comes first, because a newer format may have keys that this one lacks.
    if (written := _FORMAT_KEY.search(text)) and int(written[1][:9]) > FORMAT:
        fault = reading.NEWER_FORMAT(given=written[1][:9], format=FORMAT)
        raise on_line(line_at(text, written.start()), fault)
    sheet = read_sheet(text)
    laid_out = sheet.blocks or sheet.entries.keys() - HEADINGS
    if not (sheet.entries or sheet.heading or laid_out or json):
        raise NotationError(reading.NO_RECORD())
    if json and (laid_out or "deal" in sheet.entries):
        raise NotationError(reading.CARDS_TWICE())
    if (line := _value(sheet, "format")) and not re.fullmatch(rf"0*{FORMAT}(\.0)?", _bare(line)):
        raise on_line(line.number, reading.FORMAT(format=FORMAT, text=quoted(line.text)))
    heading = HEADING.match(sheet.heading.text.strip()) if sheet.heading else None
    read_cards = read_deal(json) if json else partial(_opening, sheet, heading)
    if rules := _rules(sheet, game) or (heading and _headed(heading, game, on_table)):
        opening = read_cards(rules)
    elif assumed := game or on_table:
        opening = _assuming(assumed, read_cards, at_table=game is None)
    else:
        raise NotationError(reading.NO_GAME())
    moves = sheet.entries.get("moves", Entry(0)).lines
    return unchecked(opening.start, opening.deal, read_moves(opening.start, moves))


def _assuming(rules: Rules, read_cards: Callable[[Rules], Record], *, at_table: bool) -> Record:
    """The cards as `rules`, which the text does not name. Failing that, a game that they fit."""
    try:
        return read_cards(rules)
    except MancheError as error:
        fault = error
    for game in GAMES.values():
        try:
            cards = sum(map(len, read_cards(game).start.tableau))
        except MancheError:
            continue
        if game.has_foundations or cards == cards_dealt(game):
            fits = reading.FITS_ANOTHER(game=rules, other=game)
            advice = None if at_table else reading.GIVE_GAME(name=game.name)
            offer = OtherGameError(sentences(fits, advice))
            offer.game = game
            raise offer
    if not at_table:
        raise fault
    raise type(fault)(sentences(fault.fact, reading.READ_AS(game=rules)))


def _rules(sheet: Sheet, game: Rules | None) -> Rules | None:
    """Those that the keys give, if any. They must be those of `game`."""
    name, entry = _value(sheet, "game"), sheet.entries.get("rules")
    if entry:
        with at_line(name.number if name else 1):
            named = Rules(name=name.text if name else (game or Rules()).name)
        rules = read_rules_line(entry, named.name, typed="format" not in sheet.entries)
    elif name is None or (game and name.text.lower() == game.name.lower()):
        return game if name else None
    else:
        with at_line(name.number):
            rules = find_rules(_bare(name))
    if game and settings_of(game) != settings_of(rules):
        number = (entry or sheet.entries["game"]).number
        raise on_line(number, reading.OTHER_RULES(game=game))
    return rules


def _headed(heading: re.Match[str], game: Rules | None, on_table: Rules | None) -> Rules | None:
    """The game that a printed table names. Of house rules it gives only the name."""
    title = typewritten(heading["title"])
    if game and title.lower() == game.title.lower():
        return game
    try:
        rules = find_rules(title)
    except RulesError:
        if game or (on_table and title.partition(" (")[0].lower() == on_table.title.lower()):
            return game or on_table
        fault = reading.RULES_NOT_ON_TABLE if on_table else reading.RULES_NOT_GIVEN
        raise RulesError(fault(name=quoted(title))) from None
    if game and settings_of(game) != settings_of(rules):
        raise RulesError(reading.OTHER_TABLE(other=rules, game=game))
    return rules


def _opening(sheet: Sheet, heading: re.Match[str] | None, rules: Rules) -> Record:
    keyed = {key: entry for key, entry in sheet.entries.items() if key not in HEADINGS}
    layout = read_piles(sheet.blocks, keyed, rules, any_size=heading is not None)
    hides = any(entry.unseen for entry in keyed.values())  # then the deal is needed too
    number = read_deal_number(heading["deal"]) if heading and heading["deal"] else None
    unplayed = heading is not None and heading["moves"] == "0"
    if line := _value(sheet, "deal"):
        if keyed and not (sheet.blocks or hides):
            first = next(iter(keyed.values())).number
            raise on_line(first, reading.CARDS_AND_DEAL(line=line.number))
        with at_line(line.number):
            number = read_deal_number(_bare(line))
    if not layout:
        if number is None or not (unplayed or line):
            raise NotationError(reading.NO_DEAL())
        return unchecked(deal(rules, number), number, ())
    position = read_layout(rules, layout, number)
    if number is None:
        return Record(position)
    if position == (dealt := deal(rules, number)):
        return Record(position, number)
    others = Counter(chain(*position.tableau)) != Counter(chain(*dealt.tableau))
    if unplayed or (line and not hides) or (others and not rules.has_foundations):
        place = line or sheet.heading or Line(1, "")
        raise on_line(place.number, reading.NOT_AS_DEALT(deal=number))
    return Record(position)


def _value(sheet: Sheet, key: str) -> Line | None:
    """Of a key that takes just one, if it is there."""
    if (entry := sheet.entries.get(key)) is None:
        return None
    if not entry.lines:
        raise on_line(entry.number, reading.NO_VALUE(key=key))
    if len(entry.lines) > 1:
        number, text = entry.lines[1]
        raise on_line(number, reading.NO_KEY(text=quoted(text)))
    return entry.lines[0]


def _bare(value: Line) -> str:
    """Without quotes round it, or separators."""
    return typewritten(value.text).strip(",; ").strip("\"'")
