#!/bin/sh
# Codex with the trial's browser, and no shell, file or web tool. Arguments go on to it, such as --model.
# The trial's own folder has no project files to read, and is removed afterwards.
cd "$(dirname "${PRUEFSTAND_MCP_CONFIG:?}")" || exit
for feature in shell_tool shell_snapshot view_image goals apps plugins hooks browser_use computer_use \
  image_generation tool_suggest unbounded_connection_retries; do set -- --disable "$feature" "$@"; done
# Only its list of models can take away the tool that edits files.
codex debug models --bundled | sed -E 's/("apply_patch_tool_type": ?)"[a-z]+"/\1null/g' >models.json
exec codex exec --json --ephemeral --ignore-user-config --skip-git-repo-check --sandbox read-only \
  -c "mcp_servers.browser={url='$PRUEFSTAND_MCP_URL',required=true,default_tools_approval_mode='approve'}" \
  -c "model_catalog_json='$PWD/models.json'" -c web_search=disabled -c agents.enabled=false \
  -c approval_policy=never -c analytics.enabled=false -c check_for_update_on_startup=false \
  "$@" -- "$PRUEFSTAND_GOAL" </dev/null
