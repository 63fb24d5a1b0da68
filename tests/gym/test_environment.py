import hashlib
import random
from dataclasses import replace

import pytest

import manche

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

HOUSE = [
    manche.Rules(decks=1, ranks=2, piles=10, pile_depth=13),
    manche.Rules(decks=1, ranks=5, piles=3, pile_depth=7, wastes=0),
    manche.Rules(decks=1, ranks=3, piles=2, pile_depth=1, wastes=3, deal_to_foundations=True),
]
GAMES = pytest.mark.parametrize("game", [*manche.GAMES, *HOUSE], ids=str)


def make(game, **options):
    return gymnasium.make("manche.gym:Manche-v0", game=game, **options)


@GAMES
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(game):
    check_env(make(game).unwrapped)


@GAMES
def test_the_mask_and_the_observation_follow_the_engine(game):
    env = make(game, render_mode="ansi")
    env.action_space.seed(1)
    (seen, info), position = env.reset(options={"deal": 7}), manche.deal(game, 7)
    moves = env.unwrapped.moves
    for _ in range(120):
        assert {moves[n] for n in info["action_mask"].nonzero()[0]} == set(position.legal_moves())
        assert seen in env.observation_space and env.render() == str(position)
        rows = [*seen["tableau"], *seen.get("wastes", ())]
        piles = [[((n + 3) // 4, "CDHS"[(n - 1) % 4]) for n in row[::-1] if n] for row in rows]
        assert piles == [list(pile) for pile in (*position.tableau, *position.wastes)]
        assert sum(seen.get("unseen", ()), 0.0) == len(position.stock)
        if position.status != "playing":
            break
        action = env.action_space.sample(info["action_mask"])
        (seen, _, ended, _, info), position = env.step(action), position.play(moves[action])
        assert ended == (position.status != "playing")


def test_only_the_winning_move_is_rewarded():
    env, win = make("dieppe"), manche.solve(manche.deal("dieppe", 1), nodes=10**6).moves
    before = env.reset(options={"deal": 1})
    moves = env.unwrapped.moves
    seen, *nothing, info = env.step(moves.index(manche.Move("1", "8")))
    assert nothing == [0, False, False] and data_equivalence((seen, info), before, exact=True)
    steps = [env.step(moves.index(move)) for move in win]
    assert [step[1:3] for step in steps] == [(0, False)] * (len(win) - 1) + [(1, True)]
    assert steps[-1][0]["foundations"].tolist() == [[13, 13]] * 4
    with pytest.raises(manche.MancheError, match="from 0 to 745"):
        env.step(-1)


def test_nothing_seen_depends_on_the_order_of_the_stock(monkeypatch):
    env, start = make("dieppe"), manche.deal("dieppe", 1)
    seen = env.reset(options={"deal": 1})
    monkeypatch.setattr("manche.gym.deal", lambda *_: replace(start, stock=start.stock[::-1]))
    assert data_equivalence(env.reset(), seen, exact=True)


def test_seeds_give_different_deals_that_have_a_move():
    env, views = make("dover-puzzle"), set()
    for seed in [*range(40), *range(40)]:
        assert env.reset(seed=seed)[1]["action_mask"].any()
        views.add(env.unwrapped.view())
    assert len(views) == 40


def test_actions_keep_their_numbers():
    text = " ".join(
        str(move) for game in ("dieppe", "dover") for move in make(game).unwrapped.moves
    )
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "153e58411b3f"


@pytest.mark.parametrize("wish", ["winnable", "easy", "hard"])
def test_a_seed_chooses_among_the_books_deals(wish):
    numbers = manche.book("dover", None if wish == "winnable" else wish)
    book = {manche.deal("dover", number).view() for number in numbers}
    asked, standing, views = make("dover"), make("dover", deal=wish), set()
    for seed in range(10):
        seen = asked.reset(seed=seed, options={"deal": wish})
        assert data_equivalence(standing.reset(seed=seed), seen, exact=True)
        standing.reset()
        views |= {asked.unwrapped.view(), standing.unwrapped.view()}
    assert len(views) > 15 and views <= book


def test_a_winnable_deal_of_house_rules_is_found_by_search():
    env = make(replace(manche.GAMES["dover"], name="seven", piles=7), deal="winnable")
    for seed in range(6):
        assert data_equivalence(env.reset(seed=seed), env.reset(seed=seed), exact=True)
        start = env.unwrapped.view().sample(random.Random(0))
        assert manche.solve(start, nodes=10**6).verdict == "winnable"


@pytest.mark.parametrize(
    ("game", "wish", "cause"),
    [
        ("dover", "very hard", 'or "hard", not "very hard"'),
        ("dover", 0, "not a deal number"),
        (HOUSE[0], "easy", "has no graded deals"),
        ("dover-strict", "winnable", "No winnable deal of Dover Strict"),
    ],
)
def test_a_deal_that_cannot_be_had_is_refused(game, wish, cause):
    with pytest.raises(manche.MancheError, match=cause):
        make(game).reset(seed=1, options={"deal": wish})


@pytest.mark.filterwarnings("ignore:.*rgb_array")
def test_pictures_are_refused_as_stable_baselines_expects():
    with pytest.raises(TypeError, match='"ansi" or "human", not "rgb_array"') as refusal:
        make("dieppe", render_mode="rgb_array")
    assert isinstance(refusal.value, manche.MancheError)
