#!/bin/sh
# OpenCode with the trial's browser as its only tool. Arguments go on to it, such as --model.
# The trial's own folder has no project files to read, and is removed afterwards.
cd "$(dirname "${PRUEFSTAND_MCP_CONFIG:?}")" || exit
export OPENCODE_DISABLE_AUTOUPDATE=1 OPENCODE_DISABLE_CLAUDE_CODE=1
export OPENCODE_CONFIG_CONTENT='{
  "mcp": { "browser": { "type": "remote", "url": "{env:PRUEFSTAND_MCP_URL}", "oauth": false } },
  "permission": { "*": "deny", "browser_*": "allow" }, "share": "disabled" }'
# With a title, it asks no model for one. On standard input, the goal arrives without added quotes.
# Only its log tells that it is retrying a request.
printf %s "$PRUEFSTAND_GOAL" |
  opencode run --pure --title trial --format json --print-logs --log-level ERROR "$@"
