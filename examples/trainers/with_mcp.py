import asyncio
import os
import re

from mcp import Client

[login] = re.findall(r'as (\S+) with the password "(.+)"', os.environ["PRUEFSTAND_GOAL"])


async def main() -> None:
    async with Client(os.environ["PRUEFSTAND_MCP_URL"]) as browser:
        page = str(await browser.call_tool("browser_navigate", {"url": "/sign-in"}))
        for ref, text in zip(re.findall(r"textbox .*?ref=(\w+)", page), login, strict=True):
            await browser.call_tool("browser_type", {"target": ref, "text": text})
        await browser.call_tool("browser_press_key", {"key": "Enter"})


asyncio.run(main())
