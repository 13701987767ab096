#!/usr/bin/env bash
# Lints and type-checks the examples. Run install.sh and tests/clients/install.sh first.
set -euo pipefail
cd "$(dirname "$0")"

../node_modules/.bin/tsc
../node_modules/.bin/tsc --project ../tests/clients

cd browser-use
# The project's other Python files are held to the same rules.
files=(
  agent.py ../apps/{django,roundup} ../trainers ../../python ../../tests/clients/python
  ../../tests/perf/speed/{browsergym/play,play_env}.py ../../tests/self/results/reference-values.py
)
.venv/bin/ruff check --no-cache "${files[@]}"
.venv/bin/ruff format --no-cache --check "${files[@]}"
.venv/bin/mypy --cache-dir .venv/.mypy_cache agent.py
.venv/bin/mypy --cache-dir .venv/.mypy_cache --strict ../../python \
  --python-executable ../../tests/clients/.venv/bin/python
