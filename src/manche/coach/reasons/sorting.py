"""The point of a move in a game without foundations, where the line runs on to the win."""

from manche.coach.reasons.line import Line, beside, several
from manche.engine.cards import RANK_UNDER, is_run
from manche.engine.naming import Reason, about
from manche.words import hints, names, sentences

_SOON = 8  # moves


def reason(line: Line) -> Reason:
    if len(line.plays) == 1 and all(map(is_run, line.end.values())):
        return about(hints.ALL_IN_ORDER(), weight=9)
    (uncovers_at, uncovering), (brings_at, bringing) = _uncovering(line), _bringing(line)
    return (
        _finishing(line)
        or (uncovering if uncovers_at <= _SOON else None)
        or _under_an_anchor(line)
        or (bringing if brings_at < uncovers_at else uncovering)
        or _closing_up(line)
        or _by_the_end(line)
    )


def _uncovering(line: Line) -> tuple[int, Reason | None]:
    """With the index of the play that it prepares."""
    card = line.plays[0].card
    for at, play in enumerate(line.plays):
        if play.move.target != card.spot:
            continue
        if play.base and play.base.index > card.index:
            break
        above = line.start[card.spot][play.base.index + 1 if play.base else 0 :]
        moved = several([(other,) for other in reversed(above)])
        if not play.base:
            fact = hints.MOVE.make_space(cards=moved, next=play.card)
            return at, about(sentences(fact, line.open_space()))
        base = beside(play.base, moved)
        return at, about(hints.MOVE.uncover(cards=moved, base=base, next=play.card))
    return len(line.plays), None


def _bringing(line: Line) -> tuple[int, Reason | None]:
    first, at = line.plays[0], line.landing_on_first()
    if at is None or not first.base:
        return len(line.plays), None
    bring = hints.BRING_OUT if first.move.place else hints.LAY_FIRST
    return at, about(bring(card=first.cards[-1], next=line.plays[at].card))


def _finishing(line: Line) -> Reason | None:
    first, spot = line.plays[0], line.plays[0].card.spot
    if not (line.end[spot] and is_run(first.left)) or is_run(line.start[spot]):
        return None
    return about(hints.LEAVES_ORDER(cards=several([first.cards]), pile=names.spot(spot)))


def _under_an_anchor(line: Line) -> Reason | None:
    card, rules = line.plays[0].card, line.position.rules
    ranks = {other.rank for pile in line.position.tableau for other in pile}
    above = line.start[card.spot][card.index + 1 :]
    anchor = next((other for other in above if RANK_UNDER[other.rank] not in ranks), None)
    if not anchor or rules.spaces == "any":
        return None
    if anchor.rank == rules.ranks:
        return about(hints.UNDER_KING(anchor=anchor, card=card))
    missing = names.rank(RANK_UNDER[anchor.rank])
    return about(hints.UNDER_ANCHOR(rank=missing, anchor=anchor, card=card))


def _closing_up(line: Line) -> Reason | None:
    first = line.plays[0]
    pair = first.left[first.card.index - 1 : first.card.index + 1] if first.card.index else ()
    if len(pair) < 2 or not is_run(pair):
        return None
    return about(hints.CLOSE_UP(card=first.card, under=pair[0], over=pair[1]))


def _by_the_end(line: Line) -> Reason:
    """By how the piles lie when the game is won."""
    first = line.plays[0]
    card, source, target = first.card, first.move.source, first.move.target
    if not (run := line.end[source]):
        return about(hints.NO_RUN_HERE(pile=names.spot(source), card=card))
    if all(other.rank != card.rank for other in run):
        return about(hints.NO_PLACE_IN_RUN(pile=names.spot(source), head=run[0], card=card))
    if card in line.end[target] and first.base:
        return about(hints.STAYS(pile=names.spot(target), rank=names.rank(card.rank), card=card))
    return about(hints.PARK(card=card))
