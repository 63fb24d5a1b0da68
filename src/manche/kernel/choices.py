"""The solver's copy of which moves are legal, less those that docs/solver.md proves needless.

Each kind of game has a function, which fills `scratch.moves` and counts them. Targets are sets of
slots. No choice here may depend on the order of the piles.
"""

from manche.kernel.cards import has, only, rank_of, without_lowest
from manche.kernel.foundations import cards_wanted, goes_up
from manche.kernel.intrinsics import lowest_bit
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import (
    EMPTY_PILE,
    RANK_CODES,
    SPACES_ANY,
    SPACES_NONE,
    Pile,
    Search,
    State,
)
from manche.kernel.moves import DRAW, FIRST_WASTE, HOME, SPLIT, THEN_UP, lift, onto


@compiled
def list_moves(search: Search, state: State) -> int:
    rules = search.rules
    if rules.move_buried:
        return _buried_moves(search, state)
    if not rules.foundations:
        return _top_moves(search, state)
    if rules.move_runs and search.plan.under and not _is_beam(search):
        return _all_run_moves(search, state)
    if rules.move_runs:
        return _run_moves(search, state)
    return _single_moves(search, state)


@inlined
def _buried_moves(search: Search, state: State) -> int:
    """No foundations, and any one card may move."""
    space = _for_the_tableau(search, _find_takers(search, state, False))
    count = 0
    for slot in range(search.rules.piles):
        pile = search.piles[state.slots[slot]]
        spaces = space if pile.height > 1 else 0
        for above in range(pile.height):
            targets = (_takers(search, pile.card) | spaces) & ~only(slot)
            count = _add(search, count, lift(slot, 1, above), targets)
            pile = search.piles[pile.below]
    return count


@inlined
def _top_moves(search: Search, state: State) -> int:
    """No foundations, and the top card moves, or any part of the top run."""
    space = _for_the_tableau(search, _find_takers(search, state, False))
    count = 0
    for slot in range(search.rules.piles):
        pile = search.piles[state.slots[slot]]
        for cards in range(1, 1 + (pile.run if search.rules.move_runs else min(pile.run, 1))):
            targets = _takers(search, pile.card) | (space if pile.height > 1 else 0)
            count = _add(search, count, lift(slot, cards, 0), targets)
            pile = search.piles[pile.below]
    return count


@inlined
def _run_moves(search: Search, state: State) -> int:
    """Foundations, and runs move. One is split only to send up the card that this uncovers."""
    # A run can always move on from one target to another, so a proof needs to try only one. A beam
    # tries them all, as their costs differ.
    one_target = not _is_beam(search)
    space = _find_takers(search, state, one_target)
    hopping = one_target and search.rules.spaces == SPACES_ANY
    if hopping and _merge(search, state):
        return 1
    count = _waste_moves(search, state, space, hopping, 0)
    space, wanted = _for_the_tableau(search, space), cards_wanted(state.homes)
    for slot in range(search.rules.piles):
        top = search.piles[state.slots[slot]]
        if top.height == 0:
            continue
        if top.cards & wanted:
            if has(wanted, top.card):
                count = _add(search, count, lift(slot, 1, 0), only(HOME))
            pile = top
            for cards in range(1, top.run):
                under = search.piles[pile.below]
                if has(wanted, under.card):
                    targets = _targets(search, pile.card, space, hopping)
                    count = _add(search, count, lift(slot, cards, 0) | THEN_UP, targets)
                pile = under
        targets = _targets(search, _run_rank(top), space if top.run < top.height else 0, hopping)
        count = _add(search, count, lift(slot, top.run, 0), targets)
    return _add_draw(search, state, count)


@inlined
def _all_run_moves(search: Search, state: State) -> int:
    """As `_run_moves`, with every split and target. A needless move may still shorten a win."""
    count = _top_moves(search, state)
    for slot in range(search.rules.piles):
        card = search.piles[state.slots[slot]].card
        if card and goes_up(state.homes, card):
            count = _add(search, count, lift(slot, 1, 0), only(HOME))
    count = _waste_moves(search, state, _find_takers(search, state, False), False, count)
    return _add_draw(search, state, count)


@inlined
def _single_moves(search: Search, state: State) -> int:
    """Foundations, and cards move one at a time."""
    space = _find_takers(search, state, False)
    # A beam may lose wins. It takes a card off a run only to move the card beneath at once.
    hasty = _is_beam(search) and search.rules.spaces != SPACES_ANY
    if state.uncovered >= 0:
        assert hasty
        count, first, last = 0, state.uncovered, state.uncovered
    else:
        count, first, last = _waste_moves(search, state, space, False, 0), 0, search.rules.piles - 1
    space = _for_the_tableau(search, space)
    for slot in range(first, last + 1):
        pile = search.piles[state.slots[slot]]
        if pile.height == 0:
            continue
        lifting = lift(slot, 1, 0)
        if goes_up(state.homes, pile.card):
            count = _add(search, count, lifting, only(HOME))
        targets = _takers(search, pile.card) | (space if pile.height > 1 else 0)
        if targets and hasty and pile.run > 1:
            beneath = search.piles[pile.below].card
            if not (goes_up(state.homes, beneath) or _takers(search, beneath)):
                continue
            lifting |= SPLIT
        count = _add(search, count, lifting, targets)
    return _add_draw(search, state, count)


@inlined
def _waste_moves(search: Search, state: State, space: int, hopping: bool, count: int) -> int:
    space = 0 if search.rules.spaces == SPACES_NONE else space
    for slot in range(FIRST_WASTE, FIRST_WASTE + search.rules.wastes):
        card = search.piles[state.slots[slot]].card
        if card:
            up = only(HOME) if goes_up(state.homes, card) else 0
            targets = _targets(search, card, space, hopping) | up
            count = _add(search, count, lift(slot, 1, 0), targets)
    return count


@inlined
def _add_draw(search: Search, state: State, count: int) -> int:
    """A beam makes its own draws, so it is offered none."""
    if _is_beam(search) or state.drawn == search.opening.stock_size:
        return count
    search.scratch.moves[count] = DRAW
    return count + 1


@inlined
def _is_beam(search: Search) -> bool:
    return search.plan.width > 0


@inlined
def _for_the_tableau(search: Search, space: int) -> int:
    return space if search.rules.spaces == SPACES_ANY else 0


@compiled
def _find_takers(search: Search, state: State, just_one: bool) -> int:
    """Notes the piles that take each rank. Returns one space, as all spaces are alike."""
    takers, space = search.scratch.takers, 0
    for rank in range(RANK_CODES):
        takers[rank] = 0
    for slot in range(search.rules.piles):
        pile = state.slots[slot]
        if pile == EMPTY_PILE:
            space = space or only(slot)
            continue
        rank = rank_of(search.piles[pile].card) - 1
        if not (just_one and takers[rank]):
            takers[rank] |= only(slot)
        elif pile >= state.slots[lowest_bit(takers[rank])]:
            takers[rank] = only(slot)
    return space


@inlined
def _merge(search: Search, state: State) -> bool:
    """Offers only a move of a whole pile onto another, if any. It can be undone, so is safe."""
    highest = 0
    for slot in range(search.rules.piles):
        pile = search.piles[state.slots[slot]]
        if state.slots[slot] > highest and pile.run == pile.height:
            targets = _takers(search, _run_rank(pile))
            if targets:
                search.scratch.moves[0] = onto(lift(slot, pile.run, 0), lowest_bit(targets))
                highest = state.slots[slot]
    return highest > 0


@inlined
def _run_rank(pile: Pile) -> int:
    """The rank of the card that starts the top run."""
    return rank_of(pile.card) + pile.run - 1


@inlined
def _takers(search: Search, card: int) -> int:
    """The piles that this card builds on. A bare rank may be given too."""
    return search.scratch.takers[rank_of(card)]


@inlined
def _targets(search: Search, card: int, space: int, hopping: bool) -> int:
    takers = _takers(search, card)
    return takers if takers and hopping else takers | space


@inlined
def _add(search: Search, count: int, lifting: int, targets: int) -> int:
    while targets:
        search.scratch.moves[count] = onto(lifting, lowest_bit(targets))
        count += 1
        targets = without_lowest(targets)
    return count
