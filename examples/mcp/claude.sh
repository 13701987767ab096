#!/bin/sh
# Claude Code with the trial's browser as its only tool. Arguments go on to it, such as --model.
# The trial's own folder has no project files to read, and is removed afterwards.
cd "$(dirname "${PRUEFSTAND_MCP_CONFIG:?}")" || exit
export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1
exec claude -p "$PRUEFSTAND_GOAL" --bare --no-session-persistence \
  --mcp-config "$PRUEFSTAND_MCP_CONFIG" --strict-mcp-config \
  --tools '' --allowedTools mcp__browser \
  --output-format stream-json --verbose --include-partial-messages "$@" </dev/null
