"""Every refusal that a test here provokes must come wholly from the catalogue."""

import os
import re

import pytest

from manche import GAMES, MancheError
from manche.engine.rules import CHOICE_FIELDS
from manche.records import entries, solvitaire_rules, titles
from manche.words import Fact, say, speaking
from support.languages import MADE_UP, install_made_up, strays

# Arguments that repeat somebody's text, or name their file, game or move.
THEIRS = ("text", "file", "game", "other", "move", "rules")
KEYS = (entries.HEADINGS, entries.AREAS, titles.FIELDS, CHOICE_FIELDS, solvitaire_rules._DEFAULTS)
NOTATION = {*re.findall("[A-Za-z]+", f"{KEYS} {list(GAMES)} talon Record load_rules")}
SYSTEM = {os.strerror(code) for code in range(1, 100)}  # the system words these itself


def ours(value):
    if isinstance(value, str) and value in SYSTEM:
        return ""
    if not isinstance(value, Fact):
        return value
    parts = tuple((name, "" if name in THEIRS else ours(part)) for name, part in value.arguments)
    return Fact(value.message, parts)


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    install_made_up(folder := tmp_path_factory.mktemp("locale"))
    return str(folder)


@pytest.fixture(autouse=True)
def _refusals_come_from_the_catalogue(catalogues):
    facts, make = [], MancheError.__init__

    def noted(error, fact):
        make(error, fact)
        facts.append(error.fact)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(MancheError, "__init__", noted)
        yield
        patch.setenv("MANCHE_LOCALE", catalogues)
        with speaking([MADE_UP]):
            said = {say(fact) for fact in set(map(ours, facts))}
    assert [text for text in said if strays(text, NOTATION)] == []
