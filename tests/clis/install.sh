#!/usr/bin/env bash
# Installs the four coding CLIs on Linux, unless their manifest is unchanged since the last time.
set -euo pipefail
cd "$(dirname "$0")"

stamp=node_modules/.installed
cat package.json package-lock.json | cmp -s - "$stamp" && exit

npm ci --no-audit --no-fund

# No install script is run: Claude Code's would only put this binary in place. The package
# opencode-ai is no more than such a script, and would fetch its binary twice.
machine=$(node -p '`${process.platform}-${process.arch}`')
ln -sf "../@anthropic-ai/claude-code-$machine/claude" node_modules/.bin/claude
ln -sf "../opencode-$machine/bin/opencode" node_modules/.bin/opencode

cat package.json package-lock.json >"$stamp"
