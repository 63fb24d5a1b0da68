"""A Gymnasium environment: `gymnasium.make("manche.gym:Manche-v0", game="dieppe")`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from manche.coach.book import GRADES, book_deals
from manche.engine.cards import SUITS, Card, Pile
from manche.engine.deals import FIRST_TWISTER_DEAL, deal, read_deal_number
from manche.engine.errors import MancheError, quoted
from manche.engine.moves import DRAW, FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position, View, after
from manche.engine.rules import Rules, find_rules
from manche.solver.solve import solve

Observation = dict[str, NDArray[np.int8]]
Wish = int | str  # a deal's number, "winnable" or a grade
_CODES = {Card(r, s): 4 * (r - 1) + i + 1 for r in range(1, 14) for i, s in enumerate(SUITS)}
_MOST_STEPS = 2_000
_MOST_DEALS = 1_000  # tried in one reset, as some house rules never deal a move
_NODES_A_DEAL = 200_000  # not seconds, so that a seed gives the same deal on any machine
_MOST_NODES = 20_000_000  # in one reset


class RenderModeError(MancheError, TypeError):
    """Stable-Baselines3 asks for "rgb_array", and tries again without it after a `TypeError`."""


class MancheEnv(gymnasium.Env[Observation, Any]):
    """The action `n` is `moves[n]`. A win is worth 1, and an illegal action changes nothing."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str | Rules = "dieppe",
        render_mode: str | None = None,
        deal: int | str | None = None,
    ) -> None:
        """`deal` is for each reset that names none, such as those of a vector environment."""
        if render_mode not in (None, *self.metadata["render_modes"]):
            given = quoted(render_mode)
            raise RenderModeError(f'render_mode is "ansi" or "human", not {given}')
        self.render_mode = render_mode
        self._rules = rules = find_rules(game)
        self._wish = _read_wish(rules, deal)
        # What was dealt, under a run that is built down to the Ace.
        self._height = rules.pile_depth + rules.ranks - 1
        self.moves = _every_move(rules, self._height)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self.action_space = spaces.Discrete(len(self.moves))
        last = 4 * rules.ranks
        areas: dict[str, tuple[int, tuple[int, ...]]] = {}
        areas["tableau"] = last, (rules.piles, self._height)
        if rules.has_foundations:
            areas["foundations"] = rules.ranks, (4, rules.decks)
        if rules.wastes:
            undealt = max(1, rules.pack_size - rules.piles * rules.pile_depth)
            self._waste_size = -(-undealt // rules.wastes)
            areas["wastes"] = last, (rules.wastes, self._waste_size)
            areas["unseen"] = rules.decks, (last,)
        self.observation_space: Any = spaces.Dict(
            {key: spaces.Box(0, high, shape, np.int8) for key, (high, shape) in areas.items()}
        )
        self._arrive(self._opening(1))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A random deal that has a move. `options["deal"]` is a number, "winnable" or a grade."""
        super().reset(seed=seed)
        wish = _read_wish(self._rules, (options or {}).get("deal")) or self._wish
        self._arrive(self._opening(wish))
        return self._seen()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            last = len(self.moves) - 1
            raise MancheError(f"An action is a whole number from 0 to {last}, not {quoted(action)}")
        reward = 0.0
        if int(action) in self._legal:
            self._arrive(after(self._position, self.moves[int(action)]))
            reward = float(not self._legal and self._position.status == "won")
        observation, info = self._seen()
        return observation, reward, not self._legal, False, info

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self._position, end="\n\n")
        return str(self._position) if self.render_mode == "ansi" else None

    def view(self) -> View:
        return self._position.view()

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where libraries such as sb3-contrib look for it."""
        mask = np.zeros(len(self.moves), np.bool_)
        mask[self._legal] = True
        return mask

    def _opening(self, wish: Wish | None) -> Position:
        if isinstance(wish, int):
            return deal(self._rules, wish)
        if wish is None:
            return next(self._playable(), None) or self._random()
        if book := _book(self._rules, wish):
            return deal(self._rules, book[self.np_random.integers(len(book))])
        return self._proved_winnable()

    def _random(self) -> Position:
        return deal(self._rules, int(self.np_random.integers(FIRST_TWISTER_DEAL, 2**63)))

    def _playable(self) -> Iterator[Position]:
        for _ in range(_MOST_DEALS):
            if (start := self._random()).legal_moves():
                yield start

    def _proved_winnable(self) -> Position:
        nodes = 0
        for start in self._playable():
            solution = solve(start, nodes=_NODES_A_DEAL)
            if solution.verdict == "winnable":
                return start
            if (nodes := nodes + solution.nodes) > _MOST_NODES:
                break
        game = self._rules.title
        raise MancheError(f"No winnable deal of {game} was found")

    def _arrive(self, position: Position) -> None:
        self._position = position
        self._legal = [self._actions[move] for move in position.legal_moves()]

    def _seen(self) -> tuple[Observation, dict[str, Any]]:
        rules, view = self._rules, self.view()
        seen = {"tableau": _grid(view.tableau, self._height)}
        if rules.has_foundations:
            tops: dict[str, list[int]] = {suit: [] for suit in SUITS}
            for top in sorted(view.foundations, reverse=True):
                tops[top.suit].append(top.rank)
            rows = [ranks + [0] * (rules.decks - len(ranks)) for ranks in tops.values()]
            seen["foundations"] = np.array(rows, np.int8)
        if rules.wastes:
            seen["wastes"] = _grid(view.wastes, self._waste_size)
            codes = np.frombuffer(_codes(view.unseen), np.int8)
            seen["unseen"] = np.bincount(codes, minlength=4 * rules.ranks + 1)[1:].astype(np.int8)
        if self.render_mode == "human":
            self.render()
        return seen, {"action_mask": self.action_masks().astype(np.int8)}


def _read_wish(rules: Rules, wish: Any) -> Wish | None:
    if wish is None:
        return None
    if not isinstance(wish, str) or any(map(str.isdigit, wish)):
        return read_deal_number(wish)
    if wish not in ("winnable", *GRADES):
        given = quoted(wish)
        raise MancheError(f'deal is a number, "winnable", "easy", "medium" or "hard", not {given}')
    if wish != "winnable" and not _book(rules, wish):
        game = rules.title
        raise MancheError(f"{game} has no graded deals")
    return wish


@lru_cache(maxsize=16)
def _book(rules: Rules, wish: Any) -> list[int]:
    return book_deals(rules, None if wish == "winnable" else wish)


def _every_move(rules: Rules, height: int) -> tuple[Move, ...]:
    """All that could ever be legal, and a few more. Trained agents depend on this order."""
    piles, home = PILE_SPOTS[: rules.piles], (FOUNDATION,) * rules.has_foundations
    moves = [DRAW] * bool(rules.wastes)
    for source in (*piles, *WASTE_SPOTS[rules.wastes]):
        moves += [Move(source, target) for target in (*piles, *home) if target != source]
    pairs = [(source, target) for source in piles for target in piles if target != source]
    if rules.move_runs:
        moves += [Move(*pair, count) for count in range(2, rules.ranks + 1) for pair in pairs]
    if rules.move_buried:
        moves += [Move(*pair, 1, place) for place in range(1, height) for pair in pairs]
    return tuple(moves)


def _codes(pile: Pile) -> bytes:
    return bytes(map(_CODES.__getitem__, pile))


def _grid(piles: Sequence[Pile], width: int) -> NDArray[np.int8]:
    """Top cards first, so that those in play are always in the first column."""
    rows = bytearray().join([_codes(pile[::-1]).ljust(width, b"\0") for pile in piles])
    return np.frombuffer(rows, np.int8).reshape(len(piles), width)


gymnasium.register("Manche-v0", "manche.gym:MancheEnv", max_episode_steps=_MOST_STEPS)
