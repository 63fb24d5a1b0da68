"""A quick estimate of the chance of a player who draws now, and then plays fairly and well."""

from manche.kernel.beam import choose_roots, explore
from manche.kernel.cards import CARD_CODES, has, only
from manche.kernel.endings import wins_ending
from manche.kernel.expand import OPENING, ROOT, add_child, has_room, set_up
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import Search, Weighing
from manche.kernel.moves import DRAW
from manche.kernel.network import as_chance, judge
from manche.kernel.table import forget_from, mix

_LAST_CARDS = 12  # with no more unseen than this, it costs little to finish the game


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
    search.progress.heap_count = 0
    state, odds = ROOT, 0.0
    for _ in range(weighing.draws):
        state = add_child(search, state, DRAW)
        if search.states[state].drawn == search.opening.stock_size:
            return 1.0 if wins_ending(search, state, weighing.endgame_nodes) else 0.0
        explore(search, state, weighing.patience)
        choose_roots(search, 1, weighing.shortlist)
        state = search.progress.roots[0]
        odds = judge(search, search.states[state])
        early = search.opening.stock_size - search.states[state].drawn > _LAST_CARDS
        if (early and odds > weighing.sure_odds) or not has_room(search):
            break
    return as_chance(odds)
