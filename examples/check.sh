#!/usr/bin/env bash
# Lints and type-checks the examples. Run install.sh first.
set -euo pipefail
cd "$(dirname "$0")"

../node_modules/.bin/tsc

cd browser-use
# The tests have the project's only other Python files.
files=(agent.py ../../tests/perf/speed/browsergym/play.py ../../tests/self/results/reference-values.py)
.venv/bin/ruff check --no-cache "${files[@]}"
.venv/bin/ruff format --no-cache --check "${files[@]}"
.venv/bin/mypy --cache-dir .venv/.mypy_cache agent.py
