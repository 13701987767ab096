#!/bin/sh
# Gemini CLI with the trial's browser as its only tool. Arguments go on to it, such as --model.
# The trial's own folder has no project files to read, and is removed afterwards.
cd "$(dirname "${PRUEFSTAND_MCP_CONFIG:?}")" && mkdir .gemini || exit
cat >.gemini/settings.json <<JSON
{ "mcpServers": { "browser": { "httpUrl": "$PRUEFSTAND_MCP_URL", "trust": true } },
  "mcp": { "allowed": ["browser"] }, "tools": { "core": ["mcp_browser_*"], "useRipgrep": false },
  "security": { "auth": { "selectedType": "gemini-api-key" } },
  "privacy": { "usageStatisticsEnabled": false }, "telemetry": { "enabled": false },
  "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false } }
JSON
# In a folder that it does not trust, it ignores these settings and keeps its file and web tools.
export GEMINI_CLI_TRUST_WORKSPACE=true GEMINI_CLI_NO_RELAUNCH=true
exec gemini --prompt "$PRUEFSTAND_GOAL" --extensions none --output-format stream-json "$@" </dev/null
