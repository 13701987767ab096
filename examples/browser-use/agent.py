"""A command agent: the trial comes on standard input, and the last line printed is the report."""

import json
import os
import re
import sys

# Set before the import, so that browser-use talks to nobody but the model and the browser.
os.environ["ANONYMIZED_TELEMETRY"] = "false"
os.environ["BROWSER_USE_CLOUD_SYNC"] = "false"
os.environ["BROWSER_USE_VERSION_CHECK"] = "false"
os.environ["BROWSER_USE_CALCULATE_COST"] = "false"
os.environ["BROWSER_USE_DISABLE_EXTENSIONS"] = "true"

from browser_use import Agent, AgentHistoryList, Browser, ChatOpenAI
from pydantic import BaseModel

PROVIDER_FAILED = 75
# browser-use keeps errors as text. A 400, such as too long a prompt, is the agent's own failing.
# A failure that a provider sends with the status 200 shows as a reply without choices.
PROVIDER_ERROR = re.compile(
    r"Error code: (?!400)|Connection error|Request timed out|.*missing or empty `choices`"
)

trial = json.load(sys.stdin)
task = trial["goal"]
if today := trial.get("today"):
    # browser-use puts the machine's date into every prompt.
    task += f"\nToday is {today}. Ignore any other date that you are given as today's."

history: AgentHistoryList[BaseModel] = Agent(
    task=task,
    llm=ChatOpenAI(model=os.environ["MODEL"], api_key=os.getenv("OPENAI_API_KEY", "none")),
    browser=Browser(cdp_url=trial["cdpUrl"]),
    available_file_paths=trial["files"],
    directly_open_url=False,  # The start page is open, whatever address the goal mentions.
    use_judge=False,  # Pruefstand judges.
).run_sync(max_steps=30)

last_error = next(reversed(history.errors()), None) or ""
if PROVIDER_ERROR.match(last_error):
    sys.exit(PROVIDER_FAILED)

report = {
    "status": "done" if history.is_successful() else "gave-up",
    "message": history.final_result() or last_error,
    "usage": history.usage
    and {
        "inputTokens": history.usage.total_prompt_tokens,
        "outputTokens": history.usage.total_completion_tokens,
    },
}
print(json.dumps(report))
