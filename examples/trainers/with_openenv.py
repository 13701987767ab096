import re
import sys

from openenv import GenericEnvClient

with GenericEnvClient(base_url=sys.argv[1]).sync() as env:
    goal = env.reset(task="ablation/forms/sign-in").observation["goal"]
    [(email, password)] = re.findall(r'as (\S+) with the password "(.+)"', goal)
    env.step({"action": "click", "target": {"role": "link", "name": "Sign in"}})
    for name, value in {"Email": email, "Password": password}.items():
        env.step({"action": "fill", "target": {"role": "textbox", "name": name}, "value": value})
    env.step({"action": "press", "key": "Enter"})
    print("reward", env.step({"action": "finish"}).reward)
