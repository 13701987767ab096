"""Pruefstand as a Gymnasium environment. It needs `gymnasium` and `websockets`.

Start `npx pruefstand env`, and pass the address that it prints:

    env = PruefstandEnv(url, task="ablation/forms")
    observation, info = env.reset(seed=0)
    observation, reward, terminated, truncated, info = env.step('{"action": "click", "ref": "e5"}')
"""

import base64
import io
import json
import re
from contextlib import ExitStack, suppress
from typing import Any

import gymnasium as gym
import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

# Every seed below these is kept for testing.
TRAINING_SEEDS = (1_000_000_000, 2_000_000_000)
TEXT_FIELDS = ("goal", "today", "url", "title", "snapshot", "error")
JSON_FIELDS = ("tabs", "files", "dialog", "fileChooser", "downloads")
ORIGIN = re.compile(r"\b(?:127\.0\.0\.1|localhost)(?::|%3A)\d+")
ALIAS = re.compile(r"\bsite-(\d+)\.test\b")
MISUSES = {"VALIDATION_ERROR": ValueError, "SESSION_ERROR": gym.error.ResetNeeded}


class HarnessError(RuntimeError):
    """The episode says nothing about the policy, so it has no reward. Reset, and go on."""


class AnyText(gym.spaces.Text):
    """Gymnasium's own text takes only the characters that it lists."""

    def __init__(self) -> None:
        super().__init__(max_length=64, min_length=0)

    def contains(self, x: object) -> bool:
        return isinstance(x, str)


class PruefstandEnv(gym.Env[dict[str, Any], Any]):
    """One session of `pruefstand env`. An action is JSON text, a dict, or a list of dicts.

    `screenshot` is the server's viewport as (width, height). With it, an observation has the
    pixels too; that needs Pillow, and `--observe snapshot,screenshot`.
    """

    def __init__(
        self,
        url: str,
        task: str | None = None,
        fault: str | None = None,
        screenshot: tuple[int, int] | None = None,
    ) -> None:
        spaces: dict[str, gym.Space[Any]] = {name: AnyText() for name in TEXT_FIELDS + JSON_FIELDS}
        if screenshot:
            spaces["screenshot"] = gym.spaces.Box(0, 255, (*screenshot[::-1], 3), np.uint8)
        self.observation_space = gym.spaces.Dict(spaces)
        self.action_space = AnyText()
        self._url = re.sub("^http", "ws", url.rstrip("/")) + "/ws"
        self._defaults = {"task": task, "fault": fault}
        self._size = screenshot
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._origins: list[str] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """`seed` seeds the draw of training seeds. `options` may name a task, seed, level or fault."""
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(*TRAINING_SEEDS))
        if self._socket is None or self._socket.close_code is not None:
            self.close()
            self._socket = self._open.enter_context(
                connect(self._url, max_size=None, proxy=None, compression=None)
            )
        self._origins = []
        result = self._call("reset", {**self._defaults, "seed": drawn, **(options or {})})
        return self._observation(result), result["metadata"]

    def step(self, action: object) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        text = action if isinstance(action, str) else json.dumps(action)
        try:
            sent = json.loads(ALIAS.sub(self._origin_of, text), parse_constant=str)
        except (ValueError, RecursionError):
            # The server says what is wrong with it, in the next observation.
            sent = text
        result = self._call("step", sent)
        info = result["metadata"]
        truncated = info["truncated"]
        terminated = result["done"] and not truncated
        return self._observation(result), float(result["reward"]), terminated, truncated, info

    def close(self) -> None:
        self._open.close()
        self._socket = None

    def _call(self, kind: str, data: object) -> dict[str, Any]:
        if self._socket is None:
            raise gym.error.ResetNeeded("Call reset first.")
        # A full server has sent its reason before it closed.
        with suppress(ConnectionClosed):
            self._socket.send(json.dumps({"type": kind, "data": data}))
        try:
            reply = json.loads(self._socket.recv())
        except ConnectionClosed as error:
            self.close()
            raise HarnessError(f"The session has ended: {error}") from error
        result: dict[str, Any] = reply["data"]
        if reply["type"] == "error":
            if result["code"] == "CAPACITY_REACHED":
                self.close()
            raise MISUSES.get(result["code"], HarnessError)(result["message"])
        if result["reward"] is None:
            raise HarnessError(result["metadata"].get("reason"))
        return result

    def _observation(self, result: dict[str, Any]) -> dict[str, Any]:
        seen = result["observation"]
        for download in seen["downloads"]:
            del download["path"]
        texts = {name: seen.get(name, "") for name in TEXT_FIELDS}
        for name in JSON_FIELDS:
            texts[name] = json.dumps(seen.get(name), ensure_ascii=False)
        # Each episode's sites have new ports, and the same seed must give the same observation.
        observation: dict[str, Any] = {
            name: ORIGIN.sub(self._alias_of, text) for name, text in texts.items()
        }
        if self._size:
            observation["screenshot"] = self._pixels(seen.get("screenshot"))
        return observation

    def _pixels(self, encoded: str | None) -> np.ndarray[Any, Any]:
        from PIL import Image

        if encoded is None:
            raise ValueError("Start the server with --observe snapshot,screenshot.")
        image = Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")
        # An enlarged part may have another shape.
        return np.array(image.resize(self._size) if self._size else image)

    def _alias_of(self, found: re.Match[str]) -> str:
        origin = found[0].replace("%3A", ":")
        if origin not in self._origins:
            self._origins.append(origin)
        return f"site-{self._origins.index(origin)}.test"

    def _origin_of(self, found: re.Match[str]) -> str:
        place = int(found[1])
        return self._origins[place] if place < len(self._origins) else found[0]


# Gymnasium's passive checker fails on every step once the first `reset` has raised.
gym.register("Pruefstand-v0", entry_point=f"{__name__}:PruefstandEnv", disable_env_checker=True)
