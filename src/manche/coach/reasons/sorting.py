"""The point of a move in a game without foundations, where the line runs on to the win."""

from manche.coach.reasons.line import Line, in_order, several
from manche.engine.cards import a_rank, rank_name
from manche.engine.naming import Reason, about

_SOON = 8  # moves


def reason(line: Line) -> Reason:
    if len(line.plays) == 1 and all(map(in_order, line.end.values())):
        return about("That leaves every pile in order, and wins the game", weight=9)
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
            text = f"Move {moved} to make a space for {play.card}"
            return at, about(text, *moved.named, play.card)
        text = (
            f"Move {moved} to uncover {moved.beside(play.base)}, so that {play.card} can go on it"
        )
        return at, about(text, *moved.named, play.base, play.card)
    return len(line.plays), None


def _bringing(line: Line) -> tuple[int, Reason | None]:
    first, at = line.plays[0], line.landing_on_first()
    if at is None or not first.base:
        return len(line.plays), None
    card, comer = first.cards[-1], line.plays[at].card
    if first.move.place:
        return at, about(
            f"Bring {card.short} out on top, so that {comer} can go on it", card, comer
        )
    text = f"Lay {card.short} in this run first, so that {comer} can follow it there"
    return at, about(text, card, comer)


def _finishing(line: Line) -> Reason | None:
    first = line.plays[0]
    if not (line.end[first.card.spot] and in_order(first.left)) or in_order(
        line.start[first.card.spot]
    ):
        return None
    moved = several([first.cards])
    return about(f"Taking {moved} away leaves pile {first.card.spot} in order", *moved.named)


def _under_an_anchor(line: Line) -> Reason | None:
    card, rules = line.plays[0].card, line.position.rules
    ranks = {other.rank for pile in line.position.tableau for other in pile}
    above = line.start[card.spot][card.index + 1 :]
    anchor = next((other for other in above if other.rank + 1 not in ranks), None)
    if not anchor or rules.spaces == "any":
        return None
    cause = f"With no {rank_name(anchor.rank + 1)} dealt, " * (anchor.rank < rules.ranks)
    text = f"{cause}{anchor} can never move, so {card.short} has to come out from under it"
    return about(text, anchor, card)


def _closing_up(line: Line) -> Reason | None:
    first = line.plays[0]
    pair = first.left[first.card.index - 1 : first.card.index + 1] if first.card.index else ()
    if len(pair) < 2 or not in_order(pair):
        return None
    text = f"Take {first.card.short} out, and {pair[0].short} and {pair[1].short} close up in order"
    return about(text, first.card, *pair)


def _by_the_end(line: Line) -> Reason:
    """By how the piles lie when the game is won."""
    first = line.plays[0]
    card, source, target = first.card, first.move.source, first.move.target
    if not line.end[source]:
        text = f"No run will start in pile {source}, so {card.short} needs a place in another"
        return about(text, card)
    head = line.end[source][0]
    if all(other.rank != card.rank for other in line.end[source]):
        text = f"Pile {source} will start with {head}, and that run has no place for {card.short}"
        return about(text, head, card)
    if card in line.end[target] and first.base:
        text = (
            f"The run in pile {target} needs {a_rank(card.rank)}, and {card.short} can stay there"
        )
        return about(f"{text} for good", card)
    return about(f"Park {card.short} here, out of the way, until its own run is ready for it", card)
