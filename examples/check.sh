#!/usr/bin/env bash
# Lints and type-checks the examples. Run install.sh first.
set -euo pipefail
cd "$(dirname "$0")"

../node_modules/.bin/tsc

cd browser-use
# The benchmark has the project's only other Python file.
files=(agent.py ../../tests/perf/speed/browsergym/play.py)
.venv/bin/ruff check --no-cache "${files[@]}"
.venv/bin/ruff format --no-cache --check "${files[@]}"
.venv/bin/mypy --cache-dir .venv/.mypy_cache agent.py
