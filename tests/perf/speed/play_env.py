"""Plays the routes through OpenEnv's client, and prints the seconds of each reset and mean step."""

import json
import sys
import time
from pathlib import Path

from openenv import GenericEnvClient

with GenericEnvClient(base_url=sys.argv[1]).sync() as env:
    for route in json.loads(Path(sys.argv[2]).read_text("utf-8")):
        began = time.perf_counter()
        env.reset(task=route["task"], seed=route["seed"])
        print("reset", time.perf_counter() - began)
        began = time.perf_counter()
        for action in route["actions"]:
            assert env.step(action).observation["screenshot"]
        print("step", (time.perf_counter() - began) / len(route["actions"]))
        assert env.step({"action": "finish"}).reward == 1, route["task"]
