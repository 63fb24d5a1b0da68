"""What a move spoils, beside a better line from the same position."""

from collections import Counter
from typing import NamedTuple

from manche.coach.kinds import Kind
from manche.coach.reasons.line import Line, Play, most_blocked, placed, taken_by
from manche.engine.cards import builds_on
from manche.engine.legality import foundation_accepts
from manche.engine.naming import Lying, Reason, named
from manche.solver.counting import heads_needed, must_start_piles, possible_heads
from manche.words import Argument, Fact, names, sentences
from manche.words import mistakes as said


class Harm(NamedTuple):
    kind: Kind
    fact: Fact  # what was played, and what that did
    at: int = 0  # the index of the better line's play that it shuts out, if that is not the first
    kept: Fact | None = None  # what the better line leaves as it is
    also: tuple[Lying, ...] = ()  # cards to mark that the fact names only by their rank


def of_drawing(better: Line) -> Harm:
    for at, play in enumerate(better.plays):
        card = play.card
        if not (better.next_draw_buries(card) and better.covering(card) == 0):
            continue
        if at:
            movable = any(move.source == card.spot for move in better.position.legal_moves())
            fact = (said.BURIED_PLAYABLE if movable else said.BURIED_PLACELESS)(card=card)
        elif play.base:
            fact = said.BURIED_BUILDER(card=card, base=play.base)
        else:
            fact = (said.BURIED_RISER if play.goes_up else said.BURIED_FILLER)(card=card)
        return Harm("early-draw", fact, at)
    return Harm("early-draw", said.DREW_WITH_WORK_LEFT())


def of_playing(better: Line, play: Play) -> Harm:
    if play.goes_up:
        return _going_up(better, play.card)
    return _covering(better, play.card, play.base) if play.base else _filling(better, play)


def of_losing(better: Line, made: Line, proof: Reason) -> Harm:
    """`proof` is of the position after the move, which is the only one of `made`."""
    play = made.plays[0]
    proved = tuple(made.end[spot][index] for spot, index in proof.cards)
    if found := _losing_a_start(better, play, {card.rank for card in proved}):
        return found
    if not (play.left or better.position.rules.spaces == "any" or play.card.in_waste):
        kind: Kind = "lost-pile"
        did = said.EMPTIED(card=play.card, pile=names.spot(play.card.spot))
    elif play.base:
        kind = "taken-place" if better.position.rules.move_buried else "buried-card"
        did = said.PUT_ON(card=play.card, base=play.base)
    else:
        kind = of_playing(better, play).kind
        did = (said.PUT_UP if play.goes_up else said.PUT_IN_SPACE)(card=play.card)
    fact = sentences(did, said.AFTER_THAT(reason=proof.fact))
    kept = None if better.plays else of_playing(better, play).kept
    return Harm(kind, fact, kept=kept, also=(*named(did), *proved))


def _losing_a_start(better: Line, play: Play, ranks: set[int]) -> Harm | None:
    """Whether the card's pile was one of the few that could start with one of those ranks."""
    rules, card = better.position.rules, play.card
    if rules.has_foundations or rules.spaces == "any":
        return None
    counts = Counter(other.rank for other in better.in_view())
    heads, left = heads_needed(counts), tuple(other.card for other in play.left)
    lost = possible_heads(rules, better.position.cards_at(card.spot), counts) & ranks & {*heads}
    if not (lost := lost - (possible_heads(rules, left, counts) if left else set())):
        return None
    rank, pile = card.rank if card.rank in lost else max(lost), names.spot(card.spot)
    if better.plays[0].card.rank == card.rank == rank:
        did = said.WRONG_OF_ITS_RANK(rank=names.rank(rank), card=card, pile=pile)
    else:
        taken = said.LOST_A_START if rank == card.rank else said.LOST_A_WAY_DOWN
        how = taken if left else said.EMPTIED_A_START
        did = how(card=card, pile=pile, rank=names.rank(rank))
    kept = said.LEAVES_IN_PILE(card=card, pile=pile)
    fact = sentences(did, must_start_piles(counts, {rank: heads[rank]}), said.NO_OTHER_PILE())
    rivals = tuple(other for other in better.in_view() if other.rank == rank)
    return Harm("lost-pile", fact, kept=kept, also=rivals)


def _going_up(better: Line, card: Lying) -> Harm:
    kind: Kind = "early-foundation"
    foundations = better.position.foundations
    alone = card.rank > 1 and sum(foundation_accepts((top,), card.card) for top in foundations) < 2
    for at, play in enumerate(better.plays):
        if play.base == card:
            how, needy = said.TOO_SOON_LATER if at else said.TOO_SOON, placed(play.card)
            for base in better.start[play.card.spot][: play.card.index][-1:]:
                if builds_on(play.card, base) and not play.card.in_waste:
                    return Harm(
                        kind, said.TOO_SOON_TO_UNCOVER(card=card, needy=needy, base=base), at
                    )
            return Harm(kind, how(card=card, needy=needy), at)
        if play.goes_up and play.card == card:
            break
        if play.goes_up and play.card.card == card.card and alone:
            fact = said.TOOK_FOUNDATION(card=card, spot=names.spot(play.card.spot))
            return Harm(kind, fact, at, also=(play.card,))
    stays = any(card in stack for stack in better.end.values())
    kept = said.KEEPS_IN_PLAY(card=card) if stays else None
    another = any(top.rank == card.rank and top != card for top in better.tops())
    if not another and (waiting := better.needing(card)):
        rank = names.rank(card.rank)
        fact = said.TOO_SOON_FOR_RANK(card=card, needy=placed(waiting), rank=rank)
    elif unseen := better.unseen_for(card):
        fact = said.GAVE_PLACE_AWAY(card=card, rank=taken_by(card), count=unseen)
    else:
        fact = said.UP_FOR_GOOD(card=card)
    return Harm(kind, fact, kept=kept)


def _filling(better: Line, play: Play) -> Harm:
    card, fills = play.card, any(not (p.base or p.goes_up) for p in better.plays)
    kept = None if fills else said.KEEPS_SPACE()
    spaces = sum(not pile for pile in better.position.tableau)
    for at, other in enumerate(better.plays):
        if not (other.base or other.goes_up):
            if other.card == card:
                break
            if spaces == 1:
                how = said.TOOK_SPACE_LATER if at else said.TOOK_SPACE
                return Harm("wasted-space", how(**_rivals(card, other.card)), at)
            spaces -= 1
        spaces += not (other.left or other.move.source not in better.piles)
    if bases := [top for top in better.tops() if builds_on(card, top)]:
        return Harm("wasted-space", said.NEEDED_NO_SPACE(card=card, base=bases[0]), kept=kept)
    last = sum(not pile for pile in better.position.tableau) == 1
    fact = (said.FILLED_LAST_SPACE if last else said.PUT_IN_SPACE)(card=card)
    return Harm("wasted-space", fact, kept=kept)


def _rivals(card: Lying, needy: Lying) -> dict[str, Argument]:
    """Twins are told apart by where they lie."""
    return {"card": placed(card) if card.card == needy.card else card, "needy": placed(needy)}


def _covering(better: Line, card: Lying, base: Lying) -> Harm:
    rules = better.position.rules
    for at, other in enumerate(better.plays):
        if other.base == base:
            if other.card == card:
                break
            how = said.TOOK_PLACE_LATER if at else said.TOOK_PLACE
            return Harm("taken-place", how(base=base, **_rivals(card, other.card)), at)
        # A run that may move as a unit would take the card along.
        if other.card == base and (other.goes_up or not (rules.move_buried or rules.move_runs)):
            ready = other.goes_up and better.can_go_up(base)
            how = said.COVERED_RISER if ready else said.COVERED_MOVER
            return Harm("buried-card", how(card=card, base=base), at)
    kept = said.KEEPS_CLEAR(base=base) if better.end[base.spot][-1:] == (base,) else None
    if low := most_blocked(card, better.start[base.spot]):
        fact = said.BURIED_DEEPER(card=card, base=base, low=low)
        return Harm("buried-card", fact, kept=kept)
    if unseen := better.unseen_for(base):
        fact = said.USED_PLACE(card=card, base=base, rank=taken_by(base), count=unseen)
        return Harm("taken-place", fact, kept=kept)
    return Harm("buried-card", said.COVERED(card=card, base=base), kept=kept)
