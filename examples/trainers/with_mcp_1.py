import asyncio
import os
import re

from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

[login] = re.findall(r'as (\S+) with the password "(.+)"', os.environ["PRUEFSTAND_GOAL"])


async def main(url: str) -> None:
    async with streamable_http_client(url) as pipes, ClientSession(*pipes[:2]) as browser:
        await browser.initialize()
        page = str(await browser.call_tool("browser_navigate", {"url": "/sign-in"}))
        for ref, text in zip(re.findall(r"textbox .*?ref=(\w+)", page), login, strict=True):
            await browser.call_tool("browser_type", {"target": ref, "text": text})
        await browser.call_tool("browser_press_key", {"key": "Enter"})


asyncio.run(main(os.environ["PRUEFSTAND_MCP_URL"]))
