"""Choosing the position to draw from, for a player who has not seen the stock."""

from manche.kernel.beam import choose_roots, explore
from manche.kernel.cards import has, only, without_lowest
from manche.kernel.endings import wins_ending
from manche.kernel.expand import ROOT, add_child, has_room
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import MOST_CANDIDATES, MOST_FUTURES, Opening, Search
from manche.kernel.moves import DRAW
from manche.kernel.network import as_chance, judge
from manche.kernel.table import forget_from, mix

# How the imagined player searches after each imagined draw.
_PATIENCE, _SHORTLIST = 4, 6
_ENDING_NODES = 2000
_FUTURES_A_HEAT = 4


@compiled
def choose(search: Search) -> int:
    """The best state to draw from. It leaves the stock shuffled.

    The network ranks the candidates. If the game is in doubt they race: each is played on for a
    few draws against the same shuffles of the unseen cards, and judged where it ends.
    """
    plan, progress, wastes = search.plan, search.progress, search.rules.wastes
    race = search.scratch.race
    explore(search, ROOT, plan.patience)
    choose_roots(search, plan.width, plan.shortlist)
    count = min(progress.root_count, MOST_CANDIDATES)
    assert count > 0 and plan.futures <= MOST_FUTURES
    # Near the end of the stock a search can tell what the network only guesses, however sure it is.
    left = (search.opening.stock_size + wastes - 1) // wastes
    draws = min(left, plan.horizon)
    sure = draws < left and judge(search, search.states[progress.roots[0]]) > plan.sure_odds
    if count == 1 or sure:
        return progress.roots[0]

    for index in range(count):
        race.states[index] = progress.roots[index]
        race.totals[index] = plan.prior * as_chance(
            judge(search, search.states[race.states[index]])
        )
    first_spare, noise, futures, leader, running = progress.state_count, 0, 0, 0, only(count) - 1
    while futures < plan.futures and without_lowest(running):
        noise = shuffle_stock(
            search.opening, 0, min(draws * wastes, search.opening.stock_size), noise
        )
        for index in range(count):
            if has(running, index):
                forget_from(search, first_spare)
                race.chances[index][futures] = _play_on(search, race.states[index], draws)
                race.totals[index] += race.chances[index][futures]
        futures += 1
        for index in range(count):
            if has(running, index) and race.totals[index] > race.totals[leader]:
                leader = index
        if futures % _FUTURES_A_HEAT == 0:
            for index in range(count):
                if (
                    index != leader
                    and has(running, index)
                    and _is_out(search, index, leader, futures)
                ):
                    running ^= only(index)
    return race.states[leader]


@inlined
def _is_out(search: Search, index: int, leader: int, futures: int) -> bool:
    """Whether a candidate is unlikely to beat the leader by enough to matter."""
    race, plan = search.scratch.race, search.plan
    total = squares = 0.0
    for future in range(futures):
        gap = race.chances[leader][future] - race.chances[index][future]
        total, squares = total + gap, squares + gap * gap
    risk = futures + plan.prior - race.totals[leader]
    margin = race.totals[leader] - race.totals[index] + plan.slack * risk
    return margin * margin >= plan.doubt * (squares - total * total / futures)


@inlined
def shuffle_stock(opening: Opening, start: int, stop: int, noise: int) -> int:
    """Shuffles the stock from `start`, as far as `stop`. `noise` is the generator's state."""
    cards, end = opening.cards, opening.first_in_stock + opening.stock_size
    for place in range(opening.first_in_stock + start, opening.first_in_stock + stop):
        noise = mix(noise, 1)
        other = place + (noise >> 16 & 0xFFFF_FFFF) % (end - place)
        cards[place], cards[other] = cards[other], cards[place]
    return noise


@compiled
def _play_on(search: Search, state: int, draws: int) -> float:
    for _ in range(draws):
        if not has_room(search):
            break
        state = add_child(search, state, DRAW)
        if search.states[state].drawn == search.opening.stock_size:
            return 1.0 if wins_ending(search, state, _ENDING_NODES) else 0.0
        explore(search, state, _PATIENCE)
        choose_roots(search, 1, _SHORTLIST)
        state = search.progress.roots[0]
    return as_chance(judge(search, search.states[state]))
