"""That a game is lost, and why, in a player's words."""

from dataclasses import replace
from itertools import pairwise, permutations

from manche.engine.cards import RANK_ON, run_length
from manche.engine.legality import foundation_accepts, space_takes
from manche.engine.naming import Lying, Reason, Stack, about, stacks
from manche.engine.position import Position
from manche.solver.addresses import EXHAUSTED, WON
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.counting import obstacle
from manche.solver.parts import parts
from manche.solver.plans import PART_PLAN
from manche.solver.portfolio import run
from manche.solver.solve import search
from manche.solver.workspace import SMALL, borrowed
from manche.words import names, sentences, verdicts

_NODES = 300_000  # some tens of milliseconds
_MOST_UNSEEN = 3  # so few that every order of them can be tried


def proved_loss(position: Position, cancelled: Cancelled = never) -> Reason | None:
    """Why the game is lost, if a quick proof shows it for every order of the stock."""
    if len(position.stock) > _MOST_UNSEEN:
        return obstacle(position)
    budget = Budget(nodes=_NODES, cancelled=cancelled)
    for stock in sorted(set(permutations(position.stock))):
        if search(replace(position, stock=stock), budget, polish=False).verdict != "unwinnable":
            return None
    return cause_of_loss(position, cancelled)


def cause_of_loss(position: Position, cancelled: Cancelled = never) -> Reason:
    """For a position that is proved lost: the shortest proof, or else what is most in the way."""
    if proof := obstacle(position):
        return proof
    stuck, building = position.status == "lost", position.rules.has_foundations
    if not (building or stuck) and (proof := _lost_part(position, cancelled)):
        return proof
    tried = verdicts.NO_MOVES() if stuck else verdicts.ALL_WAYS_TRIED()
    cause = _locked_in(position) if building else _out_of_order(position)
    return cause._replace(fact=sentences(cause.fact, tried)) if cause else Reason(tried)


def _lost_part(position: Position, cancelled: Cancelled) -> Reason | None:
    budget = Budget(nodes=_NODES, cancelled=cancelled)
    with borrowed(2 * SMALL) as workspace:
        for part in parts(position):
            workspace.start(part.position, PART_PLAN, part.spare_piles)
            outcome = run(workspace, _NODES, budget)
            if outcome == EXHAUSTED:
                ranks = {card.rank for pile in part.position.tableau for card in pile}
                named = (c for pile in stacks(position).values() for c in pile if c.rank in ranks)
                return about(part.why_lost, *named)
            if outcome != WON:
                break
    return None


def _locked_in(position: Position) -> Reason | None:
    """The lowest card that a foundation is waiting for, under a card that cannot move."""
    piles = stacks(position)
    wanted = [
        (card, blocker)
        for pile in piles.values()
        for card in pile
        if foundation_accepts(position.foundations, card.card)
        and (blocker := _blocker(position, pile, card))
    ]
    if not wanted:
        return None
    card, blocker = min(wanted, key=lambda pair: (pair[0].rank, pair[1].index - pair[0].index))
    return about(verdicts.LOCKED_IN(card=card, blocker=blocker, spot=names.spot(card.spot)))


def _blocker(position: Position, pile: Stack, card: Lying) -> Lying | None:
    """The first card above `card` that would have to move by itself, and has no place."""
    rules, above = position.rules, pile[card.index + 1 :]
    space = not all(position.tableau) and space_takes(rules, card.in_waste)
    others = (p for spot, p in enumerate(position.tableau, 1) if p and str(spot) != card.spot)
    taken = {RANK_ON[other[-1].rank] for other in others}
    while above and not space:
        carried = rules.move_runs and not card.in_waste
        length = run_length(above) if carried else 1
        head, above = above[-length], above[:-length]
        if head.rank not in taken and not foundation_accepts(position.foundations, head.card):
            return head
    return None


def _out_of_order(position: Position) -> Reason | None:
    """Two neighbours that cannot both stay, and have nowhere to go."""
    if position.rules.spaces == "any" and not all(position.tableau):
        return None
    taken = {RANK_ON[pile[-1].rank] for pile in position.tableau if pile}
    faults = [
        (under, over)
        for pile in stacks(position).values()
        for under, over in pairwise(pile)
        if under.rank <= over.rank and not taken & {under.rank, over.rank}
    ]
    if not faults:
        return None
    under, over = max(faults, key=lambda pair: pair[1].rank)
    return about(verdicts.OUT_OF_ORDER(card=over, under=under, spot=names.spot(over.spot)))
