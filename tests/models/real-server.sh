#!/usr/bin/env bash
# Runs the model agent against a real server: transformers, with a small instruction model.
# It needs micromamba and the Hugging Face hub. CI does not call it.
set -euo pipefail
cd "$(dirname "$0")"

export HF_HUB_DISABLE_TELEMETRY=1 DO_NOT_TRACK=1
model=${MODEL:-HuggingFaceTB/SmolLM2-135M-Instruct}
port=${PORT:-8137}

if [ ! -x .venv/bin/transformers ]; then
  micromamba create --yes --quiet --prefix "$PWD/.venv" --channel conda-forge python=3.12 pip pytorch-cpu
  .venv/bin/pip install --quiet 'transformers[serving]' pillow requests
fi

work=$(mktemp -d)
.venv/bin/transformers serve "$model" --host 127.0.0.1 --port "$port" >"$work/server.log" 2>&1 &
server=$!
trap 'kill "$server"' EXIT
until curl --silent --noproxy '*' --output /dev/null "http://127.0.0.1:$port/health"; do
  kill -0 "$server" || { cat "$work/server.log"; exit 1; }
  sleep 1
done

cat >"$work/agent.mjs" <<AGENT
import { modelAgent } from '$PWD/../../dist/src/index.js';
export default modelAgent({ model: '$model', maxSteps: 2, request: { max_tokens: 40 } });
AGENT
package=$PWD/../..
cd "$work"
# The model need not solve anything, so failed trials are fine.
OPENAI_BASE_URL=http://127.0.0.1:$port/v1 node "$package/bin/pruefstand.js" run --agent ./agent.mjs --out run \
  --task ablation/forms/sign-in,ablation/forms/contact,german/forms/birth-name \
  --project recovery-on --workers 1 --timeout 600 || [ $? = 1 ]

node -e '
  const { trials } = require("./run/results.json");
  const isTrue = ({ outcome, usage }) =>
    ["passed", "failed", "violation"].includes(outcome) && usage?.inputTokens > 0 && usage?.outputTokens > 0;
  console.table(trials.map(({ task, outcome, usage }) => ({ task, outcome, ...usage })));
  process.exit(trials.length === 3 && trials.every(isTrue) ? 0 : 1);'
