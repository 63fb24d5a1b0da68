"""Positions as JSON: Solvitaire's deal files, and Manche's own `to_dict` form."""

import json
import re
from collections import Counter
from typing import Any

from manche.engine.cards import RANKS, Card, Pile, read_card
from manche.engine.errors import MancheError, NotationError, PositionError, quoted, suggestion
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.engine.typography import typewritten
from manche.records.layouts import Sighting, checked_position
from manche.records.limits import MOST_BRACKETS
from manche.records.notes import Notes
from manche.records.solvitaire_rules import is_rules
from manche.records.text import at_line, line_at, on_line

_KEYS = ("tableau piles", "stock", "waste", "foundations")
_START = re.compile(r"^(?:\{|\[\s*+[\[{])", re.MULTILINE)  # `[5C, 9D]` and `[]` are piles
_STRING = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?')
_COMMENT = re.compile(r"(?:#|//).*")
_LAST_COMMA = re.compile(r",(?=\s*+[\]}])")
_NUMBERED_RANK = re.compile(r'(?<=")(1[1-3]?)(?=[cdhs]")', re.IGNORECASE)
_MOST_STRINGS = 1000  # a position has at most 104 cards


def write_deal(position: Position) -> str:
    """The position as a deal file for Solvitaire, whose stock has its next card last."""
    rules = position.rules
    if rules.wastes > 1:
        raise MancheError(f"Solvitaire has one waste, and {rules.title} has {rules.wastes}")
    deal: dict[str, object] = {"tableau piles": [_names(pile) for pile in position.tableau]}
    if rules.wastes:
        deal |= {"stock": _names(position.stock[::-1]), "waste": _names(position.wastes[0])}
    if position.foundations:
        deal["foundations"] = _names(_built(position.foundations))
    return json.dumps(deal) + "\n"


def deal_caution(position: Position) -> str | None:
    """Solvitaire's deal files cannot say which of a suit's two foundations a card is on."""
    suits = Counter(top.suit for top in position.foundations)
    if max(suits.values(), default=0) < 2:
        return None
    return (
        "Two foundations of one suit are started. Solvitaire piles both on one, so its verdict "
        "will not be this position's."
    )


def _names(cards: Pile) -> list[str]:
    return [card.rank_label + card.suit for card in cards]


def _built(tops: Pile) -> Pile:
    return tuple(Card(rank, top.suit) for top in tops for rank in range(1, top.rank + 1))


def json_start(text: str) -> int | None:
    """Where JSON begins, if nothing but a title or comments stand above it."""
    start = _START.search(text)
    above = text[: start.start()].split("\n") if start else []
    if start is None or any(":" in line and not line.startswith("#") for line in above):
        return None
    return start.start()


def read_json(text: str, start: int, notes: Notes) -> tuple[object, str]:
    """The JSON that begins at `start`, and its text made plain."""
    above = text[:start].split("\n")[:-1]
    lines = text[start:].split("\n")
    for number, line in enumerate([*above, *lines], 1):
        if line.startswith(("#", "//")):
            notes.pass_over(number, line, "a comment")
        elif line and number <= len(above):
            notes.pass_over(number, line, "a title")
    text = "\n" * len(above) + "\n".join(typewritten(_COMMENT.sub("", line)) for line in lines)
    text = _LAST_COMMA.sub("", text)
    text = _NUMBERED_RANK.sub(lambda rank: RANKS[int(rank[1]) - 1], text)  # 1H and 13H
    return _parsed(text), text


def read_deal(text: str, start: int, rules: Rules | None, notes: Notes) -> Position:
    """The position in the JSON that begins at `start`."""
    if '"manche_backup"' in text[start : start + 100]:
        raise NotationError("This is a backup, not a record: restore it instead")
    data, text = read_json(text, start, notes)
    if not isinstance(data, dict):
        raise NotationError('A deal in JSON is an object with "tableau piles"')
    if is_rules(data):
        raise NotationError("These are Solvitaire's rules, not a deal: give the file as GAME")
    if rules is None:
        raise NotationError("A deal in JSON does not name its game: give that with --game")
    layout = data if "tableau" in data else _layout(data, rules, text)
    return checked_position(rules, layout, _sightings(text))


def _parsed(text: str) -> object:
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise NotationError(
            f"The JSON is nested too deeply, or too large: the limit is {MOST_BRACKETS} lists"
        )
    if text.count('"') > 2 * _MOST_STRINGS:
        raise NotationError("The JSON is too large: it has more cards than any pack")

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, count in Counter(key.lower() for key, _ in pairs).items():
            if count > 1:
                raise on_line(_line_of(text, key), f"{quoted(key)} is repeated")
        return {key.lower(): value for key, value in pairs}

    try:
        return json.loads(text, object_pairs_hook=without_repeats, parse_int=_integer)
    except json.JSONDecodeError as error:
        raise on_line(
            error.lineno, f"The JSON is broken: {error.msg.removesuffix(' at')}"
        ) from None


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) < 10 else digits  # `int` refuses thousands of digits


def _layout(data: dict[str, Any], rules: Rules, text: str) -> dict[str, Any]:
    for key in data:
        if key not in _KEYS:
            advice = suggestion(key, _KEYS)
            raise on_line(_line_of(text, key), f"{quoted(key)} is not a key. {advice}")
    if "tableau piles" not in data:
        raise NotationError('The deal has no "tableau piles"')
    areas = {key: data.get(key, []) for key in _KEYS}
    for key, value in areas.items():
        if not isinstance(value, list):
            raise on_line(_line_of(text, key), f"{quoted(key)} must be a list")
    layout = {"tableau": areas["tableau piles"], "stock": areas["stock"][::-1]}
    if areas["waste"]:
        layout["wastes"] = [areas["waste"]]
    with at_line(_line_of(text, "foundations")):
        return layout | {"foundations": _tops(areas["foundations"], rules)}


def _tops(foundations: list[Any], rules: Rules) -> list[Card]:
    """Solvitaire lists every card on the foundations, in one list or in one for each."""
    piles = [pile if isinstance(pile, list) else [pile] for pile in foundations]
    cards = Counter(read_card(card) for pile in piles for card in pile)
    tops = cards - Counter(Card(rank - 1, suit) for rank, suit in cards.elements())
    if missing := Counter(_built(tuple(tops.elements()))) - cards:
        raise PositionError(f"The foundations of {rules.title} lack the {min(missing).name}")
    return list(tops.elements())


def _sightings(text: str) -> list[Sighting]:
    """Every card in the JSON, with its line. Any other string in a list is refused."""
    seen, line, offset = [], 1, 0
    for string in _STRING.finditer(text):
        line, offset = line + text.count("\n", offset, string.start()), string.start()
        if not string[2]:  # it is not a key
            with at_line(line):
                seen.append((read_card(json.loads(string[1])), line))
    return seen


def _line_of(text: str, key: str) -> int:
    return line_at(text.lower(), max(text.lower().rfind(f'"{key}"'), 0))
