"""How to win: advice that was measured to help a simple player."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from manche.engine.rules import Rules, built_in
from manche.words import Fact, sentences
from manche.words.tips import GAINS, HABITS

TIPS_PATH = Path(__file__).with_name("tips.json")


class Tip(NamedTuple):
    habit: str  # a key of `HABITS`
    counted: str  # a key of `GAINS`: what counted as a win
    won: float
    without: float

    @property
    def fact(self) -> Fact:
        gain = GAINS[self.counted](won=self.won, without=self.without)
        return sentences(HABITS[self.habit](), gain)


@cache
def _tips() -> dict[str, list[Tip]]:
    games = json.loads(TIPS_PATH.read_text(encoding="utf-8"))
    return {name: [Tip(**tip) for tip in tips] for name, tips in games.items()}


def tips(rules: Rules) -> list[Tip]:
    """The most telling first. House rules have none, as none was measured for them."""
    game = built_in(rules)
    return list(_tips().get(game.name, ())) if game else []
