"""Choosing the position to draw from, for a player who has not seen the stock."""

from manche.kernel.beam import choose_roots, explore
from manche.kernel.expand import ROOT, add_child, has_room
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import MOST_CANDIDATES, Opening, Search
from manche.kernel.moves import DRAW
from manche.kernel.network import as_chance, judge
from manche.kernel.table import forget_from, mix

# How the imagined player searches after each imagined draw.
_PATIENCE, _SHORTLIST = 4, 6


@compiled
def choose(search: Search) -> int:
    """The best state to draw from. It leaves the stock shuffled.

    The network ranks the candidates. If the game is in doubt, each is then played on for a few
    draws against `plan.futures` shuffles of the unseen cards, and judged where it ends.
    """
    plan, progress, wastes = search.plan, search.progress, search.rules.wastes
    candidates, chances = search.scratch.candidates, search.scratch.chances
    explore(search, ROOT, plan.patience)
    choose_roots(search, plan.width, plan.shortlist)
    count = min(progress.root_count, MOST_CANDIDATES)
    assert count > 0
    for index in range(count):
        candidates[index], chances[index] = progress.roots[index], 0
    # The network knows nothing of the game after the last draw.
    draws = min(plan.horizon, (search.opening.stock_size - 1) // wastes)
    if count == 1 or draws == 0 or judge(search, search.states[candidates[0]]) > plan.sure_odds:
        return candidates[0]

    first_spare, noise, best = progress.state_count, 0, 0
    for _ in range(plan.futures):
        noise = shuffle_stock(search.opening, 0, draws * wastes, noise)
        for index in range(count):
            forget_from(search, first_spare)
            chances[index] += _play_on(search, candidates[index], draws)
    for index in range(count):
        if chances[index] > chances[best]:
            best = index
    return candidates[best]


@inlined
def shuffle_stock(opening: Opening, start: int, stop: int, noise: int) -> int:
    """Shuffles the stock from `start`, as far as `stop`. `noise` is the generator's state."""
    cards, end = opening.cards, opening.first_in_stock + opening.stock_size
    for place in range(opening.first_in_stock + start, opening.first_in_stock + stop):
        noise = mix(noise, 1)
        other = place + (noise >> 16 & 0xFFFF_FFFF) % (end - place)
        cards[place], cards[other] = cards[other], cards[place]
    return noise


@inlined
def _play_on(search: Search, state: int, draws: int) -> float:
    for _ in range(draws):
        if not has_room(search):
            break
        explore(search, add_child(search, state, DRAW), _PATIENCE)
        choose_roots(search, 1, _SHORTLIST)
        state = search.progress.roots[0]
    return as_chance(judge(search, search.states[state]))
