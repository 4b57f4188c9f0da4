import random

import boardlens
import numpy as np
import pettingzoo
import pytest
from support import cells_of


def at_random(seed):
    chance = random.Random(seed)
    return lambda observation: chance.choice(np.flatnonzero(observation["action_mask"]).tolist())


def reward_of_first(first, second):
    env = pettingzoo.make("aec", "classic/connect_four-v3")
    env.reset()
    players, rewards = dict(zip(env.possible_agents, (first, second), strict=True)), {}
    for name in env.agent_iter():
        observation, rewards[name], is_over, _, _ = env.last()
        assert not is_over or first(observation) is None
        env.step(None if is_over else players[name](observation))
    return rewards[env.possible_agents[0]]


def test_moving_first_it_wins_fifty_of_fifty_in_pettingzoo():
    levels = ["child", "easy", "medium", "hard", "expert"]
    rivals = [at_random(seed) for seed in range(24)] + [boardlens.agents.pettingzoo()]
    rivals += [boardlens.agents.pettingzoo(level=level, seed=seed) for level in levels for seed in range(5)]
    assert [reward_of_first(boardlens.agents.pettingzoo(), rival) for rival in rivals] == [1] * 50


def test_the_connectx_agent_blocks_and_counts_from_zero():
    agent = boardlens.agents.connectx(level="easy")
    observation = {"board": cells_of("17171").ravel().tolist(), "mark": 2}
    assert agent(observation, {"rows": 6, "columns": 7, "inarow": 4}) == 0
    with pytest.raises(ValueError, match="8x6 has 48 cells"):
        agent(observation, {"rows": 6, "columns": 8, "inarow": 4})
    with pytest.raises(ValueError, match="`level` cannot be"):
        boardlens.agents.connectx(level="grandmaster")
