"""Solvitaire's rule files, as house rules where Manche has the same rules."""

import json
from dataclasses import replace
from typing import Any

from manche.engine.errors import RulesError, quoted, suggestion
from manche.engine.rules import Rules
from manche.words import reading

# Solvitaire's defaults, by section. Manche has the same rule unless `_CHOICES` says otherwise.
_DEFAULTS: dict[str, Any] = {
    "tableau piles": {
        "count": 8,
        "build policy": "any-suit",
        "spaces policy": "any",
        "diagonal deal": False,
        "move built group": "no",
        "move built group policy": "same-as-build",
        "face up cards": "all",
    },
    "foundations": {
        "present": True,
        "initial cards": "none",
        "base card": "a",
        "removable": False,
        "only complete pile moves": False,
    },
    "hole": {"present": False, "base card": "as", "build loops": True},
    "cells": {"count": 0, "pre-filled": 0},
    "stock": {"size": 0, "deal type": "waste", "deal count": 1, "redeal": False},
    "reserve": {"size": 0, "stacked": False},
    "accordion": {"size": 0, "moves": [], "build policies": []},
    "sequences": {"count": 0, "direction": "l", "build policy": "same-suit", "fixed suit": False},
    "max rank": 13,
    "two decks": False,
}
_CHOICES = {
    "tableau piles: spaces policy": ("any", "no-build"),
    "tableau piles: move built group": ("yes", "no"),
    "tableau piles: move built group policy": ("same-as-build", "any-suit"),
    "foundations: base card": ("a", "1"),
}
_FREE = ("tableau piles: count", "stock: size", "max rank", "two decks")


def is_rules(data: object) -> bool:
    """A deal has lists where rules have sections."""
    return isinstance(data, dict) and any(
        key in _DEFAULTS and not isinstance(value, list | str) for key, value in data.items()
    )


def read_rules(data: object, name: str) -> Rules:
    if not (data and isinstance(data, dict)):
        raise RulesError(reading.NO_SOLVITAIRE_RULE())
    if any(isinstance(value, list) for value in data.values()):
        raise RulesError(reading.DEAL_FOR_RULES())
    usual = _flat(_DEFAULTS, _DEFAULTS)
    given = usual | _flat(data, _DEFAULTS)
    lacking = [
        f"{key} = {json.dumps(value)[:40]}"
        for key, value in given.items()
        if key not in _FREE and value not in _CHOICES.get(key, [usual[key]]) and _counts(key, given)
    ]
    if lacking:
        raise RulesError(reading.LACKS_RULES(rules="; ".join(lacking[:8])))
    piles, stock, ranks, two_decks = (given[key] for key in _FREE)
    try:
        rules = Rules(name=name, decks=1 + two_decks, ranks=ranks, piles=piles)
    except RulesError as error:
        raise RulesError(reading.LACKS_SIZE(cause=error.fact)) from None
    depth, over = divmod(rules.pack_size - stock, piles)
    if stock < 0 or (stock and over) or not 1 <= depth + bool(over) <= 13:
        size, dealt_to = str(stock)[:40], reading.PILES(count=piles)
        raise RulesError(reading.LACKS_STOCK(size=size, piles=dealt_to, count=rules.pack_size))
    rules = replace(rules, pile_depth=depth + bool(over), wastes=1 if stock else 0)
    runs = given["tableau piles: move built group"] == "yes"
    spaces = given["tableau piles: spaces policy"] == "any"
    return replace(rules, move_runs=runs, spaces="any" if spaces else "none")


def _flat(data: dict[str, Any], known: dict[str, Any], section: str = "") -> dict[str, Any]:
    """Each value by its section and key, checked against the type of its default."""
    flat: dict[str, Any] = {}
    for key, value in data.items():
        if key not in known:
            advice = suggestion(key, known)
            raise RulesError(reading.NO_SUCH_SOLVITAIRE_RULE(text=quoted(key), advice=advice))
        if type(value) is not type(known[key]):
            raise RulesError(reading.MUST_BE[type(known[key])](key=section + key))
        if isinstance(value, dict):
            flat |= _flat(value, known[key], f"{key}: ")
        else:
            flat[section + key] = value.lower() if isinstance(value, str) else value
    return flat


def _counts(key: str, given: dict[str, Any]) -> bool:
    """The first rule of a section says if the game has that part. If not, the others are idle."""
    if key == "tableau piles: move built group policy":
        return bool(given["tableau piles: move built group"] != "no")
    section = key.partition(":")[0]
    first = f"{section}: {next(iter(_DEFAULTS[section]))}"
    return key == first or bool(given[first])
