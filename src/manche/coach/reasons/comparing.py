"""What a move spoils, beside a better line from the same position."""

from manche.coach.losses import proved_loss
from manche.coach.reasons.line import Line, Play, most_blocked, placed
from manche.engine.cards import a_rank, rank_name
from manche.engine.errors import counted
from manche.engine.moves import DRAW, Move, spot_name
from manche.engine.naming import Lying, Reason, about, listed
from manche.engine.position import after
from manche.solver.counting import obstacle


def harm(better: Line, played: Move) -> Reason | None:
    if played == DRAW:
        return _drawing(better)
    made = Line(better.position, [played])
    play = made.plays[0]
    reached = after(better.position, played)
    if proof := obstacle(reached):
        return _dooming(made, proof)
    if play.goes_up:
        found = _going_up(better, play.card)
    elif play.base:
        found = _losing_a_pile(better, play) or _covering(better, play) or _idling(better, play)
    else:
        found = _filling(better, play)
    if not (found or reached.stock) and (proof := proved_loss(reached)):
        return _dooming(made, proof)
    return found


def gains(line: Line) -> str:
    """What a line of several moves comes to before it draws."""
    if len(line.plays) < 2 or not line.position.stock:
        return ""
    up = sum(play.goes_up for play in line.plays)
    played = sum(not play.move.source.isdigit() for play in line.plays)
    spaces = sum(bool(line.start[s]) - bool(line.end[s]) for s in line.start if s.isdigit())
    found = [f"puts {counted(up, 'card')} up"] * bool(up)
    found += [f"plays {counted(played, 'waste card')}"] * bool(played)
    found += [f"gains {counted(spaces, 'space')}"] * (spaces > 0)
    return f"In all, that line {listed(found)} before the next draw" if found else ""


def _drawing(better: Line) -> Reason | None:
    play = next((play for play in better.plays if better.next_draw_buries(play.card)), None)
    if not play:
        return None
    buries = f"Drawing buries {play.card}, which could"
    if play.base:
        return about(f"{buries} go on {play.base} first", play.card, play.base)
    return about(f"{buries} {'go up' if play.goes_up else 'take a space'} first", play.card)


def _going_up(better: Line, card: Lying) -> Reason | None:
    for play in better.plays:
        if play.base == card:
            text = f"{card} goes up too soon, as {play.card} needs it to lie on"
            return about(text, card, play.card)
        if play.goes_up and play.card.card == card.card:
            if play.card == card or any(p.goes_up and p.card == card for p in better.plays):
                return None
            return about(f"{card} takes the foundation from {placed(play.card)}", card, play.card)
    if card.in_waste:
        return None
    if needy := better.homeless(card.rank - 1):
        text = f"{card} goes up too soon, as {placed(needy)} needs {a_rank(card.rank)} to lie on"
        return about(text, card, needy)
    if place := better.place_on(card):
        return about(f"Putting {card.short} up gives away {place}", card)
    return None


def _filling(better: Line, play: Play) -> Reason | None:
    card = play.card
    if not (play.left or card.in_waste):
        return about("Moving a whole pile into a space changes nothing")
    if bases := [top for top in better.tops() if top.rank == card.rank + 1]:
        return about(f"{card} uses up a space, though it fits on {bases[0]}", card, bases[0])
    fillers = [p.card for p in better.plays if not (p.base or p.goes_up)]
    if fillers and card not in fillers:
        return about(f"{card} takes the space that {placed(fillers[0])} needs", card, fillers[0])
    if not fillers:
        return about(f"{card} uses up a space, which is worth more while it is empty", card)
    return None


def _covering(better: Line, play: Play) -> Reason | None:
    card, base = play.card, play.base
    if not base or any((p.card, p.base) == (card, base) for p in better.plays[:3]):
        return None
    if better.can_go_up(card) and len(play.cards) == 1:
        up_instead = any(p.goes_up and p.card == card for p in better.plays)
        if up_instead:
            return about(f"{card} could go up, and here it only covers {base.short}", card, base)
    for other in better.plays:
        if other.base == base and other.card != card:
            text = f"{card} takes the place on {base.short} that {placed(other.card)} needs"
            return about(text, card, base, other.card)
        if other.card == base and (other.goes_up or not better.position.rules.move_buried):
            need = "could go up" if other.goes_up else "needs to move"
            if other.goes_up or not better.position.rules.move_runs:
                return about(f"{card} covers {base}, which {need}", card, base)
        if base in other.cards or other.base == base:
            break
    if not better.position.rules.has_foundations:
        return None
    if low := most_blocked(card, better.start[base.spot]):
        return about(f"{card} buries {placed(low)} deeper", card, low)
    if better.start[base.spot] and not better.end[base.spot] and better.position.stock:
        return about(f"{card} lands on {spot_name(base.spot)}, which could be emptied", card)
    return None


def _losing_a_pile(better: Line, play: Play) -> Reason | None:
    spot, rules = play.move.source, better.position.rules
    if play.left or rules.has_foundations or rules.spaces == "any" or not better.end[spot]:
        return None
    head = better.end[spot][0]
    return about(f"This empties pile {spot} for good, and a run from {head} needs it", head)


def _idling(better: Line, play: Play) -> Reason | None:
    card, base = play.card, play.base
    if not base or any((p.card, p.base) == (card, base) for p in better.plays):
        return None
    if not (card.in_waste or play.move.place) and play.left and play.left[-1].rank == base.rank:
        return about(f"{card} only goes from one {rank_name(base.rank)} to another", card)
    if place := better.place_on(base):
        return about(f"{card} uses up {base}, {place}", card, base)
    return None


def _dooming(made: Line, proof: Reason) -> Reason:
    """The proof is of the position after the move, and the cards are marked before it."""
    named = (made.end[spot][index] for spot, index in proof.cards)
    return about(f"After this move the game is lost. {proof.text}", *named)
