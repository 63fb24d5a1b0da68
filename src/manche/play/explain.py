"""The rules in words, written from the `Rules` value, so that house rules are explained too."""

from collections.abc import Iterator

from manche.coach.tips import tips
from manche.engine.cards import RANK_ON
from manche.engine.rules import Rules
from manche.solver.counting import rules_obstacle
from manche.words import Fact, games, names, say


def explain(rules: Rules) -> dict[str, list[str]]:
    """Sentences under their headings, all in the player's language."""
    warning = rules_warning(rules)
    sections = {
        games.GOAL(): [goal(rules)] if rules.has_foundations else [goal(rules), games.IN_ORDER()],
        games.DEAL(): [*_deal(rules)],
        games.MOVES(): [*_moves(rules)],
        games.END(): [games.PLAY_GOES_ON(), games.LOST()] if rules.wastes else [games.LOST()],
        games.TIPS(): [tip.fact for tip in tips(rules)],
        games.WARNING(): [warning] if warning else [],
    }
    return {say(heading): [*map(say, facts)] for heading, facts in sections.items() if facts}


def rules_warning(rules: Rules) -> Fact | None:
    """Why no deal of these rules can be won, if that is so."""
    obstacle = rules_obstacle(rules)
    return games.NEVER_WON(reason=obstacle) if obstacle else None


def goal(rules: Rules) -> Fact:
    top = names.rank(rules.ranks)
    if rules.has_foundations:
        return games.FOUNDATIONS_GOAL(count=rules.pack_size, foundations=4 * rules.decks, top=top)
    return games.RUNS_GOAL() if rules.goal == "runs" else games.WHOLE_RUNS_GOAL(top=top)


def _deal(rules: Rules) -> Iterator[Fact]:
    cards = names.CARDS(count=rules.pack_size)
    if rules.ranks == 13:
        yield games.DECKS(count=rules.decks, cards=cards)
    else:
        yield games.SHORT_DECKS(count=rules.decks, top=names.rank(rules.ranks), cards=cards)
    if (rest := rules.pack_size - rules.piles * rules.pile_depth) >= 0:
        yield games.DEALT_EVENLY(depth=rules.pile_depth, count=rules.piles)
    else:
        yield games.DEALT_UNEVENLY(count=rules.piles)
    if rules.deal_to_foundations:
        yield games.DEALT_TO_FOUNDATIONS()
    if rest > 0 and rules.wastes:
        yield games.REST_IS_STOCK() if rules.deal_to_foundations else games.STOCK(count=rest)
    elif rest > 0:
        yield games.OUT_OF_PLAY(count=rest)
    if rules.opening_draw:
        yield games.OPENING_DRAW()


def _moves(rules: Rules) -> Iterator[Fact]:
    high = min(rules.ranks, 7)
    yield games.BUILDING(low=names.rank(RANK_ON[high]), high=names.rank(high))
    if rules.move_runs:
        yield games.RUNS_MOVE()
    else:
        yield games.BURIED_MOVE() if rules.move_buried else games.TOPS_MOVE()
    runs_fill = rules.move_runs and rules.spaces == "any"
    yield games.RUNS_FILL_SPACES() if runs_fill else games.SPACES[rules.spaces]()
    if rules.wastes:
        yield games.DRAWING(count=rules.wastes)
        yield games.WASTE_PLAYS()
    if rules.has_foundations:
        yield games.GOING_UP()
