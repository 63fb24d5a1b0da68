"""A mistake in words: what was played and what that did, then one better move, and why.

Each sentence is true of the table before the move, or says that it looks ahead.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from manche.coach.hints import hint_moves
from manche.coach.kinds import Kind
from manche.coach.losses import cause_of_loss
from manche.coach.reasons import Cards, harms, reason
from manche.coach.reasons.line import Line, Play, placed
from manche.engine.cards import Card
from manche.engine.moves import DRAW, Move
from manche.engine.naming import Reason, named
from manche.engine.position import Position, after
from manche.solver.budget import Cancelled, never
from manche.solver.counting import obstacle
from manche.words import Fact, names, sentences
from manche.words import mistakes as said


@dataclass(frozen=True, slots=True)
class Story:
    kind: Kind
    harm: Fact
    better: Fact  # the move, as a noun
    why: Fact
    cards: Cards  # those that it names, in the position before the move
    ahead: int  # how many moves after the better one its point lies

    def told(self) -> Fact:
        return sentences(self.harm, said.BETTER(move=self.better), self.why)


def story(
    position: Position, played: Move, line: Sequence[Move], cancelled: Cancelled = never
) -> Story:
    """`line` is the hint, which is known to beat `played`. With no stock, `played` is lost."""
    better, made, reached = Line(position, line), Line(position, [played]), after(position, played)
    proof: Reason | None = None
    if played == DRAW:
        harm = harms.of_drawing(better)
    elif not position.rules.has_foundations:
        harm = harms.of_losing(better, made, proof := cause_of_loss(reached, cancelled))
    elif proof := obstacle(reached):
        harm = harms.of_losing(better, made, proof)
    else:
        harm = harms.of_playing(better, made.plays[0])
    if not better.plays or (proof and harm.kept):
        ahead, point = 0, harm.kept
    elif ahead := harm.at or _payoff(better):
        point = sentences(harm.kept, _point(better.plays[ahead], ahead, introduced=bool(harm.at)))
    else:
        point = harm.kept or reason(position, line[:1]).fact
    if not position.stock:
        gain: Fact | None = said.WINS(count=len(line)) if line[1:] else said.WINS_AT_ONCE()
        ahead = ahead if position.rules.has_foundations else len(line) - 1
    elif played == DRAW:
        gain = _gain(better, made)
    else:
        gain = _gain(better, Line(position, [played, *hint_moves(reached, cancelled)]))
    why = sentences(point, gain)
    # A proof names cards where they lie after the move, so `also` has those.
    cards = [*(() if proof else named(harm.fact)), *harm.also, *named(why)]
    marks = tuple(dict.fromkeys((card.spot, card.index) for card in cards))
    return Story(harm.kind, harm.fact, _name(better, made), why, marks, ahead)


def _name(better: Line, made: Line) -> Fact:
    if not better.plays:
        return names.A_DRAW()
    first = better.plays[0]
    twin = any(p.card.card == first.card.card and p.card != first.card for p in made.plays)
    card = placed(first.card) if twin else first.card
    return names.CARD_TO_SPOT(card=card, spot=names.spot(first.move.target))


def _payoff(line: Line) -> int:
    """The index of the next play that the first one makes possible, or 0."""
    first = line.plays[0]
    follower = Card(first.card.rank + 1, first.card.card.suit) if first.goes_up else None
    for at, play in enumerate(line.plays[1:], 1):
        if (
            first.move.source in (play.move.source, play.move.target)
            or play.base == first.cards[-1]
            or (play.goes_up and play.card.card == follower)
        ):
            return at
    return 0


def _point(play: Play, ahead: int, introduced: bool) -> Fact:
    card = play.card if introduced else placed(play.card)
    how = said.NEXT if ahead == 1 else said.AHEAD
    count = {} if ahead == 1 else {"count": ahead}
    if play.base:
        return how.builds(card=card, base=play.base, **count)
    return (how.goes_up if play.goes_up else how.takes_space)(card=card, **count)


def _gain(better: Line, other: Line) -> Fact | None:
    """What the better line does more of by its draw. `other` is the played move and its hint."""
    for how, done in (
        (said.WASTE_CARDS, lambda line: sum(p.move.source not in line.piles for p in line.plays)),
        (said.CARDS_UP, lambda line: sum(play.goes_up for play in line.plays)),
    ):
        if (count := done(better)) >= (against := done(other)) + 2:
            return how.against(count=count, other=against) if against else how.alone(count=count)
    return None
