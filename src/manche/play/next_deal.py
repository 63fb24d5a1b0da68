"""Fitting the next deal to the player, where they ask for no grade."""

import random
from collections.abc import Collection, Sequence

from manche.coach.book import GRADES, Grade, book_deals, grade_of
from manche.engine.rules import Rules
from manche.store.game import Game
from manche.store.statistics import Result

FIRST_GRADE = GRADES[0]
# Three wins for a step up and one loss for a step down settle where about four games in five are
# won, if the grades reach that far.
_WINS_TO_RISE = 3
_RECENT_RESULTS = 100


def fitting_grade(results: Sequence[Result]) -> Grade:
    """From one game's results, oldest first.

    Losing a harder deal or winning an easier one says nothing new, and nor does a second try.
    """
    level, wins, met = GRADES.index(FIRST_GRADE), 0, set[int | None]()
    for result in results:
        grade = None if result.deal in met else grade_of(result.rules, result.deal)
        met.add(result.deal)
        if grade is None or result.seconds is None:  # or it came half played
            continue
        if result.outcome != "won":
            if GRADES.index(grade) <= level:
                level, wins = max(level - 1, 0), 0
        elif not result.helped and GRADES.index(grade) >= level:
            wins += 1
            if wins == _WINS_TO_RISE:
                level, wins = min(level + 1, len(GRADES) - 1), 0
    return GRADES[level]


def as_loss(game: Game) -> Result:
    seconds = None if game.imported else game.clock.seconds
    return Result(game.id, game.rules, game.deal, "lost", game.helped, game.move_count, seconds, 0)


def fitting_deal(
    rules: Rules, results: Sequence[Result], skipped: Collection[int | None]
) -> int | None:
    """A new deal of the fitting grade, or else one that was lost long ago, if there is any."""
    deals = [n for n in book_deals(rules, fitting_grade(results)) if n not in skipped]
    played = {result.deal for result in results}
    known = {result.deal for result in results if result.outcome != "lost"}
    known |= {result.deal for result in results[-_RECENT_RESULTS:]}
    found = [n for n in deals if n not in played] or [n for n in deals if n not in known]
    return random.choice(found) if found else None
