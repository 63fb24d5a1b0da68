"""Why to draw: above all, why to leave a move that is there to be made."""

from manche.coach.reasons.line import Line, most_blocked, placed, taken_by
from manche.engine.cards import builds_on
from manche.engine.legality import foundation_accepts
from manche.engine.naming import Lying, Reason, about
from manche.words import Fact, hints, names, sentences

_LATE_RANKS = 4  # the top few, which can wait


def reason(line: Line) -> Reason:
    tops = [stack[-1] for stack in line.start.values() if stack]
    if held := [_held_back(line, top) for top in tops if line.can_go_up(top)]:
        return about(max(held, key=lambda found: found[0])[1], weight=2)
    waiting = [top for top in tops if top.in_waste]
    for card in waiting:
        if bases := [base for base in line.tops() if builds_on(card, base)]:
            return about(_left_in_the_waste(line, card, bases))
    if line.position.rules.spaces != "none" and not all(line.position.tableau):
        return about(_saving_a_space(line, waiting))
    if len(waiting) == 1:
        return about(sentences(hints.NOTHING_TAKES(card=waiting[0]), _odds(line)))
    return about(sentences(hints.NO_WASTE_CARD() if waiting else hints.DRAW(), _odds(line)))


def _held_back(line: Line, card: Lying) -> tuple[int, Fact]:
    """Why a card that could go up does not, after a score for how good a reason that is."""
    keep = hints.KEEP_IN_WASTE if card.in_waste else hints.KEEP_IN_PILE
    twin = next((c for c in line.in_view() if c.card == card.card and c != card), None)
    both_fit = sum(foundation_accepts((top,), card.card) for top in line.position.foundations) > 1
    rival, needy = None if both_fit else twin, line.needing(card)
    if needy and not (rival and (card.in_waste or rival.in_waste > needy.in_waste)):
        rank = names.rank(card.rank)
        return 4 + needy.in_waste, keep.for_card(card=card, needy=placed(needy), rank=rank)
    if rival:
        return 3, keep.for_twin(card=card, twin=placed(rival))
    if unseen := line.unseen_for(card):
        return 2, keep.as_place(card=card, rank=taken_by(card), count=unseen)
    if card.card in line.position.stock and not both_fit:
        return 1, keep.for_unseen_twin(card=card)
    return 0, (hints.CLOSE_CHOICE if card.in_waste else hints.UP_LATER)(card=card)


def _left_in_the_waste(line: Line, card: Lying, bases: list[Lying]) -> Fact:
    buried = [low for base in bases if (low := most_blocked(card, line.start[base.spot]))]
    if len(buried) == len(bases):
        return hints.WOULD_BURY(card=card, low=placed(buried[0]))
    return hints.KEEP_CLEAR(base=bases[0], card=card)


def _saving_a_space(line: Line, waiting: list[Lying]) -> Fact:
    if not waiting:
        return hints.SPACE_READY()
    card = min(waiting, key=lambda card: card.rank)
    high = card.rank > line.position.rules.ranks - _LATE_RANKS
    return (hints.HIGH_CARD_WAITS if high else hints.SPACE_FOR_ANOTHER)(card=card)


def _odds(line: Line) -> Fact:
    stock, foundations, tops = line.position.stock, line.position.foundations, line.tops()
    fitting = sum(
        foundation_accepts(foundations, card) or any(builds_on(card, top) for top in tops)
        for card in stock
    )
    if (count := len(stock)) == 1:
        return hints.LAST_FITS() if fitting else hints.LAST_DOES_NOT_FIT()
    return hints.SOME_FIT(fitting=fitting, count=count) if fitting else hints.NONE_FIT(count=count)
