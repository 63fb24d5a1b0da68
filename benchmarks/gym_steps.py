"""The Gymnasium environment's steps a second, beside the bare engine's moves. It needs manche[gym].

python benchmarks/gym_steps.py
"""

import random
import time

import gymnasium
from engine import moves_a_second

from manche import GAMES

SECONDS = 1.0


def steps_a_second(game):
    """Random legal actions through the wrappers of `make`, with a reset after at most 200."""
    env, rng, steps = gymnasium.make("manche.gym:Manche-v0", game=game), random.Random(1), 0
    env.reset(seed=1)
    began = time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        _, info = env.reset()
        for _ in range(200):
            *_, ended, _, info = env.step(rng.choice(info["action_mask"].nonzero()[0]))
            steps += 1
            if ended:
                break
    return steps / spent


if __name__ == "__main__":
    for name, rules in GAMES.items():
        steps, moves = steps_a_second(name), moves_a_second(rules, as_text=False)
        print(f"{name:15} {steps:7,.0f} steps a second, {steps / moves:.2f} of the engine's moves")
