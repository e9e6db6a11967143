"""Checks examples/gymnasium against a built game. `.ci/run` installs Gymnasium and runs this."""
import faulthandler
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import unittest
import warnings
from pathlib import Path
from unittest import mock

import gymnasium as gym
from gymnasium.utils.env_checker import check_env

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
sys.path.insert(0, str(EXAMPLES / "gymnasium"))
import worldgame_env  # Registers Worldgame-v0.


class EnvironmentTest(unittest.TestCase):
    def setUp(self):
        # A hang fails the run, and shows where it was.
        faulthandler.dump_traceback_later(300, exit=True)
        self.addCleanup(faulthandler.cancel_dump_traceback_later)

    def make(self, **flags):
        env = gym.make("Worldgame-v0", **flags)
        self.addCleanup(env.close)
        return env

    def test_passes_the_checker_without_a_warning(self):
        modes = [{"mode": mode} for mode in ("saga", "campaign", "classic", "homestead", "duel")]
        editions = [{"rules": 2}, {"rules": 3}, {"mode": "duel", "rules": 3}]
        for flags in [*modes, *editions, {"mod": [EXAMPLES / "mods/swamp.json"]}, {"load": "example-duel"}]:
            with self.subTest(**flags), warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)
                check_env(self.make(**flags).unwrapped)

    def test_a_refused_action_changes_nothing(self):
        env = self.make(rules=2)
        before, _ = env.reset(seed=1)
        after, reward, *_, info = env.step(env.unwrapped.actions.index("heavy"))
        self.assertIn("duel", info["error"])
        self.assertEqual((reward, after["stats"].tolist()), (0, before["stats"].tolist()))

    def test_every_masked_action_sets_error(self):
        for flags in ({"mode": "campaign"}, {"rules": 3}):
            env = self.make(**flags)
            _, info = env.reset(seed=1)
            for action in (info["action_mask"] == 0).nonzero()[0]:
                self.assertIn("error", env.step(action)[-1], env.unwrapped.actions[action])

    def test_rules_3_have_a_layer_of_marks(self):
        env = self.make(mode="duel", rules=3, enemy="goblin")
        env.reset(seed=1)
        wait = env.unwrapped.actions.index("wait")
        seen = {env.unwrapped.marks[env.step(wait)[0]["marks"][6][6]] for _ in range(12)}
        self.assertTrue(seen & {"1", "q"})

    def test_truncates(self):
        env = self.make(max_rounds=2)
        self.assertEqual(env.reset(seed=42)[1]["seed"], "42")
        wait = env.unwrapped.actions.index("wait")
        self.assertEqual([env.step(wait)[2:4] for _ in range(2)], [(False, False), (False, True)])

    def test_a_bad_flag_is_named(self):
        with self.assertRaisesRegex(RuntimeError, 'no hero called "wizzard"'):
            self.make(hero="wizzard")

    def test_an_option_is_used_or_refused(self):
        env = self.make()
        self.assertEqual(env.reset(options={"seed": "fern"})[1]["seed"], "fern")
        with self.assertRaisesRegex(ValueError, "no option 'hero'.*gym.make"):
            env.reset(options={"seed": "moss", "hero": "wizard"})
        with self.assertRaisesRegex(ValueError, "has its own world"):
            self.make(load="example-duel").reset(options={"seed": "fern"})

    @unittest.skipUnless(os.name == "posix", "needs fork")
    def test_closes_and_saves_while_a_forked_process_lives(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        save = Path(folder.name) / "kept.json"
        env = self.make(save=save)
        env.reset(seed=1)
        env.step(env.unwrapped.actions.index("wait"))
        child = multiprocessing.get_context("fork").Process(target=signal.pause)
        child.start()
        self.addCleanup(child.kill)
        env.close()
        self.assertEqual(json.loads(save.read_text())["state"]["round"], 1)

    @unittest.skipUnless(os.name == "posix", "needs SIGSTOP")
    def test_closes_a_game_that_is_stuck(self):
        env = self.make().unwrapped
        env._game.send_signal(signal.SIGSTOP)
        with mock.patch.object(worldgame_env, "SECONDS_TO_END", 0.1):
            with self.assertRaisesRegex(RuntimeError, "was killed"):
                env.close()
        self.assertEqual(env._game.returncode, -signal.SIGKILL)

    def test_a_closed_environment_says_so(self):
        env = self.make()
        env.close()
        with self.assertRaisesRegex(RuntimeError, "is closed"):
            env.reset()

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

    def test_the_program_in_the_manual_runs(self):
        page = (EXAMPLES.parent / "docs/agents.md").read_text(encoding="utf8")
        names = {}
        exec(page.split("```python\n")[1].split("```")[0], names)
        self.assertNotIn("error", names["info"])

    def test_the_example_plays(self):
        command = [sys.executable, "-B", EXAMPLES / "gymnasium/random_agent.py"]
        self.assertEqual(subprocess.check_output(command, text=True).count("return"), 3)


if __name__ == "__main__":
    unittest.main()
