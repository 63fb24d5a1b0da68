"""Dieppe and Dover solitaire. The names in `__all__` are the public interface."""

from typing import TYPE_CHECKING

from manche.engine.automatic import safe_moves
from manche.engine.cards import Card
from manche.engine.deals import deal
from manche.engine.errors import (
    IllegalMoveError,
    MancheError,
    MancheWarning,
    NotationError,
    PositionError,
    RulesError,
)
from manche.engine.moves import Move
from manche.engine.position import Position, View
from manche.engine.rules import GAMES, Rules

if TYPE_CHECKING:
    from manche.coach.book import book
    from manche.coach.chance import chance
    from manche.coach.hints import Hint, hint
    from manche.coach.review import Review, review
    from manche.records.files import load_rules
    from manche.records.reading import read_record
    from manche.records.record import Record, write_record
    from manche.solver.solve import Solution, solve
    from manche.surveys.survey import survey

__version__ = "0.3.0"

__all__ = [
    "GAMES",
    "Card",
    "Hint",
    "IllegalMoveError",
    "MancheError",
    "MancheWarning",
    "Move",
    "NotationError",
    "Position",
    "PositionError",
    "Record",
    "Review",
    "Rules",
    "RulesError",
    "Solution",
    "View",
    "book",
    "chance",
    "deal",
    "hint",
    "load_rules",
    "read_record",
    "review",
    "safe_moves",
    "solve",
    "survey",
    "write_record",
]

# Loaded on first use, so that commands which only deal or replay start quickly.
_LAZY = {
    "book": "manche.coach.book",
    "chance": "manche.coach.chance",
    "Review": "manche.coach.review",
    "review": "manche.coach.review",
    "Hint": "manche.coach.hints",
    "hint": "manche.coach.hints",
    "load_rules": "manche.records.files",
    "read_record": "manche.records.reading",
    "Record": "manche.records.record",
    "write_record": "manche.records.record",
    "survey": "manche.surveys.survey",
    "Solution": "manche.solver.solve",
    "solve": "manche.solver.solve",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'manche' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(_LAZY[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})
