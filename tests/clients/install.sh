#!/usr/bin/env bash
# Installs the trainers' clients and the vendors' SDKs, unless their lists are unchanged since the last time.
set -euo pipefail
cd "$(dirname "$0")"

export DO_NOT_TRACK=1 PIP_DISABLE_PIP_VERSION_CHECK=1

lists=(install.sh requirements.txt package.json package-lock.json)
if [ -d node_modules ] && cat "${lists[@]}" | cmp -s - .venv/.installed; then exit 0; fi

npm ci --no-audit --no-fund

python3 -m venv --clear .venv
.venv/bin/pip install --quiet --no-compile uv==0.13.15
install=(.venv/bin/uv pip install --quiet --python .venv/bin/python)
# Only the web page of OpenEnv's own server needs Gradio, which is large and slow to import.
"${install[@]}" --requirements requirements.txt --excludes <(echo gradio)
# OpenEnv holds the MCP SDK below version 2, so that one has a folder of its own.
"${install[@]}" --target .venv/mcp-2 mcp==2.4.1
# As a link, the wrapper is compiled here, and not into the folder that is published.
ln -s "$PWD/../../python/pruefstand_gym.py" .venv/lib/python*/site-packages/

cat "${lists[@]}" >.venv/.installed
