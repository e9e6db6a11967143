"""Checks examples/gymnasium against a built game. `.ci/run` installs Gymnasium and runs this."""
import subprocess
import sys
import unittest
import warnings
from pathlib import Path

import gymnasium as gym
from gymnasium.utils.env_checker import check_env

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
sys.path.insert(0, str(EXAMPLES / "gymnasium"))
import worldgame_env  # Registers Worldgame-v0.


class EnvironmentTest(unittest.TestCase):
    def make(self, **flags):
        env = gym.make("Worldgame-v0", **flags)
        self.addCleanup(env.close)
        return env

    def test_passes_the_checker_without_a_warning(self):
        modes = [{"mode": mode} for mode in ("saga", "campaign", "classic", "homestead", "duel")]
        for flags in [*modes, {"mod": [EXAMPLES / "mods/swamp.json"]}, {"load": "example-duel"}]:
            with self.subTest(**flags), warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)
                check_env(self.make(**flags).unwrapped)

    def test_a_refused_action_changes_nothing(self):
        env = self.make()
        before, _ = env.reset(seed=1)
        after, reward, *_, info = env.step(env.unwrapped.actions.index("heavy"))
        self.assertIn("duel", info["error"])
        self.assertEqual((reward, after["stats"].tolist()), (0, before["stats"].tolist()))

    def test_truncates(self):
        env = self.make(max_rounds=2)
        self.assertEqual(env.reset(seed=42)[1]["seed"], "42")
        wait = env.unwrapped.actions.index("wait")
        self.assertEqual([env.step(wait)[2:4] for _ in range(2)], [(False, False), (False, True)])

    def test_a_bad_flag_is_named(self):
        with self.assertRaisesRegex(RuntimeError, 'no hero called "wizzard"'):
            self.make(hero="wizzard")

    def test_runs_as_a_vector(self):
        envs = gym.make_vec("Worldgame-v0", 2, mode="duel")
        self.addCleanup(envs.close)
        envs.action_space.seed(0)
        _, info = envs.reset(seed=1)
        endings = 0
        for _ in range(100):
            _, _, terminated, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
            endings += terminated.sum()
        self.assertGreater(endings, 2)

    def test_the_example_plays(self):
        command = [sys.executable, "-B", EXAMPLES / "gymnasium/random_agent.py"]
        self.assertEqual(subprocess.check_output(command, text=True).count("return"), 3)


if __name__ == "__main__":
    unittest.main()
