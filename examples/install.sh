#!/usr/bin/env bash
# Installs each example's own packages, unless its manifest is unchanged since the last time.
set -euo pipefail
cd "$(dirname "$0")"

export DO_NOT_TRACK=1 PIP_DISABLE_PIP_VERSION_CHECK=1

# Lets `import ... from 'pruefstand'` find this checkout, as it would find the installed package.
mkdir -p node_modules
ln -sfn ../.. node_modules/pruefstand

# install_if_changed STAMP INSTALLER MANIFEST...
install_if_changed() {
  local stamp=$1 installer=$2
  shift 2
  if ! cat "$@" | cmp -s - "$stamp"; then
    "$installer"
    cat "$@" >"$stamp"
  fi
}

install_debian_package() {
  command -v apt-get >/dev/null || return 0
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$1"
}

has_full_chromium() {
  command -v chromium chromium-browser google-chrome google-chrome-stable >/dev/null
}

install_node_packages() {
  npm ci --no-audit --no-fund
}

install_python_packages() {
  # Debian ships Python without what a virtual environment needs.
  python3 -c 'import ensurepip' 2>/dev/null || install_debian_package python3-venv
  python3 -m venv --clear .venv
  # pip takes a minute over these packages. uv compiles none, and most are never imported.
  .venv/bin/pip install --quiet --no-compile uv==0.13.15
  .venv/bin/uv pip install --quiet --python .venv/bin/python --requirements requirements-dev.txt
}

install_apps() {
  python3 -m venv --clear .venv
  .venv/bin/pip install --quiet -r requirements.txt
}

# Stagehand loads an extension, which the headless shell cannot.
has_full_chromium || install_debian_package chromium

for example in playwright-mcp puppeteer stagehand apps; do
  (
    cd "$example"
    install_if_changed node_modules/.installed install_node_packages package.json package-lock.json
  )
done

cd browser-use
install_if_changed .venv/.installed install_python_packages requirements.txt requirements-dev.txt

cd ../apps
install_if_changed .venv/.installed install_apps requirements.txt
bash prepare.sh
