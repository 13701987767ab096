#!/usr/bin/env bash
# Installs the packages that read our exports.
set -euo pipefail
cd "$(dirname "$0")"

export PIP_DISABLE_PIP_VERSION_CHECK=1

python3 -m venv .venv
.venv/bin/pip install --quiet --no-compile webarena-verified==1.2.3
# Its validator needs only pydantic, and neither its other packages nor a newer Python.
.venv/bin/pip install --quiet --no-compile --no-deps --ignore-requires-python harbor==0.26.0
