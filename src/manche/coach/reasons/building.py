"""The point of a move in a game with foundations."""

from typing import NamedTuple

from manche.coach.reasons.line import Line, Play, Words, in_order, most_blocked, placed, several
from manche.engine.cards import Card, a_rank, rank_name
from manche.engine.finish import foundation_ranks
from manche.engine.moves import spot_name
from manche.engine.naming import Lying, Reason, Stack, about, listed

_SOON = 8  # moves: a player can still see the link between two that are so far apart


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
    first = line.plays[0]
    if first.goes_up:
        return _going_up(line)
    if first.card.in_waste:
        return _from_a_waste(line)
    dig = _dig(line, 0)
    moved = several([play.cards for play in dig.cleared])
    action = Words(f"Move {moved}", moved.named)
    return _payoff(line, dig, action) or _tidying(line, dig, action)


def _dig(line: Line, start: int) -> _Dig:
    cleared = [line.plays[start]]
    spot = cleared[0].move.source
    for at, play in enumerate(line.plays[start + 1 :], start + 1):
        if play.move.target == spot or (play.move.source == spot and play.goes_up):
            return _Dig(cleared, play, at)
        if play.move.source == spot:
            cleared.append(play)
    return _Dig(cleared, None, len(line.plays))


def _payoff(line: Line, dig: _Dig, action: Words) -> Reason | None:
    """What the line does with the card or the space that the dig lays bare."""
    rules, named = line.position.rules, action.named
    if freed := dig.freed:
        purpose = " for its foundation" * (freed.rank > 1)
        return about(f"{action} to free {freed}{purpose}", *named, freed, weight=8)
    if dig.use:
        comer, onward = _comer(dig.use), _onward(line, dig.at)
        named += (*dig.left[-1:], dig.use.card, *onward.named)
        if dig.left:
            text = (
                f"{action} to uncover {action.beside(dig.left[-1])}, so that {comer} can go on it"
            )
            text += onward.text
            return about(text, *named, weight=4 + 3 * bool(onward.text))
        return about(f"{action} to make a space for {comer}{onward}", *named, weight=7)
    source = dig.cleared[0].card
    if dig.left or source.in_waste or rules.spaces == "none":
        return None
    if dig.cleared[0].goes_up and not all(line.position.tableau):
        return None  # with a space in hand, another is not the point
    takes = "any card" if rules.spaces == "any" else "any card from a waste"
    text = f"{action} to empty {spot_name(source.spot)}, as a space takes {takes}"
    return about(text, *named, weight=9)


def _comer(play: Play) -> str:
    from_waste = play.card.in_waste and play.move.source == play.card.spot
    return f"{play.card} from {spot_name(play.move.source)}" if from_waste else str(play.card)


def _onward(line: Line, at: int) -> Words:
    """What a later play achieves in its turn."""
    dig, source = _dig(line, at), line.plays[at].move.source
    alone = len(dig.cleared) == 1
    if dig.at - at > _SOON and not alone:
        return Words()
    if dig.freed and dig.freed not in line.plays[0].cards:
        return Words(f", which {'frees' if alone else 'helps to free'} {dig.freed}", (dig.freed,))
    if not dig.left and source.isdigit():
        return Words(f", which {'empties' if alone else 'helps to empty'} {spot_name(source)}")
    return Words()


def _tidying(line: Line, dig: _Dig, action: Words) -> Reason:
    """The line makes no use of the move before it draws, so its point lies in the position."""
    named = action.named
    if not dig.left:
        return about(f"{action} to gather the cards into fewer runs", *named, weight=1)
    top = dig.left[-1]
    if line.can_go_up(top):
        return about(f"{action} to uncover {top}, which is ready to go up", *named, top, weight=4)
    highest = max((play.card for play in dig.cleared), key=lambda card: card.rank)
    if low := most_blocked(highest, dig.left):
        text = f"{action} to {'unblock' if low == top else 'dig towards'} {low}"
        return about(f"{text}, as low cards go up first", *named, low, weight=3)
    waiting, name = line.homeless(top.rank - 1), action.beside(top)
    if waiting and waiting.in_waste:
        text = f"{action} to uncover {name}, ready for {placed(waiting)}"
        return about(text, *named, top, waiting, weight=3)
    if len(dig.left) > 1 and in_order(dig.left) and not in_order(line.start[top.spot]):
        text = f"{action} to leave pile {top.spot} in order, with no card in it blocked"
        return about(text, *named, weight=3)
    if place := line.place_on(top):
        return about(f"{action} to uncover {name}, {place}", *named, top, weight=2)
    if len(dig.left) == 1 and line.position.rules.spaces != "none":
        text = f"{action} to leave only {name} in pile {top.spot}, which is nearly a space"
        return about(text, *named, top, weight=2)
    if low := most_blocked(top, dig.left):
        return about(f"{action} to dig towards {low}, as low cards go up first", *named, low)
    return about(f"{action} to uncover {top}", *named, top)


def _from_a_waste(line: Line) -> Reason:
    first, dig = line.plays[0], _dig(line, 0)
    card, landing = first.card, line.landing_on_first()
    moved = several([play.cards for play in dig.cleared])
    digging = _payoff(line, dig, Words(f"Play {moved}", moved.named))
    if digging and (len(dig.cleared) <= 3 or landing is None):
        return digging
    following = dig.cleared[1] if len(dig.cleared) > 1 else None
    if following and following is line.plays[1] and first.base and not following.base:
        text = f"Build {card.short} on {first.base.short}, and save the space for {following.card}"
        return about(f"{text} under it", card, first.base, following.card, weight=6)
    if landing:
        comer, onward = line.plays[landing], _onward(line, landing)
        text = f"Play {card.short}, so that {_comer(comer)} can go on it{onward}"
        return about(text, card, comer.card, *onward.named, weight=5)
    if following:
        text = f"Play {card.short} to reach {following.card} under it, which will have a place too"
        return about(text, card, following.card, weight=5)
    action = f"Play {card.short}" if first.base else f"Give the space to {card.short}"
    if low := most_blocked(card, first.left[-3:]):
        return about(f"{action}, as it blocks {placed(low)}", card, low, weight=4)
    gain = f", and it makes a place for {a_rank(card.rank - 1)}" * bool(line.place_on(card))
    if not line.next_draw_buries(card):
        return about(f"{action} while it has a place{gain}", card, weight=1)
    if not first.base and card.rank == line.position.rules.ranks:
        return about(f"{action}, which can lie on no other card", card, weight=3)
    return about(f"{action} before the next draw buries it{gain}", card, weight=3)


def _going_up(line: Line) -> Reason:
    card, position = line.plays[0].card, line.position
    if not (position.stock or any(line.end.values())) and all(p.goes_up for p in line.plays):
        if len(line.plays) == 1:
            return about("That is the last card, and it wins the game", weight=9)
        return about(f"Nothing is in the way now, so the last {len(line.plays)} cards all go up")
    dig, (followers, soonest) = _dig(line, 0), _followers(line)
    action = Words(f"Put {card.short} up", (card,))
    if len(dig.cleared) > 1:
        moved = several([play.cards for play in dig.cleared[1:]])
        action = Words(f"{action} and move {moved}", (card, *moved.named))
    digging = _payoff(line, dig, action)
    if followers and not (digging and dig.at < soonest):
        names = listed([*(other.short for other in followers[:-1]), followers[-1]])
        return about(f"Put {card.short} up, so that {names} can follow", card, *followers, weight=6)
    return (digging if card.rank > 1 or dig.at <= 2 else None) or _spared(line, card)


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
    position, put_up = line.position, f"Put {card.short} up"
    if card.rank == 1:
        return about(f"{put_up} at once, as nothing can be built on it", card, weight=5)
    lower = rank_name(card.rank - 1)
    if card.rank <= min(foundation_ranks(position).values())[0] + 2:
        text = f"{put_up}: no {lower} needs it to lie on, as they can all go up"
        return about(text, card, weight=4)
    if line.next_draw_buries(card):
        return about(f"{put_up} before the next draw buries it", card, weight=4)
    if low := most_blocked(card, line.plays[0].left):
        return about(f"{put_up}, as it blocks {low}", card, low, weight=4)
    if spare := [top for top in line.tops() if top.rank == card.rank and top != card]:
        text = f"{put_up}, as {placed(spare[0])} can take {a_rank(card.rank - 1)} instead"
        return about(text, card, spare[0], weight=4)
    successor = Card(card.rank + 1, card.card.suit)
    if waiting := next((other for other in line.in_view() if other.card == successor), None):
        return about(f"{put_up} to open the way for {placed(waiting)}", card, waiting, weight=4)
    if unseen := position.stock.count(successor):
        name = a_rank(successor.rank) + successor.name.removeprefix(rank_name(successor.rank))
        return about(f"{put_up} to be ready for {name}, with {unseen} still unseen", card, weight=3)
    return about(f"{put_up} to complete its foundation", card, weight=3)
