"""Plays three sagas at random: python3 examples/gymnasium/random_agent.py"""
import gymnasium as gym

import worldgame_env  # Registers Worldgame-v0.

env = gym.make("Worldgame-v0", hero="wizard", max_rounds=300)
env.action_space.seed(0)
for seed in (1, 2, 3):
    observation, info = env.reset(seed=seed)
    total, over = 0.0, False
    while not over:
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        total += reward
        over = terminated or truncated
    print(f"seed {seed}: {info['status']} in round {info['round']}, return {total:.2f}", *info["achievements"])
env.close()
