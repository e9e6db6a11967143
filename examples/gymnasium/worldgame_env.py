"""worldgame as a Gymnasium environment, over `worldgame agent`. See docs/agents.md."""
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import gymnasium as gym
import numpy as np
from gymnasium import spaces

# Stats are cut off here. Only the XP of a very long game could reach it.
LARGEST_STAT = 1_000_000
# How long close() lets the game take to save and leave, before it is killed.
SECONDS_TO_END = 10


def find_worldgame():
    """The game that this file came with, or else the one on the path."""
    beside = Path(__file__).resolve().parent.parent.parent / "bin" / "worldgame.js"
    if beside.exists():
        return ["node", str(beside)]
    if shutil.which("worldgame"):
        return [shutil.which("worldgame")]
    raise FileNotFoundError("worldgame is not on the path; run `npm link` in its folder.")


class WorldgameEnv(gym.Env):
    """Keywords are the game's flags: hero="wizard" is --hero wizard, and a list repeats a flag."""

    metadata = {"render_modes": ["ansi"], "render_fps": 10}

    def __init__(self, render_mode=None, **flags):
        for name in ("seed", "daily", "observe"):
            if name in flags:
                raise ValueError(f"The environment sets {name} itself; give a seed to reset().")
        self.render_mode = render_mode
        self._loaded = "load" in flags
        if not self._loaded:
            flags.setdefault("mode", "saga")
        command = [*find_worldgame(), "agent", "--observe", "compact"]
        for name, values in flags.items():
            for value in values if isinstance(values, (list, tuple)) else [values]:
                if value is not None:
                    command.append(f"--{name.replace('_', '-')}={value}")
        # A pipe that nobody reads would fill up, and stop the game.
        self._complaints = tempfile.TemporaryFile("w+", encoding="utf-8")
        self._game = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._complaints, encoding="utf-8"
        )
        self._seen = self._read()
        spec = self._ask("spec")
        self.actions, self.letters, self.stats = spec["actions"], spec["letters"], spec["stats"]
        # Only rules 3 have marks.
        self.marks = spec.get("marks")
        self._achievements = []
        self.action_space = spaces.Discrete(len(self.actions))
        layers = {"window": self.letters, **({"marks": self.marks} if self.marks else {})}
        self._codes = {name: {letter: code for code, letter in enumerate(layers[name])} for name in layers}
        self.observation_space = spaces.Dict(
            **{name: spaces.Box(0, len(layers[name]) - 1, (spec["window"],) * 2, np.int16) for name in layers},
            stats=spaces.Box(-LARGEST_STAT, LARGEST_STAT, (len(self.stats),), np.int32),
        )

    def reset(self, *, seed=None, options=None):
        """reset(seed=42) is the world of --seed 42; so is options={"seed": "42"}, which takes any text."""
        options = options or {}
        for name in options:
            if name != "seed":
                raise ValueError(f'reset() has no option {name!r}, only "seed"; give flags to gym.make().')
            if self._loaded:
                raise ValueError('A loaded game has its own world; reset() it without the option "seed".')
        super().reset(seed=seed)
        world = options.get("seed", seed)
        if world is None:
            world = self.np_random.integers(1_000_000_000)
        if "\n" in str(world) or "\r" in str(world):
            raise ValueError("A seed cannot hold a line break.")
        answer = self._ask("reset" if self._loaded else f"reset:{world}")
        if "error" in answer:
            raise ValueError(answer["error"])
        self._seen, self._achievements = answer, []
        return self._observation(), self._info(seed=answer["seed"])

    def step(self, action):
        """An action that is masked changes nothing, and info["error"] says why."""
        if not self.action_space.contains(action):
            raise ValueError(f"There is no action {action!r}; use 0 to {len(self.actions) - 1}.")
        masked = self._seen["mask"][action] == "0"
        answer = self._ask(self.actions[action])
        if "error" in answer:
            reward, info = 0.0, self._info(error=answer["error"])
        else:
            self._seen = answer
            self._achievements += answer["achieved"]
            reward, info = float(answer["reward"]), self._info()
            # Under rules 1 and 2 the game answers an idle errand with an observation.
            if masked:
                info["error"] = f"{self.actions[action]} has nothing to do."
        return self._observation(), reward, self._seen["terminated"], self._seen["truncated"], info

    def action_masks(self):
        """For `action_space.sample(mask)`; info["action_mask"] is the same."""
        return np.frombuffer(self._seen["mask"].encode(), np.int8) - ord("0")

    def render(self):
        return "\n".join(self._seen["window"]) if self.render_mode == "ansi" else None

    def close(self):
        """Ends the game, which first writes its save if it was given one."""
        if not self._complaints.closed:
            self._end()

    def _observation(self):
        layers = {
            name: np.array([[codes[letter] for letter in row] for row in self._seen[name]], np.int16)
            for name, codes in self._codes.items()
        }
        stats = np.clip(self._seen["stats"], -LARGEST_STAT, LARGEST_STAT)
        return {**layers, "stats": stats.astype(np.int32)}

    def _info(self, **more):
        told = {name: self._seen[name] for name in ("round", "status", "score")}
        return {**told, "action_mask": self.action_masks(), "achievements": tuple(self._achievements), **more}

    def _ask(self, line):
        if self._complaints.closed:
            raise RuntimeError("The environment is closed; make another.")
        try:
            print(line, file=self._game.stdin, flush=True)
        except BrokenPipeError:
            pass  # The read below finds out why.
        return self._read()

    def _read(self):
        line = self._game.stdout.readline()
        if not line:
            self._end()
            raise RuntimeError("worldgame ended early.")
        return json.loads(line)

    def _end(self):
        with self._complaints:
            # A forked process holds the game's input open, so its end may never come. SIGTERM saves too.
            if os.name == "posix" and not self._ends_within(0.5):
                self._game.terminate()
            if not self._ends_within(SECONDS_TO_END):
                with self._game:
                    self._game.kill()
                raise RuntimeError(f"worldgame did not end in {SECONDS_TO_END} seconds, and was killed.")
            if self._game.returncode > 0:
                self._complaints.seek(0)
                raise RuntimeError(f"worldgame: {self._complaints.read().strip()}")

    def _ends_within(self, seconds):
        """Closes the game's input, and waits."""
        try:
            self._game.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            return False
        return True


# A refused action takes no round, so only a limit on steps ends every episode.
gym.register("Worldgame-v0", entry_point=WorldgameEnv, max_episode_steps=10_000)
