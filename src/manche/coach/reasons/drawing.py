"""Why to draw: above all, why to leave a move that is there to be made."""

from manche.coach.reasons.line import Line, most_blocked, placed
from manche.engine.cards import a_rank
from manche.engine.legality import foundation_accepts
from manche.engine.naming import Lying, Reason, about

_LATE_RANKS = 4  # the top few, which can wait


def reason(line: Line) -> Reason:
    tops = [stack[-1] for stack in line.start.values() if stack]
    if held := [_held_back(line, top) for top in tops if line.can_go_up(top)]:
        return max(held, key=lambda found: found.weight)._replace(weight=2)
    waiting = [top for top in tops if top.in_waste]
    for card in waiting:
        if bases := [base for base in line.tops() if base.rank == card.rank + 1]:
            return _left_in_the_waste(line, card, bases)
    rules = line.position.rules
    if rules.spaces != "none" and not all(line.position.tableau):
        return _saving_a_space(line, waiting)
    return _hoping(line, waiting)


def _held_back(line: Line, card: Lying) -> Reason:
    """It could go up. The weight says how good a reason it has not to."""
    keep = f"Draw, but keep {card} {'back' if card.in_waste else 'down'}"
    twin = next((c for c in line.in_view() if c.card == card.card and c != card), None)
    both_fit = sum(foundation_accepts((top,), card.card) for top in line.position.foundations) > 1
    rival, needy = None if both_fit else twin, line.homeless(card.rank - 1)
    if needy and not (rival and (card.in_waste or rival.in_waste > needy.in_waste)):
        text = f"{keep}, as {placed(needy)} needs {a_rank(card.rank)} to lie on"
        return about(text, card, needy, weight=4 + needy.in_waste)
    if rival:
        return about(f"{keep}, and save its foundation for {placed(rival)}", card, rival, weight=3)
    if place := line.place_on(card):
        return about(f"{keep} as {place}", card, weight=2)
    if card.card in line.position.stock and not both_fit:
        return about(f"{keep}, and save its foundation for its unseen twin", card, weight=1)
    if card.in_waste:
        return about(f"Draw, though {card} could go up. It is a close choice", card)
    return about(f"Draw, as {card} can just as well go up later", card)


def _left_in_the_waste(line: Line, card: Lying, bases: list[Lying]) -> Reason:
    buried = [low for base in bases if (low := most_blocked(card, line.start[base.spot]))]
    if len(buried) == len(bases):
        text = f"Draw, as playing {card.short} would bury {placed(buried[0])} deeper"
        return about(text, card, buried[0])
    base = bases[0]
    text = f"Draw, and keep {base} clear"
    return about(f"{text}, as {card.short} would have to come off it again", base, card)


def _saving_a_space(line: Line, waiting: list[Lying]) -> Reason:
    if not waiting:
        return about("Draw, with a space ready for whatever comes")
    card = min(waiting, key=lambda card: card.rank)
    if card.rank > line.position.rules.ranks - _LATE_RANKS:
        return about(f"Draw, and save the space. A card as high as {card.short} can wait", card)
    return about(f"Draw, and save the space for a card that needs it more than {card.short}", card)


def _hoping(line: Line, waiting: list[Lying]) -> Reason:
    position, wanted = line.position, {top.rank - 1 for top in line.tops()}
    fitting = sum(
        card.rank in wanted or foundation_accepts(position.foundations, card)
        for card in position.stock
    )
    odds = f"There is a place for {fitting or 'none'} of the {len(position.stock)} unseen cards"
    if len(position.stock) == 1:
        odds = f"There is {'a' if fitting else 'no'} place for the last unseen card"
    if len(waiting) == 1:
        return about(f"Nothing takes {waiting[0].short}, so draw. {odds}", waiting[0])
    if not waiting:
        return about(f"Draw. {odds}")
    return about(f"No waste card can be played, so draw. {odds}")
