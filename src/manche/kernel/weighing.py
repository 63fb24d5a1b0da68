"""A quick estimate of the chance of a player who draws now, and then plays fairly and well."""

from manche.kernel.beam import beam, begin_beam, choose_roots, explore
from manche.kernel.cards import CARD_CODES, has, only
from manche.kernel.exhaust import begin_exhaust, exhaust
from manche.kernel.expand import OPENING, ROOT, add_child, has_room, set_up
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import Search, Weighing
from manche.kernel.moves import DRAW
from manche.kernel.network import as_chance, judge
from manche.kernel.table import admit, forget_from, mix


@compiled
def weigh(search: Search, weighing: Weighing) -> float:
    """The mean outcome over shuffles of the stock, which it leaves shuffled."""
    set_up(search)
    total = 0.0
    for future in range(weighing.futures):
        if search.progress.pile_count > len(search.piles) // 4:
            set_up(search)
        _imagine_stock(search, future)
        total += _play_on(search, weighing)
    return total / weighing.futures


@inlined
def _imagine_stock(search: Search, future: int) -> None:
    """Shuffles every card of the game, and keeps the unseen cards.

    So all the positions of a game meet nearly the same futures, and its graph is steadier.
    """
    opening, places = search.opening, search.scratch.places
    unseen = twins = 0
    for place in range(opening.first_in_stock, opening.first_in_stock + opening.stock_size):
        twins |= unseen & only(opening.cards[place])
        unseen |= only(opening.cards[place])
    noise, count = mix(future, 1), opening.first_in_stock
    for place in range(search.rules.decks * CARD_CODES):
        noise = mix(noise, 1)
        other = (noise >> 16 & 0xFFFF_FFFF) * (place + 1) >> 32
        places[place] = places[other]
        places[other] = place
    for place in range(search.rules.decks * CARD_CODES):
        card = places[place] % CARD_CODES
        if has(unseen if places[place] < CARD_CODES else twins, card):
            opening.cards[count] = card
            count += 1


@compiled
def _play_on(search: Search, weighing: Weighing) -> float:
    """The network is trusted when it is sure of a win. Of a loss it is often wrong."""
    # The player draws without making even the safe moves, which may bury a card that could go up.
    copy(search.states[ROOT], search.states[OPENING])
    forget_from(search, ROOT + 1)
    search.progress.heap_count = search.progress.winner = 0
    state, odds = ROOT, 0.0
    for _ in range(weighing.draws):
        state = add_child(search, state, DRAW)
        if search.states[state].drawn == search.opening.stock_size:
            return 1.0 if wins_ending(search, state, weighing.endgame_nodes) else 0.0
        explore(search, state, weighing.patience)
        choose_roots(search, 1, weighing.shortlist)
        state = search.progress.roots[0]
        odds = judge(search, search.states[state])
        if odds > weighing.sure_odds or not has_room(search):
            break
    return as_chance(odds)


@compiled
def wins_ending(search: Search, state: int, nodes: int) -> bool:
    """Whether a win is found with the stock out. The beam is quick, but misses long shuffles."""
    plan, progress = search.plan, search.progress
    begin_beam(search, state)
    beam(search, progress.nodes + nodes // 4)
    if not progress.winner:
        copy(search.states[ROOT], search.states[state])
        forget_from(search, ROOT)
        admit(search)
        width, plan.width, progress.heap_count = plan.width, 0, 0
        begin_exhaust(search)
        exhaust(search, progress.nodes + nodes)
        plan.width = width
    return progress.winner != 0
