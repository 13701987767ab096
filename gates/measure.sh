#!/usr/bin/env bash
# Plays the two runs that the citation gate rests on, and publishes them.
set -euo pipefail
cd "$(dirname "$0")/.."

runs=results/published-$(date +%s)
node bin/pruefstand.js run --out "$runs/reference"
# Every trial of this one fails, as it should.
node bin/pruefstand.js run --out "$runs/idle" --agent idle || [ $? = 1 ]
npm run figures -- "$runs/reference/results.json" "$runs/idle/results.json"
npm run gate:citation
