"""The kinds of mistake. Each is a habit that a player can change."""

from typing import Literal

from manche.words import Fact
from manche.words.tips import REMEDIES

Kind = Literal[
    "early-draw", "early-foundation", "wasted-space", "taken-place", "buried-card", "lost-pile"
]


def remedy(kind: Kind) -> Fact:
    """The tip that answers it."""
    return REMEDIES[kind]()
