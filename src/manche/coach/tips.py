"""How to win: advice that was measured to help a simple player."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from manche.engine.rules import Rules, built_in

TIPS_PATH = Path(__file__).with_name("tips.json")


class Tip(NamedTuple):
    text: str
    gain: str  # what was measured, in a few words


@cache
def _tips() -> dict[str, list[Tip]]:
    games = json.loads(TIPS_PATH.read_text(encoding="utf-8"))
    return {name: [Tip(tip["text"], tip["gain"]) for tip in tips] for name, tips in games.items()}


def tips(rules: Rules) -> list[Tip]:
    """The most telling first. House rules have none, as none was measured for them."""
    game = built_in(rules)
    return list(_tips().get(game.name, ())) if game else []
