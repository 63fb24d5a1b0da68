"""The chance of a player who draws now, and then plays fairly and well."""

from manche.kernel.beam import beam, begin_beam, choose_roots, explore
from manche.kernel.expand import ROOT, add_child, has_room, set_up
from manche.kernel.jit import compiled, inlined
from manche.kernel.lookahead import shuffle_stock
from manche.kernel.memory import Search, Weighing
from manche.kernel.moves import DRAW
from manche.kernel.network import as_chance, judge


@compiled
def weigh(search: Search, weighing: Weighing) -> float:
    """The mean outcome over shuffles of the stock, with each card first in turn.

    It stops early, once the mean is known well enough, and leaves the stock shuffled.
    """
    opening, unseen = search.opening, search.scratch.unseen
    set_up(search)
    odds = judge(search, search.states[ROOT])
    if abs(odds) > search.plan.sure_odds:
        return as_chance(odds)
    noise = shuffle_stock(opening, 0, opening.stock_size, 0)
    for place in range(opening.stock_size):
        unseen[place] = opening.cards[opening.first_in_stock + place]
    total, squares, futures = 0.0, 0.0, 0
    while futures < weighing.futures:
        noise = _imagine_stock(search, futures % opening.stock_size, noise)
        set_up(search)
        outcome = _play_on(search, weighing)
        total, squares, futures = total + outcome, squares + outcome * outcome, futures + 1
        # The first few outcomes may agree by luck, so the 1 adds a contrary one to their spread.
        if 1 + squares - total * total / futures < (weighing.error * futures) ** 2:
            break
    return total / futures


@inlined
def _imagine_stock(search: Search, leader: int, noise: int) -> int:
    """Puts one card first and shuffles the rest. Returns the generator's next state."""
    opening, unseen = search.opening, search.scratch.unseen
    cards, first = opening.cards, opening.first_in_stock
    for place in range(opening.stock_size):
        cards[first + place] = unseen[place]
    cards[first], cards[first + leader] = cards[first + leader], cards[first]
    return shuffle_stock(opening, 1, opening.stock_size, noise)


@inlined
def _play_on(search: Search, weighing: Weighing) -> float:
    """Plays to the end, or until the network is sure, and gives the chance of a win."""
    state = ROOT
    while True:
        state = add_child(search, state, DRAW)
        if search.states[state].drawn == search.opening.stock_size:
            return 1.0 if _wins_endgame(search, state, weighing.endgame_nodes) else 0.0
        explore(search, state, weighing.patience)
        choose_roots(search, 1, weighing.shortlist)
        state = search.progress.roots[0]
        odds = judge(search, search.states[state])
        if abs(odds) > weighing.sure_odds or not has_room(search):
            return as_chance(odds)


@compiled
def _wins_endgame(search: Search, state: int, nodes: int) -> bool:
    """Whether the plan's beam finds a win, with the stock out."""
    begin_beam(search, state)
    beam(search, search.progress.nodes + nodes)
    return search.progress.winner != 0
