"""What a move spoils, beside a better line from the same position."""

from manche.coach.losses import proved_loss
from manche.coach.reasons.line import Line, Play, most_blocked, placed, taken_by
from manche.engine.cards import builds_on
from manche.engine.moves import DRAW, Move
from manche.engine.naming import Lying, Reason, about
from manche.engine.position import after
from manche.solver.counting import obstacle
from manche.words import Fact, all_of, mistakes, names


def harm(better: Line, played: Move) -> Reason | None:
    if played == DRAW:
        return about(found) if (found := _drawing(better)) else None
    made, reached = Line(better.position, [played]), after(better.position, played)
    if not (proof := obstacle(reached)):
        if found := _playing(better, made.plays[0]):
            return about(found)
        if reached.stock or not (proof := proved_loss(reached)):
            return None
    # The proof is of the position after the move, but the cards are marked before it.
    cards = (made.end[spot][index] for spot, index in proof.cards)
    return Reason(mistakes.LOSES(reason=proof.fact), tuple((c.spot, c.index) for c in cards))


def gains(line: Line) -> Fact | None:
    """What a line of several moves comes to before it draws."""
    if len(line.plays) < 2 or not line.position.stock:
        return None
    spaces = sum(bool(line.start[s]) - bool(line.end[s]) for s in line.start if s.isdigit())
    counts = {
        mistakes.CARDS_UP: sum(play.goes_up for play in line.plays),
        mistakes.WASTE_CARDS: sum(not play.move.source.isdigit() for play in line.plays),
        mistakes.SPACES: spaces,
    }
    found = [gain(count=count) for gain, count in counts.items() if count > 0]
    return mistakes.GAINS(gains=all_of(found)) if found else None


def _drawing(better: Line) -> Fact | None:
    play = next((play for play in better.plays if better.next_draw_buries(play.card)), None)
    if not play:
        return None
    if play.base:
        return mistakes.BURIES_BUILDER(card=play.card, base=play.base)
    return (mistakes.BURIES_RISER if play.goes_up else mistakes.BURIES_FILLER)(card=play.card)


def _playing(better: Line, play: Play) -> Fact | None:
    if play.goes_up:
        return _going_up(better, play.card)
    if not (base := play.base):
        return _filling(better, play)
    return (
        _losing_a_pile(better, play) or _covering(better, play, base) or _idling(better, play, base)
    )


def _going_up(better: Line, card: Lying) -> Fact | None:
    for play in better.plays:
        if play.base == card:
            return mistakes.TOO_SOON(card=card, needy=play.card)
        if play.goes_up and play.card.card == card.card:
            if better.puts_up(card):
                return None
            return mistakes.TAKES_FOUNDATION(card=card, twin=placed(play.card))
    if card.in_waste:
        return None
    if needy := better.needing(card):
        rank = names.rank(card.rank)
        return mistakes.TOO_SOON_FOR_RANK(card=card, needy=placed(needy), rank=rank)
    if unseen := better.unseen_for(card):
        return mistakes.GIVES_PLACE_AWAY(card=card, rank=taken_by(card), count=unseen)
    return None


def _filling(better: Line, play: Play) -> Fact | None:
    card = play.card
    if not (play.left or card.in_waste):
        return mistakes.WHOLE_PILE()
    if bases := [top for top in better.tops() if builds_on(card, top)]:
        return mistakes.NEEDS_NO_SPACE(card=card, base=bases[0])
    fillers = [p.card for p in better.plays if not (p.base or p.goes_up)]
    if not fillers:
        return mistakes.FILLS_SPACE(card=card)
    return None if card in fillers else mistakes.TAKES_SPACE(card=card, needy=placed(fillers[0]))


def _covering(better: Line, play: Play, base: Lying) -> Fact | None:
    card, rules = play.card, better.position.rules
    if any((p.card, p.base) == (card, base) for p in better.plays[:3]):
        return None
    if better.can_go_up(card) and len(play.cards) == 1 and better.puts_up(card):
        return mistakes.COULD_GO_UP(card=card, base=base)
    for other in better.plays:
        if other.base == base and other.card != card:
            return mistakes.TAKES_PLACE(card=card, base=base, needy=placed(other.card))
        if other.card == base and other.goes_up:
            return mistakes.COVERS_RISER(card=card, base=base)
        if other.card == base and not (rules.move_buried or rules.move_runs):
            return mistakes.COVERS_MOVER(card=card, base=base)
        if base in other.cards or other.base == base:
            break
    if not rules.has_foundations:
        return None
    if low := most_blocked(card, better.start[base.spot]):
        return mistakes.BURIES_DEEPER(card=card, low=placed(low))
    if better.start[base.spot] and not better.end[base.spot] and better.position.stock:
        return mistakes.SPOILS_SPACE(card=card, pile=names.spot(base.spot))
    return None


def _losing_a_pile(better: Line, play: Play) -> Fact | None:
    spot, rules = play.move.source, better.position.rules
    if play.left or rules.has_foundations or rules.spaces == "any" or not better.end[spot]:
        return None
    return mistakes.LOSES_PILE(pile=names.spot(spot), head=better.end[spot][0])


def _idling(better: Line, play: Play, base: Lying) -> Fact | None:
    card = play.card
    if any((p.card, p.base) == (card, base) for p in better.plays):
        return None
    if not (card.in_waste or play.move.place) and play.left and play.left[-1].rank == base.rank:
        return mistakes.IDLES(card=card, rank=names.rank(base.rank))
    if unseen := better.unseen_for(base):
        return mistakes.USES_PLACE(card=card, base=base, rank=taken_by(base), count=unseen)
    return None
