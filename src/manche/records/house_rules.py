"""House rules: a TOML file of `Rules` fields, or the `rules:` line of a record.

Files that people type are often not quite TOML (`Goal = Runs`, curly quotes, a title), so the
text is cut into fields here, and `tomllib` reads each value. No field nests, so nothing recurses.
"""

import re
import tomllib
from typing import Any

from manche.engine.errors import RulesError, quoted, suggestion
from manche.engine.rules import CHOICE_FIELDS, GAMES, SWITCH_FIELDS, Rules, differences
from manche.engine.typography import typewritten
from manche.records.entries import Entry
from manche.records.solvitaire import read_json, split_json
from manche.records.solvitaire_rules import read_rules
from manche.records.text import line_at, on_line, plain_text
from manche.records.titles import FIELDS, is_rules_title
from manche.words import Fact, reading, sentences

_Fields = dict[str, tuple[int, Any]]  # each field's line and value
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_LONGEST_VALUE = 1000
_GAP = re.compile(r"(?:(?:#|^[^\S\n]*+;)[^\n]*+|\n|[^\S\n]++|[,;])*+", re.MULTILINE)
_SPACED_SEMICOLON = re.compile(r"[^\S\n]++;[^\S\n]*+[^\s#]")
_KEY = re.compile(r"([^=:＝：#\n]*+)[=:＝：][^\S\n]*+")
_VALUE = re.compile(
    r"""  "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{3,5}   | '{3} (?: [^'] | '(?!'') )*+ '{3,5}
        | " (?: [^"\\\n] | \\. )*+ "                   | ' [^'\n]*+ '
        | ["“„”] [^"“”\n]*+ ["“”]                      | [‘’] [^’\n]*+ ’
        | (?i: king [ ]++ to [ ]++ ace ) \b
        | [^\s,;#=]++ (?! [^\S\n]*+ = )
    """,
    re.VERBOSE | re.DOTALL,
)
_LINE = re.compile(r"[^#\n]*+")  # up to any comment


def read_house_rules(data: bytes | str, name: str) -> Rules:
    """The rules in a TOML file, or in one of Solvitaire's. They are called `name` unless named."""
    text, json = split_json(plain_text(data))
    start = _end(_GAP, text, 0)
    while start < len(text) and is_rules_title(text[start : (end := _end(_LINE, text, start))]):
        start = _end(_GAP, text, end)
    fields = _fields(text, start, toml=True)
    if json and fields:
        raise RulesError(reading.RULES_TWICE())
    if json:
        return read_rules(read_json(json), name)
    if not fields.keys() - {"name"}:
        raise RulesError(reading.NO_RULE())
    return _rules(fields, name, typed=True)


def read_rules_line(entry: Entry, name: str, *, typed: bool) -> Rules:
    """The rules in a record: `decks=1 piles=6`. It is `typed` unless Manche wrote it."""
    text, last = [], 1
    for number, line in entry.lines:
        if "#" in line:  # TOML would take it for a comment
            raise on_line(number, reading.TIGHT_COMMENT())
        text.append("\n" * (number - last) + line)
        last = number
    if not (fields := _fields("".join(text), 0)):
        raise on_line(entry.number, reading.NO_VALUE(key="rules"))
    if "name" in fields:
        raise on_line(fields["name"][0], reading.NAME_IN_RULES())
    return _rules(fields, name, typed=typed)


def _fields(text: str, offset: int, *, toml: bool = False) -> _Fields:
    fields: _Fields = {}
    while (offset := _end(_GAP, text, offset)) < len(text):
        number, key = line_at(text, offset), _KEY.match(text, offset)
        if key is None:
            rest = quoted(text[offset : _end(_LINE, text, offset)].strip())
            raise on_line(number, sentences(reading.NOT_A_RULE(text=rest), reading.AS_COMMENT()))
        field, value = _spelt(key[1], "_"), _VALUE.match(text, key.end())
        if field not in FIELDS:
            fault = reading.NO_SUCH_RULE(
                text=quoted(key[1].strip()), advice=suggestion(field, FIELDS)
            )
            raise on_line(number, RulesError(sentences(fault, reading.AS_COMMENT())))
        if field in fields:
            raise on_line(number, reading.REPEATED(key=field, line=fields[field][0]))
        if value is None:
            raise on_line(number, reading.NO_VALUE(key=field))
        fields[field], offset = (number, _value(field, value[0], number)), value.end()
        if toml and _SPACED_SEMICOLON.match(text, offset):
            raise on_line(number, reading.RULE_OR_COMMENT())
    return fields


def _value(field: str, written: str, number: int) -> object:
    if written[0] in "[{":
        raise on_line(number, reading.NESTED_VALUE(key=field))
    if len(written) > _LONGEST_VALUE:
        raise on_line(number, reading.LONG_VALUE(key=field))
    try:
        value = tomllib.loads(f"value = {written}")["value"]
    except tomllib.TOMLDecodeError:
        marks = typewritten(written[0] + written[-1])
        if marks in ('""', "''") and "\\" not in written:
            value = written[1:-1]
        elif marks[0] in "\"'":
            raise on_line(number, reading.BROKEN_QUOTES(key=field)) from None
        else:
            value = written
    if field == "name":
        return value if isinstance(value, str) else written
    if not isinstance(value, str):
        return value
    word = _spelt(value, "-")
    if re.fullmatch("[0-9]+", typewritten(value)):
        return int(word)
    if field in SWITCH_FIELDS:
        return _SWITCHES.get(word, value)
    return word if word in CHOICE_FIELDS.get(field, ()) else value


def _rules(fields: _Fields, name: str, *, typed: bool) -> Rules:
    rules = _made(fields, name)
    if isinstance(rules, Fact):
        # The line at fault is the last one without which this fault would not arise.
        for field, (number, _) in reversed(fields.items()):
            if _made({key: fields[key] for key in fields if key != field}, name) != rules:
                raise on_line(number, RulesError(rules))
        raise RulesError(rules)
    namesake = GAMES.get(_spelt(rules.name, "-"))
    usual = differences(namesake) if namesake and typed else {}
    if namesake and (left_out := [key for key in usual if key not in fields]):
        lacking = " ".join(f"{key}={str(usual[key]).lower()}" for key in left_out)
        first = min(number for number, _ in fields.values())
        raise on_line(first, reading.BORROWED_NAME(game=namesake.title, rules=lacking))
    return rules


def _made(fields: _Fields, name: str) -> Rules | Fact:
    """The rules, or what is wrong with them."""
    values: dict[str, Any] = {field: value for field, (_, value) in fields.items()}
    try:
        return Rules(**{"name": name, **values})
    except RulesError as error:
        return error.fact


def _spelt(text: str, joint: str) -> str:
    """`Pile Depth` as `pile_depth`, `King to Ace` as `king-to-ace`."""
    return re.sub("[ _-]+", joint, typewritten(text).strip("\"'").lower())


def _end(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset
