"""The habits that `make_tips.py` tries on the simple player, by the kind of game.

Each name is a key of `HABITS` in `manche.words.tips`, which says the habit in words.
"""

from simple_player import Habit, Option

from manche import Rules
from manche.engine.cards import RANK_ON, RANK_UNDER, Pile, is_run, run_length

_KING = 13


def _makes_room(o: Option) -> bool:
    rank = o.left[-1].rank if o.shifts and o.left and o.target else 0
    return RANK_ON[rank] in o.table.waiting and rank not in o.table.showing


_BUILDING = (
    Habit("tidy", lambda o: 2.5 * (o.shifts and bool(o.left and o.target) and not o.splits)),
    Habit("spaces", lambda o: 3 * (o.shifts and not o.left)),
    Habit("look_down", lambda o: 4.5 * o.frees),
)
_WITH_RUNS = (
    *_BUILDING,
    Habit("make_room", lambda o: 5 * _makes_room(o)),
    Habit("fill_spaces", lambda o: 0.8 * (o.to_space and o.from_waste and o.rank < 10)),
    Habit("go_up", lambda o: 3 * (o.up and not o.from_waste)),
)
_WITH_SINGLES = (
    *_BUILDING,
    Habit("hide_nothing", lambda o: -0.3 * any(card.rank < o.rank for card in o.target)),
    Habit("high_to_space", lambda o: o.to_space * (o.rank - 7) / 10),
    Habit(
        "spare_suit",
        lambda o: -1.2 * any(c.rank < o.rank and c.suit == o.card.suit for c in o.target),
    ),
    Habit(
        "waste_first",
        lambda o: (
            -2.6 * (o.up and not o.from_waste and RANK_ON[o.rank] in o.table.waiting and o.rank > 2)
        ),
    ),
)


def _is_fixed(o: Option, pile: Pile) -> bool:
    """Whether its top run starts with a card that can never move."""
    return bool(pile) and not o.table.counts[RANK_UNDER[pile[-run_length(pile)].rank]]


def _must_start(o: Option) -> bool:
    """Whether the card is at the bottom of its pile, and its rank needs it to stay there."""
    counts, tableau = o.table.counts, o.table.position.tableau
    starting = sum(pile[0].rank == o.rank for pile in tableau if pile)
    return o.index == 0 and starting <= counts[o.rank] - counts[RANK_UNDER[o.rank]]


def _misplaced(pile: Pile) -> int:
    """The cards above the run that the pile starts with."""
    return next(n for n in range(len(pile)) if is_run(pile[: len(pile) - n]))


_STAY = Habit("stay", lambda o: -2 * o.splits)
_FINISH = Habit(
    "finish", lambda o: 1.5 * (bool(o.left) and is_run(o.left) and not is_run(o.source))
)
_OPEN = Habit(
    "open", lambda o: not o.over and bool(o.left) and o.left[-1].rank not in o.table.showing
)
_SHORT_PILES = (
    _STAY,
    _FINISH,
    _OPEN,
    Habit("keep_piles", lambda o: -3 * (not o.left)),
    Habit("count_ranks", lambda o: -4 * _must_start(o)),
    Habit(
        "clear_anchors",
        lambda o: 2.5 * any(not o.table.counts[RANK_UNDER[card.rank]] for card in o.over),
    ),
    Habit("leave_ordered", lambda o: -2 * is_run(o.source)),
)
_WHOLE_RUNS = (
    _STAY,
    Habit("high_first", lambda o: o.rank / 10),
    Habit("on_kings", lambda o: 2.5 * _is_fixed(o, o.target)),
    Habit("keep_kings", lambda o: -4 * (o.splits and _is_fixed(o, o.under))),
    Habit(
        "uncover_kings",
        lambda o: (
            1.2 * any(c.rank == _KING for c in o.under) * (not _is_fixed(o, (*o.under, o.card)))
        ),
    ),
    Habit("empty_kingless", lambda o: 2 * (not o.left)),
)
_TOP_CARDS = (
    Habit("on_ordered", lambda o: 1.5 * is_run(o.target)),
    Habit("short_run", lambda o: -0.6 * run_length(o.target) * (not is_run(o.target))),
    Habit(
        "keep_movers",
        lambda o: (
            -1.5 * (not is_run(o.target) and RANK_UNDER[o.target[-1].rank] in o.table.showing)
        ),
    ),
    Habit("take_apart", lambda o: 1.2 * (o.splits and not is_run(o.source))),
    Habit("most_misplaced", lambda o: _misplaced(o.source) / 2),
    Habit("show_ranks", lambda o: o.table.showing.count(RANK_UNDER[o.rank]) > 1 and not o.splits),
    Habit("low_first", lambda o: -o.rank / 10),
    Habit("no_swaps", lambda o: -1.5 * (o.splits and not is_run(o.target))),
)


def habits_for(rules: Rules) -> tuple[Habit, ...]:
    if rules.has_foundations:
        return _WITH_RUNS if rules.move_runs else _WITH_SINGLES
    if rules.goal == "king-to-ace":
        return _WHOLE_RUNS
    return _SHORT_PILES if rules.move_buried else _TOP_CARDS
