"""What a search for a short win counts.

Every win from a position has the same number of draws and of moves to foundations. So those are
*free*, and only a move onto a pile is *paid*.
"""

from manche.kernel.cards import lower_in_suit
from manche.kernel.costs import price
from manche.kernel.intrinsics import bit_count
from manche.kernel.jit import inlined
from manche.kernel.memory import Pile, Search, State
from manche.kernel.moves import DRAW, HOME, target_of

_PACK = 52


@inlined
def is_paid(move: int) -> bool:
    return move != DRAW and target_of(move) != HOME


@inlined
def is_too_long(search: Search, state: State) -> bool:
    """In a proof, a state's price is the fewest paid moves of any win that passes through it."""
    return (state.depth if search.plan.width else price(search, state)) >= search.plan.under


@inlined
def covering_cost(search: Search, pile: Pile, under: Pile) -> int:
    """The cost of covering a card that can go up sooner: the cover will probably have to move."""
    costs, sooner = search.costs, search.plan.sooner[pile.card]
    soon, covered = _PACK - bit_count(sooner), bit_count(under.cards & sooner)
    covers, covers_suit = covered > 0, under.cards & lower_in_suit(pile.card) != 0
    if pile.in_waste:
        cost = costs.waste_soon * soon + costs.waste_over_sooner * covered
        return cost + costs.waste_covers_sooner * covers + costs.waste_covers_suit * covers_suit
    cost = costs.soon * soon + costs.over_sooner * covered + costs.covers_suit * covers_suit
    return cost + (costs.covers_sooner if pile.run == 1 else costs.run_covers_sooner) * covers
