"""Positions as JSON: Solvitaire's deal files, and Manche's own `to_dict` form."""

import json
import re
from collections import Counter
from collections.abc import Callable
from typing import Any

from manche.engine.cards import RANKS, Card, Pile, read_card
from manche.engine.errors import MancheError, NotationError, PositionError, quoted, suggestion
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.engine.typography import typewritten
from manche.records.layouts import Sighting, checked_position
from manche.records.limits import MOST_BRACKETS
from manche.records.record import Record
from manche.records.solvitaire_rules import is_rules
from manche.records.text import at_line, line_at, on_line
from manche.words import reading

_KEYS = ("tableau piles", "stock", "waste", "foundations")
_OTHER_NAMES = {"foundation": "foundations"}
_START = re.compile(r"^[^\S\n]*+(?:\{|\[\s*+[\[{])", re.MULTILINE)  # `[5C, 9D]` and `[]` are piles
_RECORD_KEY = re.compile(r"(?im)^[^\S\n]*+(?:game|deal|moves|(?:pile ?)?1)[^\S\n]*+[:：]")
_SLASHED = re.compile(r"(?m)^[^\S\n]*+//.*")
_STRING = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?')
_COMMENT = re.compile(r"(?:#|//).*")
_LAST_COMMA = re.compile(r",(?=\s*+[\]}])")
_NUMBERED_RANK = re.compile(r'(?<=")(1[1-3]?)(?=[cdhs]")', re.IGNORECASE)


def write_deal(position: Position) -> str:
    """The position as a deal file for Solvitaire, whose stock has its next card last."""
    rules = position.rules
    if rules.wastes > 1:
        raise MancheError(reading.SOLVITAIRE_WASTES(game=rules, wastes=rules.wastes))
    if len({top.suit for top in position.foundations}) < len(position.foundations):
        raise MancheError(reading.SOLVITAIRE_FOUNDATIONS())
    deal: dict[str, object] = {"tableau piles": [_names(pile) for pile in position.tableau]}
    if rules.wastes:
        deal |= {"stock": _names(position.stock[::-1]), "waste": _names(position.wastes[0])}
    if position.foundations:
        deal["foundations"] = _names(_built(position.foundations))
    return json.dumps(deal) + "\n"


def _names(cards: Pile) -> list[str]:
    return [card.rank_label + card.suit for card in cards]


def _built(tops: Pile) -> Pile:
    return tuple(Card(rank, top.suit) for top in tops for rank in range(1, top.rank + 1))


def split_json(text: str) -> tuple[str, str]:
    """The lines above any JSON, and the JSON made plain. Its lines keep their numbers."""
    start = _START.search(text)
    if start is None or _RECORD_KEY.search(text, start.start()):
        return text, ""
    above, lines = text[: start.start()], text[start.start() :].split("\n")
    plain = "\n" * above.count("\n") + "\n".join(typewritten(_COMMENT.sub("", n)) for n in lines)
    plain = _NUMBERED_RANK.sub(lambda rank: RANKS[int(rank[1]) - 1], plain)  # 1H and 13H
    return _SLASHED.sub("", above), _LAST_COMMA.sub("", plain)


def read_deal(text: str) -> Callable[[Rules], Record]:
    """What gives the position in the JSON, once its game is known."""
    if '"manche_backup"' in text.lstrip()[:100]:
        raise NotationError(reading.BACKUP())
    data = read_json(text)
    if not isinstance(data, dict):
        raise NotationError(reading.NOT_A_DEAL())
    if is_rules(data):
        raise NotationError(reading.RULES_FOR_DEAL())
    layout = data if "tableau" in data else _layout(data, text)
    return lambda rules: Record(checked_position(rules, layout, _sightings(text)))


def read_json(text: str) -> object:
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise NotationError(reading.DEEP_JSON(count=MOST_BRACKETS))

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        pairs = [(_OTHER_NAMES.get(key.lower(), key.lower()), value) for key, value in pairs]
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise on_line(_line_of(text, key), reading.REPEATED_IN_JSON(key=quoted(key)))
        return dict(pairs)

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise on_line(error.lineno, reading.BROKEN_JSON()) from None
    except ValueError:  # `int` refuses thousands of digits
        raise NotationError(reading.LONG_NUMBER()) from None


def _layout(data: dict[str, Any], text: str) -> dict[str, Any]:
    for key, value in data.items():
        if key not in _KEYS:
            fault = reading.NOT_A_KEY(text=quoted(key), advice=suggestion(key, _KEYS))
            raise on_line(_line_of(text, key), fault)
        if not isinstance(value, list):
            raise on_line(_line_of(text, key), reading.MUST_BE[list](key=quoted(key)))
    if "tableau piles" not in data:
        raise NotationError(reading.NOT_A_DEAL())
    layout = {"tableau": data["tableau piles"], "stock": data.get("stock", [])[::-1]}
    if data.get("waste"):
        layout["wastes"] = [data["waste"]]
    with at_line(_line_of(text, "foundation")):
        return layout | {"foundations": _tops(data.get("foundations", []))}


def _tops(foundations: list[Any]) -> list[Card]:
    """Solvitaire lists every card on the foundations, in one list or in one for each."""
    piles = [pile if isinstance(pile, list) else [pile] for pile in foundations]
    cards = Counter(read_card(card) for pile in piles for card in pile)
    tops = cards - Counter(Card(rank - 1, suit) for rank, suit in cards.elements())
    if missing := Counter(_built(tuple(tops.elements()))) - cards:
        raise PositionError(reading.FOUNDATIONS_LACK(card=min(missing)))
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
    return line_at(text.lower(), max(text.lower().rfind(f'"{key}'), 0))
