"""The habits that `make_tips.py` tries on the simple player, by the kind of game."""

from simple_player import Habit, Option, is_run

from manche import Rules
from manche.engine.cards import Pile, run_length

_KING = 13


def _makes_room(o: Option) -> bool:
    rank = o.left[-1].rank if o.shifts and o.left and o.target else 0
    return rank - 1 in o.table.waiting and rank not in o.table.showing


_BUILDING = (
    Habit(
        "Before you draw, move cards that lie out of order onto a card that takes them.",
        lambda o: 2.5 * (o.shifts and bool(o.left and o.target) and not o.splits),
    ),
    Habit(
        "Work for spaces: when all that is left of a pile fits on another, move it there.",
        lambda o: 3 * (o.shifts and not o.left),
    ),
    Habit(
        "Look one card down. Break a run, if that frees a card for a foundation.",
        lambda o: 4.5 * o.frees,
    ),
)
_WITH_RUNS = (
    *_BUILDING,
    Habit(
        "If the waste card fits nowhere, look for a move that uncovers a card one higher.",
        lambda o: 5 * _makes_room(o),
    ),
    Habit(
        "Do not hoard spaces. Give one to a low waste card, before the next draw buries it.",
        lambda o: 0.8 * (o.to_space and o.from_waste and o.rank < 10),
    ),
    Habit(
        "Do not be shy of the foundations. Send cards up from the piles, even if one suit leads.",
        lambda o: 3 * (o.up and not o.from_waste),
    ),
)
_WITH_SINGLES = (
    *_BUILDING,
    Habit(
        "Given a choice, build on a pile that hides no lower card.",
        lambda o: -0.3 * any(card.rank < o.rank for card in o.target),
    ),
    Habit(
        "Give a space to the highest waste card, as a long run can grow on it.",
        lambda o: o.to_space * (o.rank - 7) / 10,
    ),
    Habit(
        "Do not build over lower cards of the same suit, which have to go up first.",
        lambda o: -1.2 * any(c.rank < o.rank and c.suit == o.card.suit for c in o.target),
    ),
    Habit(
        "Before a card goes up, see whether a waste card can go on it first.",
        lambda o: (
            -2.6 * (o.up and not o.from_waste and o.rank - 1 in o.table.waiting and o.rank > 2)
        ),
    ),
)


def _is_fixed(o: Option, pile: Pile) -> bool:
    """Whether its top run starts with a card that can never move."""
    return bool(pile) and not o.table.counts[pile[-run_length(pile)].rank + 1]


def _must_start(o: Option) -> bool:
    """It lies at the bottom, and no more of its rank do than must."""
    counts, tableau = o.table.counts, o.table.position.tableau
    starting = sum(pile[0].rank == o.rank for pile in tableau if pile)
    return o.index == 0 and starting <= counts[o.rank] - counts[o.rank + 1]


def _misplaced(pile: Pile) -> int:
    """The cards above the run that the pile starts with."""
    return next(n for n in range(len(pile)) if is_run(pile[: len(pile) - n]))


_STAY = Habit(
    "Leave a card that already lies on the next higher rank, and move those that do not.",
    lambda o: -2 * o.splits,
)
_FINISH = Habit(
    "Prefer a move that leaves its pile in order.",
    lambda o: 1.5 * (bool(o.left) and is_run(o.left) and not is_run(o.source)),
)
_OPEN = Habit(
    "Take a card off the top when that uncovers a rank that no other pile shows.",
    lambda o: not o.over and bool(o.left) and o.left[-1].rank not in o.table.showing,
)
_SHORT_PILES = (
    _STAY,
    _FINISH,
    _OPEN,
    Habit(
        "An empty pile never comes back, so think twice before you move the last card of one.",
        lambda o: -3 * (not o.left),
    ),
    Habit(
        "Count the ranks. With more 7s than 8s, a 7 must start a pile, so leave one that does.",
        lambda o: -4 * _must_start(o),
    ),
    Habit(
        "A King can never move, nor can a card whose next rank is missing. Clear what is under it.",
        lambda o: 2.5 * any(not o.table.counts[card.rank + 1] for card in o.over),
    ),
    Habit(
        "Leave a pile alone once it is in order, and take from those that are not.",
        lambda o: -2 * is_run(o.source),
    ),
)
_WHOLE_RUNS = (
    _STAY,
    Habit("Place high cards first, as the low ones can always follow.", lambda o: o.rank / 10),
    Habit("Build on a King's run before any other pile.", lambda o: 2.5 * _is_fixed(o, o.target)),
    Habit(
        "Never take a card out of a run that starts with a King.",
        lambda o: -4 * (o.splits and _is_fixed(o, o.under)),
    ),
    Habit(
        "Take the cards that cover a King first, so that its run can start.",
        lambda o: (
            1.2 * any(c.rank == _KING for c in o.under) * (not _is_fixed(o, (*o.under, o.card)))
        ),
    ),
    Habit("Empty a pile that has no King as soon as you can.", lambda o: 2 * (not o.left)),
)
_TOP_CARDS = (
    Habit("Build on piles that are already in order.", lambda o: 1.5 * is_run(o.target)),
    Habit(
        "If you must build on a pile that is out of order, choose one with a short run on top.",
        lambda o: -0.6 * run_length(o.target) * (not is_run(o.target)),
    ),
    Habit(
        "Do not cover a card that has to move and has a place to go.",
        lambda o: -1.5 * (not is_run(o.target) and o.target[-1].rank + 1 in o.table.showing),
    ),
    Habit(
        "A run that sits on the wrong card must come apart, so take it apart early.",
        lambda o: 1.2 * (o.splits and not is_run(o.source)),
    ),
    Habit(
        "Take from the piles that have the most cards out of place.",
        lambda o: _misplaced(o.source) / 2,
    ),
    Habit(
        "Keep as many ranks showing as you can: cover a rank that shows twice.",
        lambda o: o.table.showing.count(o.rank + 1) > 1 and not o.splits,
    ),
    Habit("Move low cards first, before their places are covered.", lambda o: -o.rank / 10),
    Habit(
        "Do not just swap a card between two of the same rank, unless its new pile is in order.",
        lambda o: -1.5 * (o.splits and not is_run(o.target)),
    ),
)


def habits_for(rules: Rules) -> tuple[Habit, ...]:
    if rules.has_foundations:
        return _WITH_RUNS if rules.move_runs else _WITH_SINGLES
    if rules.goal == "king-to-ace":
        return _WHOLE_RUNS
    return _SHORT_PILES if rules.move_buried else _TOP_CARDS
