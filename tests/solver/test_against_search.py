"""The solver against a search of the engine's own moves that prunes nothing."""

import random
from collections import Counter
from dataclasses import fields, replace
from itertools import chain

import pytest

from manche import GAMES, Position, Rules, deal, solve
from manche.engine.position import replay
from manche.solver import addresses
from manche.solver.addresses import EXHAUSTED, WON
from manche.solver.batch import verdicts
from manche.solver.counting import obstacle
from manche.solver.parts import parts
from manche.solver.plans import Plan, costs_for
from manche.solver.workspace import SMALL, Workspace
from support.positions import exhaust, small_position, small_rules

NODES = 2_000_000


def judged(seeds, limit=1500, **fixed):
    for seed in seeds:
        position = small_position(seed, **fixed)
        if position.status == "playing" and (truth := exhaust(position, limit)) is not None:
            yield position, bool(truth)


@pytest.fixture(scope="module")
def cases():
    return list(judged(range(900)))


def test_the_cases_cover_every_field_with_wins_and_losses(cases):
    seen = Counter(
        (field.name, getattr(position.rules, field.name), winnable)
        for position, winnable in cases
        for field in fields(Rules)
    )
    wanted = {"spaces": ["any", "waste", "none"], "goal": ["foundations", "runs", "king-to-ace"]}
    wanted |= {"decks": [1, 2], "wastes": [0, 1, 2, 3]}
    wanted |= dict.fromkeys(["ranks", "piles", "pile_depth"], (3, 4))
    switches = ["move_runs", "move_buried", "opening_draw", "deal_to_foundations"]
    for name, values in (wanted | dict.fromkeys(switches, (True, False))).items():
        for value in values:
            assert seen[name, value, True] and seen[name, value, False], (name, value)


def test_verdicts_agree(cases):
    for position, winnable in cases:
        solution = solve(position, nodes=NODES)
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), position
        assert (replay(position, solution.moves).status == "won") == winnable


def complete_search(workspace, position, spare_piles=0):
    workspace.start(position, Plan(costs_for(position.rules)), spare_piles)
    return workspace.advance(NODES)[0]


def test_the_complete_search_alone_agrees(cases):
    """Beams find most wins first, and would hide a pruning that loses one."""
    workspace = Workspace(1 << 28)
    for position, winnable in cases:
        assert complete_search(workspace, position) == (WON if winnable else EXHAUSTED), position


@pytest.mark.parametrize("spaces", ["any", "waste", "none"])
def test_no_win_is_pruned_where_runs_split_and_twins_compete(spaces):
    workspace, outcomes = Workspace(1 << 28), Counter()
    rules = {"goal": "foundations", "decks": 2, "ranks": 4, "move_runs": True, "piles": 3}
    for position, winnable in judged(range(120), spaces=spaces, **rules):
        assert complete_search(workspace, position) == (WON if winnable else EXHAUSTED), position
        outcomes[winnable] += 1
    assert outcomes[True] > 5 and outcomes[False] > 5


def test_a_win_that_needs_a_run_split_is_found():
    rules = Rules(decks=1, ranks=3, piles=2, spaces="none")
    layout = {"tableau": [["3H", "3D"], ["AH", "3C", "2H"]], "foundations": ["2C", "2D", "3S"]}
    position = Position.from_dict(rules, layout)
    workspace = Workspace(SMALL)
    assert complete_search(workspace, position) == WON
    assert "2-1" in map(str, workspace.line(rules))


@pytest.mark.parametrize("order", [1, -1])
def test_only_the_second_twin_wins(order):
    piles = [["2C"], ["AC", "2C"]][::order]
    layout = {"tableau": piles, "foundations": ["AC", *["2D", "2H", "2S"] * 2]}
    position = Position.from_dict(Rules(ranks=2, piles=2, spaces="none"), layout)
    right, wrong = ("2-f", "1-f")[::order]
    assert solve(position.play(wrong), nodes=NODES).verdict == "unwinnable"
    assert str(solve(position, nodes=NODES).moves[0]) == right
    assert complete_search(Workspace(SMALL), position) == WON


def test_counting_and_lifting_out_ranks_never_deny_a_win():
    workspace, seen = Workspace(SMALL), Counter()
    sparse = {"goal": "runs", "decks": 1, "ranks": 9, "piles": 4}  # some ranks are not dealt
    for position, winnable in chain(
        judged(range(400), goal="runs", decks=1), judged(range(700), 400, **sparse)
    ):
        seen["counted"] += obstacle(position) is not None
        assert not (winnable and obstacle(position)), position
        for part in parts(position):
            outcome = complete_search(workspace, *part)
            assert outcome == WON or not winnable, position
            seen[winnable, outcome, part.spare_piles > 0] += 1
    assert seen["counted"] > 20
    for sparing in (False, True):
        assert seen[True, WON, sparing] > 20 and seen[False, EXHAUSTED, sparing] > 20, seen


@pytest.mark.parametrize("decks", [1, 2])
def test_stuck_kings_never_deny_a_win_and_the_kernel_finds_the_same(decks):
    workspace, stuck = Workspace(SMALL), Counter()
    rules = {"goal": "foundations", "decks": decks, "ranks": 3, "piles": 3, "spaces": "waste"}
    for position, winnable in judged(range(300), **rules):
        assert complete_search(workspace, position) == (WON if winnable else EXHAUSTED), position
        workspace.start(position, Plan())
        at_a_glance = workspace.advance(0)[0] == EXHAUSTED
        assert at_a_glance == (obstacle(position) is not None), position
        stuck[at_a_glance, winnable] += 1
    assert stuck[True, False] > 20 and stuck[False, True] > 20 and not stuck[True, True]


def test_wins_with_top_cards_only_are_shortest():
    for number in (1138, 3370, 4620, 4878, 12610):
        position = deal("dover-puzzle", number)
        assert len(solve(position, nodes=NODES).moves) == exhaust(position, 10**6, shortest=True)


def test_the_compiled_shuffle_deals_what_the_engine_does():
    rng, workspace = random.Random(1), Workspace(SMALL)
    edges = [1, 31999, 32000, 2**32 - 1, 2**32, 2**63 - 1]
    whole = replace(GAMES["dover"], decks=2, piles=10, pile_depth=13)
    for rules in [GAMES["dover"], whole, *(small_rules(rng, goal="runs") for _ in range(10))]:
        for number in edges + [rng.randrange(1, 10**digits) for digits in range(2, 19, 2)]:
            workspace.screen(rules, [number], Plan(), 1)
            opening = workspace.instance.read(addresses.OPENING.address, addresses.OPENING.size)
            ranks = bytes(card.rank for pile in deal(rules, number).tableau for card in pile)
            assert addresses.OPENING.unpack(opening)["cards"].rstrip(b"\0") == ranks


def test_a_batch_says_what_solve_does():
    rules = replace(GAMES["dover"], ranks=6, piles=4)
    for numbers in (range(1, 80), range(2**63 - 5, 2**63 + 5)):
        alone = [solve(deal(rules, number), nodes=NODES).verdict for number in numbers]
        assert verdicts(rules, numbers, 60) == alone
