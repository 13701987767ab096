"""Four sessions at once, of which every second signs in. Prints each one's result."""

import asyncio
import json
import re
import sys

from openenv import GenericEnvClient


async def play(seed: int, together: asyncio.Barrier) -> dict[str, object]:
    async with GenericEnvClient(base_url=sys.argv[1]) as env:
        start = await env.reset(task="ablation/forms/sign-in", seed=seed, episode_id=f"e{seed}")
        await together.wait()
        login = re.findall(r'as (\S+) with the password "(.+)"', start.observation["goal"])[0]
        await env.step({"action": "click", "target": {"role": "link", "name": "Sign in"}})
        fills = [
            {"action": "fill", "target": {"role": "textbox", "name": name}, "value": value}
            for name, value in zip(("Email", "Password"), login, strict=True)
        ]
        await env.step({"actions": fills})
        if seed % 2:
            await env.step({"type": "keypress", "keys": ["ENTER"]})
        await together.wait()
        end = await env.step({"action": "finish"})
        return {"seed": end.metadata["seed"], "reward": end.reward, **await env.state()}


async def main() -> None:
    together = asyncio.Barrier(4)
    print(json.dumps(await asyncio.gather(*(play(seed, together) for seed in range(4)))))


asyncio.run(main())
