#!/usr/bin/env bash
# Lints and type-checks the examples. Run install.sh first.
set -euo pipefail
cd "$(dirname "$0")"

../node_modules/.bin/tsc

cd browser-use
.venv/bin/ruff check --no-cache agent.py
.venv/bin/ruff format --no-cache --check agent.py
.venv/bin/mypy --cache-dir .venv/.mypy_cache agent.py
