"""Cards that are laid out one by one, in place of a deal number."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from manche.engine.cards import Card, read_card
from manche.engine.errors import PositionError, quoted
from manche.engine.moves import PILE_SPOTS, WASTE_SPOTS
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.records.cells import words
from manche.records.entries import Entry
from manche.records.text import at_line, on_line
from manche.records.unseen import with_unseen
from manche.words import Fact, all_of, one_of, reading, refusals, sentences

_NOTHING = re.compile(r"-+|\[\]|\(?empty\)?|none", re.IGNORECASE)
_SUIT_FIRST = re.compile(r"\b([CDHS])[-–](10|[0-9ATJQK])\b", re.IGNORECASE)  # fc-solve's `H-3`

Sighting = tuple[Card, int]  # a card, and the line that it is on


def cards_dealt(rules: Rules) -> int:
    return min(rules.piles * rules.pile_depth, rules.pack_size)


def read_layout(rules: Rules, entries: Mapping[str, Entry], deal: int | None = None) -> Position:
    """`deal` supplies the cards that a printed table hides."""
    piles, wastes = PILE_SPOTS[: rules.piles], WASTE_SPOTS[rules.wastes]
    areas: dict[str, list[Card]] = {}
    lines: dict[str, list[Sighting]] = {}
    unseen: dict[str, int] = {}
    # An area that is given in full takes the place of one that is only counted.
    for key, entry in sorted(entries.items(), key=lambda item: item[1].unseen > 0):
        area = "w" if key == "w1" and len(wastes) == 1 else key
        if area in areas:
            if entry.unseen:
                continue
            raise on_line(entry.number, reading.WASTE_TWICE(game=rules))
        lines[area] = list(islice(_cards(entry, area), rules.pack_size + 1))  # one too many will do
        if cause := _no_such_area(rules, area, empty=not (lines[area] or entry.unseen)):
            raise on_line(entry.number, cause)
        areas[area] = [card for card, _ in lines[area]]
        if entry.unseen:
            unseen[area] = entry.unseen
    seen = [sighting for sightings in lines.values() for sighting in sightings]
    for top, line in lines.get("foundations", []):
        seen += [(Card(rank, top.suit), line) for rank in range(1, top.rank)]
    seen.sort(key=lambda sighting: sighting[1])
    if unseen:
        areas = with_unseen(rules, areas, unseen, [card for card, _ in seen], deal)
    # With foundations, a forgotten line shows as missing cards. Without, it would go unnoticed.
    absent = [pile for pile in piles if pile not in areas]
    if absent and not rules.has_foundations and len(seen) < cards_dealt(rules):
        raise PositionError(reading.ABSENT_PILES(piles=one_of(absent), first=absent[0]))
    if wastes and "stock" not in areas and len(seen) == cards_dealt(rules) < rules.pack_size:
        raise PositionError(reading.ABSENT_STOCK(game=rules))
    layout = {
        "tableau": [areas.get(pile, []) for pile in piles],
        "wastes": [areas.get(waste, []) for waste in wastes],
        "stock": areas.get("stock", []),
        "foundations": areas.get("foundations", []),
    }
    return checked_position(rules, layout, seen)


def checked_position(rules: Rules, layout: Mapping[str, Any], seen: list[Sighting]) -> Position:
    """`Position.from_dict`, whose refusal of a card gains the lines that the card is on."""
    try:
        return Position.from_dict(rules, layout)
    except PositionError as error:
        lines = [line for card, line in seen if card == error.card][: rules.decks + 1]
        if not lines:
            raise
        *others, last = dict.fromkeys(lines)
        also = reading.SEE_ALSO(count=len(others), lines=all_of(map(str, others)))
        fault = sentences(error.fact, also if others else None)
        raise on_line(last, PositionError(fault)) from None


def _cards(entry: Entry, area: str) -> Iterator[Sighting]:
    for number, text in entry.lines:
        if area == "foundations":
            text = _SUIT_FIRST.sub(lambda top: "" if top[2] == "0" else top[2] + top[1], text)
        found = words(text)
        if area == "foundations" or len(found) == len(entry.lines) == 1:
            found = [word for word in found if not _NOTHING.fullmatch(word)]
        with at_line(number):
            yield from ((read_card(word), number) for word in found)


def _no_such_area(rules: Rules, area: str, *, empty: bool) -> Fact | None:
    wastes = WASTE_SPOTS[rules.wastes]
    if area.isdigit():
        if area not in PILE_SPOTS[: rules.piles]:
            return reading.NO_SUCH_PILE(pile=area, game=rules, last=rules.piles)
    elif area == "foundations":
        if not (rules.has_foundations or empty):
            return refusals.NO_FOUNDATIONS(game=rules)
    elif not wastes:
        if not empty:
            return reading.NO_STOCK(game=rules)
    elif area not in ("stock", *wastes):
        return reading.NO_SUCH_WASTE(text=quoted(area), game=rules, wastes=one_of(wastes))
    return None
