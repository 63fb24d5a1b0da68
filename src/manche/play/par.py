"""Which wins are at par."""

from manche.coach.book import par_of
from manche.store.statistics import Result


def is_at_par(result: Result) -> bool:
    """In par's moves or fewer. As with fewest moves, none counts once the solver has shown it."""
    par = par_of(result.rules, result.deal)
    own = result.outcome == "won" and not result.shown
    return own and par is not None and result.moves <= par.moves
