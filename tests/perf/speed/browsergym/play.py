"""Plays the routes in BrowserGym, and prints the seconds of each trial, reset and mean step."""

import functools
import json
import os
import sys
import time
from pathlib import Path

from browsergym.core import _get_global_playwright
from browsergym.core.env import BrowserEnv
from browsergym.core.task import OpenEndedTask

MODES: dict[str, dict] = {
    "defaults": {},
    "no-waits": {"slow_mo": 0, "pre_observation_delay": 0},
}
MOST_LOOKS = 20


def use_our_browser() -> None:
    # BrowserGym launches a second browser for its chat, and takes no options for that.
    chromium = _get_global_playwright().chromium
    path = os.environ.get("BENCH_BROWSER")
    if path:
        chromium.launch = functools.partial(chromium.launch, executable_path=path)


def plain(name: str) -> str:
    # Chromium's names follow a style sheet's capitals, and Playwright's do not.
    return "".join(name.split()).casefold()


def find(observation: dict, control: dict) -> str | None:
    nodes = observation["axtree_object"]["nodes"]
    fitting = [
        node["browsergym_id"]
        for node in nodes
        if node["role"]["value"] == control["role"]
        and plain(node.get("name", {}).get("value", "")) == plain(control["name"])
        and "browsergym_id" in node
    ]
    # Marks rise in document order, which the tree's own list does not keep.
    fitting.sort(key=int)
    # Namesakes behind a modal are not in this tree.
    return fitting[min(control["nth"], len(fitting) - 1)] if fitting else None


def action_for(step: dict, bid: str) -> str:
    match step["action"]:
        case "fill":
            return f"fill({bid!r}, {step['value']!r})"
        case "select":
            return f"select_option({bid!r}, {step['value']!r})"
        case "press":
            return f"press({bid!r}, {step['key']!r})"
        case _:
            return f"click({bid!r})"


def play(route: dict, options: dict) -> None:
    task = {"start_url": route["startUrl"], "goal": route["id"]}
    env = BrowserEnv(OpenEndedTask, task_kwargs=task, **options)
    began = time.perf_counter()
    observation, _ = env.reset()
    print("reset", time.perf_counter() - began)
    began, steps = time.perf_counter(), len(route["steps"])
    for step in route["steps"]:
        for _ in range(MOST_LOOKS):
            bid = find(observation, step["control"])
            if bid is not None:
                break
            observation, *_ = env.step("noop(0)")
            steps += 1
        else:
            raise LookupError(f"{route['id']}: there is no {step['control']}")
        observation, *_ = env.step(action_for(step, bid))
    print("step", (time.perf_counter() - began) / steps)
    env.close()


if __name__ == "__main__":
    use_our_browser()
    for route in json.loads(Path(os.environ["BENCH_ROUTES"]).read_text("utf-8")):
        began = time.perf_counter()
        play(route, MODES[sys.argv[1]])
        print("seconds", time.perf_counter() - began, flush=True)
