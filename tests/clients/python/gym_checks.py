"""Checks of the Gymnasium wrapper. Usage: gym_checks.py NAME URL"""

import os
import signal
import sys
import warnings
from contextlib import AbstractContextManager
from unittest import TestCase

import gymnasium as gym
from gymnasium.utils.env_checker import check_env
from pruefstand_gym import HarnessError, PruefstandEnv

TASK = "ablation/forms/sign-in"
FINISH = '{"action": "finish"}'
TRAINING = range(1_000_000_000, 2_000_000_000)


def raises(kind: type[Exception], words: str) -> AbstractContextManager[object]:
    return TestCase().assertRaisesRegex(kind, words)


def checker(url: str) -> None:
    # The checker only warns of some faults.
    warnings.simplefilter("error")
    with PruefstandEnv(url, task=TASK) as env:
        check_env(env, skip_render_check=True)
    with gym.make("Pruefstand-v0", url=url, task=TASK, screenshot=(800, 600)) as env:
        check_env(env.unwrapped)
        observation, _ = env.reset(seed=0)
        assert observation["screenshot"].shape == (600, 800, 3)
        assert observation["screenshot"].std() > 0


def vectors(url: str) -> None:
    for mode, more in {"sync": {}, "async": {"shared_memory": False}}.items():
        envs = gym.make_vec("Pruefstand-v0", 2, mode, more, url=url, task=TASK)
        first, info = envs.reset(seed=0)
        assert first["goal"][0] != first["goal"][1]
        assert all(int(seed) in TRAINING for seed in info["seed"])
        seen, rewards, terminated, truncated, _ = envs.step((FINISH, "no JSON"))
        assert (list(rewards), list(terminated), any(truncated)) == ([0, 0], [True, False], False)
        assert "Invalid action" in seen["error"][1]
        seen, *_ = envs.step((FINISH, '{"action": "observe"}'))
        assert seen["goal"][0] != first["goal"][0] and seen["goal"][1] == first["goal"][1]
        envs.close()


def episodes(url: str) -> None:
    with gym.make("Pruefstand-v0", url=url, task=TASK) as env:
        with raises(ValueError, "No task matches"):
            env.reset(options={"task": "no/such/task"})
        seen, info = env.reset(options={"seed": 7})
        assert (seen["url"], info["seed"]) == ("http://site-0.test/", 7)
        seen, *_ = env.step({"action": "navigate", "url": "http://site-0.test/sign-in"})
        assert 'textbox "Email"' in seen["snapshot"]
        for _ in range(5):
            _, reward, terminated, truncated, info = env.step({"action": "observe"})
        assert (reward, terminated, truncated, info["outcome"]) == (0, False, True, "timeout")
        with raises(gym.error.ResetNeeded, "reset"):
            env.step(FINISH)


def losses(url: str, browser: str, server: str) -> None:
    with PruefstandEnv(url, task=TASK) as env:
        env.reset()
        os.kill(int(browser), signal.SIGKILL)
        with raises(HarnessError, "browser"):
            env.step(FINISH)
        env.reset()
        os.kill(int(server), signal.SIGKILL)
        with raises(HarnessError, "session has ended"):
            env.step(FINISH)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
