"""The point of a move in a game with foundations."""

from typing import NamedTuple

from manche.coach.reasons.line import Line, Play, beside, most_blocked, placed, several, taken_by
from manche.engine.cards import RANK_ON, Card, is_run
from manche.engine.finish import foundation_ranks
from manche.engine.naming import Lying, Reason, Stack, about
from manche.words import Argument, Fact, all_of, hints, names, sentences

_SOON = 8  # moves: a player can still see the link between two that are so far apart
_FEW = 3  # cards off a waste: what lies under more is no reason to play the first


class _Dig(NamedTuple):
    """Plays that take cards off one pile, and the one that then uses what they lay bare."""

    cleared: list[Play]
    use: Play | None
    at: int  # the index of `use`

    @property
    def freed(self) -> Lying | None:
        return self.use.card if self.use and self.use.goes_up else None

    @property
    def left(self) -> Stack:
        return self.cleared[-1].left


def reason(line: Line) -> Reason:
    first, dig = line.plays[0], _dig(line, 0)
    if first.goes_up:
        return _going_up(line, dig)
    cards = several([play.cards for play in dig.cleared])
    if first.card.in_waste:
        return _from_a_waste(line, dig, _payoff(line, dig, hints.PLAY, cards=cards))
    return _payoff(line, dig, hints.MOVE, cards=cards) or _tidying(line, dig, cards)


def _dig(line: Line, start: int) -> _Dig:
    cleared = [line.plays[start]]
    spot = cleared[0].move.source
    for at, play in enumerate(line.plays[start + 1 :], start + 1):
        if play.move.target == spot or (play.move.source == spot and play.goes_up):
            return _Dig(cleared, play, at)
        if play.move.source == spot:
            cleared.append(play)
    return _Dig(cleared, None, len(line.plays))


def _payoff(line: Line, dig: _Dig, how: hints.Digging, **moved: Argument) -> Reason | None:
    """What the line does with the card or the space that the dig lays bare."""
    if freed := dig.freed:
        return about((how.free if freed.rank > 1 else how.free_ace)(**moved, freed=freed), weight=8)
    if dig.use:
        arriving, onward = _arriving(dig.use), _onward(line, dig.at)
        if not dig.left:
            fact = how.make_space(**moved, next=arriving)
            return about(sentences(fact, onward, line.open_space()), weight=7)
        fact = how.uncover(**moved, base=beside(dig.left[-1], *moved.values()), next=arriving)
        return about(sentences(fact, onward), weight=7 if onward else 4)
    source, spaces = dig.cleared[0].card, line.position.rules.spaces
    if dig.left or source.in_waste or spaces == "none":
        return None
    if dig.cleared[0].goes_up and not all(line.position.tableau):
        return None  # with a space in hand, another is not the point
    empty = how.empty if spaces == "any" else how.empty_for_waste
    return about(empty(**moved, pile=names.spot(source.spot)), weight=9)


def _arriving(play: Play) -> Argument:
    if play.card.in_waste and play.move.source == play.card.spot:
        return hints.FROM_SPOT(card=play.card, spot=names.spot(play.move.source))
    return play.card


def _onward(line: Line, at: int) -> Fact | None:
    """What a later play achieves in its turn."""
    dig, source = _dig(line, at), line.plays[at].move.source
    alone = len(dig.cleared) == 1
    if dig.at - at > _SOON and not alone:
        return None
    if dig.freed and dig.freed not in line.plays[0].cards:
        return (hints.FREES if alone else hints.HELPS_TO_FREE)(card=dig.freed)
    if not dig.left and source.isdigit():
        return (hints.EMPTIES if alone else hints.HELPS_TO_EMPTY)(pile=names.spot(source))
    return None


def _tidying(line: Line, dig: _Dig, cards: Argument) -> Reason:
    """The line makes no use of the move before it draws, so its point lies in the position."""
    if not dig.left:
        return about(hints.GATHER(cards=cards), weight=1)
    top = dig.left[-1]
    if line.can_go_up(top):
        return about(hints.UNCOVER_READY(cards=cards, top=top), weight=4)
    highest = max((play.card for play in dig.cleared), key=lambda card: card.rank)
    if low := most_blocked(highest, dig.left):
        fact = (hints.UNBLOCK if low == top else hints.DIG_TOWARDS)(cards=cards, low=low)
        return about(fact, weight=3)
    waiting, name, pile = line.needing(top), beside(top, cards), names.spot(top.spot)
    if waiting and waiting.in_waste:
        return about(hints.UNCOVER_FOR(cards=cards, top=name, waiting=placed(waiting)), weight=3)
    if len(dig.left) > 1 and is_run(dig.left) and not is_run(line.start[top.spot]):
        return about(hints.LEAVE_IN_ORDER(cards=cards, pile=pile), weight=3)
    if unseen := line.unseen_for(top):
        fact = hints.UNCOVER_PLACE(cards=cards, top=name, rank=taken_by(top), count=unseen)
        return about(fact, weight=2)
    if len(dig.left) == 1 and line.position.rules.spaces != "none":
        return about(hints.LEAVE_ONE(cards=cards, top=name, pile=pile), weight=2)
    if low := most_blocked(top, dig.left):
        return about(hints.DIG_TOWARDS(cards=cards, low=low))
    return about(hints.UNCOVER(cards=cards, top=top))


def _from_a_waste(line: Line, dig: _Dig, payoff: Reason | None) -> Reason:
    first, landing = line.plays[0], line.landing_on_first()
    card, base = first.card, first.base
    if payoff and len(dig.cleared) <= _FEW:
        return payoff
    following = dig.cleared[1] if len(dig.cleared) > 1 else None
    if following and following is line.plays[1] and base and not following.base:
        return about(hints.SAVE_THE_SPACE(card=card, base=base, under=following.card), weight=6)
    if landing:
        fact = hints.PLAY_AS_BASE(card=card, next=_arriving(line.plays[landing]))
        return about(sentences(fact, _onward(line, landing)), weight=5)
    if following:
        return about(hints.PLAY_TO_REACH(card=card, under=following.card), weight=5)
    how = hints.ONTO_A_CARD if base else hints.INTO_A_SPACE
    if low := most_blocked(card, first.left[-3:]):
        return about(how.blocks(card=card, low=placed(low)), weight=4)
    urgent = line.next_draw_buries(card)
    if urgent and not base and card.rank == line.position.rules.ranks:
        return about(hints.KING_TO_SPACE(card=card), weight=3)
    if line.unseen_for(card):
        makes_place = how.before_draw_makes_place if urgent else how.has_and_makes_place
        return about(makes_place(card=card, rank=taken_by(card)), weight=3 if urgent else 1)
    return about(
        (how.before_draw if urgent else how.has_place)(card=card), weight=3 if urgent else 1
    )


def _going_up(line: Line, dig: _Dig) -> Reason:
    card, position = line.plays[0].card, line.position
    if not (position.stock or any(line.end.values())) and all(p.goes_up for p in line.plays):
        if len(line.plays) == 1:
            return about(hints.LAST_CARD(), weight=9)
        return about(hints.ALL_GO_UP(count=len(line.plays)))
    if card.in_waste and len(dig.cleared) > _FEW:
        payoff = None
    elif others := [play.cards for play in dig.cleared[1:]]:
        payoff = _payoff(line, dig, hints.PUT_UP_AND_MOVE, card=card, cards=several(others))
    else:
        payoff = _payoff(line, dig, hints.PUT_UP, card=card)
    followers, soonest = _followers(line)
    if followers and not (payoff and dig.at < soonest):
        named = all_of([*(names.SHORT_CARD(card=c) for c in followers[:-1]), followers[-1]])
        fact = hints.UP_FOR_FOLLOWERS(card=card, followers=named, count=len(followers))
        return about(fact, weight=6)
    return (payoff if card.rank > 1 or dig.at <= 2 else None) or _spared(line, card)


def _followers(line: Line) -> tuple[list[Lying], int]:
    """The next few of the suit that go up soon after, and the index of the first one's play."""
    followers: list[Lying] = []
    last, last_at, soonest = line.plays[0].card, 0, 0
    for at, play in enumerate(line.plays):
        if at - last_at > _SOON or len(followers) == 3:
            break
        if play.goes_up and play.card.card == Card(last.rank + 1, last.card.suit):
            last, last_at, soonest = play.card, at, soonest or at
            followers.append(last)
    return followers, soonest


def _spared(line: Line, card: Lying) -> Reason:
    """Why the table can do without the card."""
    if not RANK_ON[card.rank]:
        return about(hints.UP_AT_ONCE(card=card), weight=5)
    if card.rank <= min(foundation_ranks(line.position).values())[0] + 2:
        return about(hints.UP_UNNEEDED(card=card, rank=taken_by(card)), weight=4)
    if line.next_draw_buries(card):
        return about(hints.UP_BEFORE_DRAW(card=card), weight=4)
    if low := most_blocked(card, line.plays[0].left):
        return about(hints.UP_AS_IT_BLOCKS(card=card, low=low), weight=4)
    if spare := [placed(top) for top in line.tops() if top.rank == card.rank and top != card]:
        return about(hints.UP_WITH_SPARE(card=card, spare=spare[0], rank=taken_by(card)), weight=4)
    successor = Card(card.rank + 1, card.card.suit)
    if waiting := next((other for other in line.in_view() if other.card == successor), None):
        return about(hints.UP_FOR_WAITING(card=card, waiting=placed(waiting)), weight=4)
    if unseen := line.position.stock.count(successor):
        return about(hints.UP_FOR_UNSEEN(card=card, next=successor, count=unseen), weight=3)
    return about(hints.UP_TO_COMPLETE(card=card), weight=3)
