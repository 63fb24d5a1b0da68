"""House rules: a TOML file of `Rules` fields, or the `rules:` line of a record.

Files that people type are often not quite TOML (`Goal = Runs`, curly quotes, a title), so the
text is cut into fields here, and `tomllib` reads each value. No field nests, so nothing recurses.
"""

import re
import tomllib
from collections.abc import Iterator
from itertools import chain
from typing import Any

from manche.engine.errors import RulesError, quoted, suggestion
from manche.engine.rules import (
    CHOICE_FIELDS,
    GAMES,
    NUMBER_FIELDS,
    SWITCH_FIELDS,
    Rules,
    differences,
)
from manche.engine.typography import typewritten
from manche.records.notes import FIELDS, Notes, leading_field
from manche.records.solvitaire import json_start, read_json
from manche.records.solvitaire_rules import read_rules
from manche.records.text import Line, line_at, on_line, plain_text, unindented

_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_SPELT_OUT = re.compile("on|off|one|two|three|four|five|six|seven|eight|nine|ten")
_LONGEST_TITLE = 100  # lines
_LONGEST_VALUE = 1000
_GAP = re.compile(r"(?:(?:#|^;)[^\n]*+|\s++|[,;])*+", re.MULTILINE)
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
_REST_OF_LINE = re.compile(r"[^#\n]*+")


def read_house_rules(data: bytes | str, name: str, notes: Notes | None = None) -> Rules:
    """The rules in a TOML file, or in one of Solvitaire's. They are called `name` unless named."""
    text, notes = unindented(plain_text(data)), notes or Notes()
    if (start := json_start(text)) is not None and text[start] == "{":
        return read_rules(read_json(text, start, notes)[0], name)
    fields = _fields(text, _after_title(text, notes), notes, toml=True)
    if not fields.keys() - {"name"}:
        notes.remarks.append("No rule is given, so these are Dieppe's under another name.")
        return _rules(fields, name, Notes())
    return _rules(fields, name, notes)


def read_rules_line(lines: list[Line], name: str, notes: Notes) -> Rules:
    """The rules in a record: `decks=1 piles=6`."""
    text, last = [], 1
    for number, line in lines:
        if "#" in line:  # TOML would take it for a comment
            raise on_line(number, "In a record, a comment needs a space after its #")
        text.append("\n" * (number - last) + line)
        last = number
    fields = _fields("".join(text), 0, notes)
    if "name" in fields:
        raise on_line(fields["name"][0], 'A record names its rules after "game:", not here')
    return _rules(fields, name, notes)


def _after_title(text: str, notes: Notes) -> int:
    """Where the first rule starts. Text with no rule in it has no title either."""
    start = offset = _end(_GAP, text, 0)
    for _ in range(_LONGEST_TITLE):
        end = _end(_REST_OF_LINE, text, offset)
        if offset == len(text):
            return start
        if not _is_title(text[offset:end]):
            break
        notes.pass_over(line_at(text, offset), text[offset:end], "a title")
        offset = _end(_GAP, text, end)
    return offset


def _is_title(line: str) -> bool:
    """A spoilt rule, such as `dekcs 1`, is no title: it must be refused, not skipped."""
    line = typewritten(line)
    if "=" in line.lstrip("=") or line.startswith("["):
        return False
    key, colon, value = line.partition(":")
    if colon and (_spelt(key[:60], "_") in FIELDS or _is_value(value)):
        return False
    if not (rule := leading_field(line)):
        return True
    field, rest = rule
    if not rest:
        return _spelt(line, "_") != field
    if _is_value("-".join(rest)) or _SPELT_OUT.fullmatch("-".join(rest)):
        return False
    # `Goal rush` is written as a title is, and only warned of.
    return len(rest) > 1 or (line[0].isupper() and "_" not in field and not colon)


def _is_value(text: str) -> bool:
    word = _spelt(text, "-")
    return word.isdigit() or word in _SWITCHES or word in chain(*CHOICE_FIELDS.values())


def _fields(text: str, offset: int, notes: Notes, toml: bool = False) -> dict[str, tuple[int, Any]]:
    """Each field's line and value."""
    fields: dict[str, tuple[int, Any]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.startswith(("#", ";")):
            notes.pass_over(number, line, "a comment")
    for number, written, value, end in _pairs(text, offset):
        if toml and _SPACED_SEMICOLON.match(text, end):
            said = "what follows the ; was read as a rule. A comment after a rule starts with #"
            notes.remarks.append(f"Line {number}: {said}.")
        field = _spelt(written, "_")
        if field not in FIELDS:
            advice = suggestion(field, FIELDS)
            raise on_line(number, RulesError(f"There is no rule {quoted(written)}. {advice}"))
        if field in fields:
            raise on_line(number, f"{field} is repeated from line {fields[field][0]}")
        if value is None:
            raise on_line(number, f"{field} has no value")
        fields[field] = number, _value(field, value, number)
    return fields


def _pairs(text: str, offset: int) -> Iterator[tuple[int, str, str | None, int]]:
    while (offset := _end(_GAP, text, offset)) < len(text):
        number, key = line_at(text, offset), _KEY.match(text, offset)
        if key is None:
            rest = quoted(text[offset : _end(_REST_OF_LINE, text, offset)].strip())
            advice = "write each like piles = 6, with quotes round a name and no [tables]"
            raise on_line(number, f"{rest} is not a rule: {advice}")
        value = _VALUE.match(text, key.end())
        offset = (value or key).end()
        yield number, key[1].strip(), value[0] if value else None, offset


def _value(field: str, written: str, number: int) -> object:
    if written[0] in "[{":
        raise on_line(number, f"{field} takes one plain value: no list, table or nesting")
    if len(written) > _LONGEST_VALUE:
        raise on_line(number, f"The value of {field} is too long")
    try:
        value = tomllib.loads(f"value = {written}")["value"]
    except tomllib.TOMLDecodeError:
        marks = typewritten(written[0] + written[-1])
        if marks in ('""', "''") and "\\" not in written:
            value = written[1:-1]
        elif marks[0] in "\"'":
            raise on_line(number, f"The quotes round the value of {field} are broken") from None
        else:
            value = written
    if field == "name":
        return value if isinstance(value, str) else written
    if not isinstance(value, str):
        return value
    word = _spelt(value, "-")
    if field in NUMBER_FIELDS and re.fullmatch("[0-9]+", typewritten(value)):
        return int(word)
    if field in SWITCH_FIELDS:
        return _SWITCHES.get(word, value)
    return word if word in CHOICE_FIELDS.get(field, ()) else value


def _rules(fields: dict[str, tuple[int, Any]], name: str, notes: Notes) -> Rules:
    values: dict[str, Any] = {"name": name} | {field: value for field, (_, value) in fields.items()}
    try:
        rules = Rules(**values)
    except RulesError as error:
        # The engine's refusals name the fields at fault.
        blamed = [fields[word][0] for word in re.findall(r"\w+", str(error)) if word in fields]
        if not blamed:
            raise
        raise on_line(blamed[0], error) from None
    namesake = GAMES.get(_spelt(rules.name, "-"))
    if namesake and (left_out := [key for key in differences(namesake) if key not in fields]):
        notes.remarks.append(
            f"These rules are named {namesake.title} but count from Dieppe's, so they have "
            f"Dieppe's {', '.join(left_out)}."
        )
    return rules


def _spelt(text: str, joint: str) -> str:
    """`Pile Depth` as `pile_depth`, `King to Ace` as `king-to-ace`."""
    return re.sub("[ _-]+", joint, typewritten(text).strip("\"'").lower())


def _end(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset
