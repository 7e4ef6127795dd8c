# shellcheck shell=bash
# Installs the programs that the linters and the end-to-end tests need, and puts them on the PATH.

install_tools() {
  local package missing=()
  for package in caddy chromium curl firefox-esr fonts-noto-cjk fonts-noto-color-emoji iproute2 openssl pgbouncer \
    poppler-utils postgresql shellcheck systemd tmux webkit2gtk-driver xauth xvfb zbar-tools; do
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  command -v npm >/dev/null || missing+=(npm)
  python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
  if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
  fi

  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent --ignore-scripts

  local venv=$PWD/target/venv
  if ! cmp -s tests/e2e/requirements.txt "$venv/installed.txt"; then
    python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement tests/e2e/requirements.txt
    cp tests/e2e/requirements.txt "$venv/installed.txt"
  fi
  export PATH=$venv/bin:$PATH:$PWD/target/conda/bin

  # Debian has neither. Without micromamba, put them on the PATH yourself.
  if ! hash actionlint geckodriver 2>/dev/null; then
    rm -rf target/conda
    micromamba create --quiet --yes --prefix "$PWD/target/conda" -c conda-forge actionlint geckodriver
  fi
}
