import re
import sys

import gymnasium

with gymnasium.make("pruefstand_gym:Pruefstand-v0", url=sys.argv[1]) as env:
    observation, info = env.reset(options={"task": "ablation/forms/sign-in"})
    [(email, password)] = re.findall(r'as (\S+) with the password "(.+)"', observation["goal"])
    env.step({"action": "click", "target": {"role": "link", "name": "Sign in"}})
    for name, value in {"Email": email, "Password": password}.items():
        env.step({"action": "fill", "target": {"role": "textbox", "name": name}, "value": value})
    env.step({"action": "press", "key": "Enter"})
    observation, reward, terminated, truncated, info = env.step({"action": "finish"})
    print("reward", reward)
