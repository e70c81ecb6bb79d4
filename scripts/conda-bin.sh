#!/usr/bin/env bash
# Installs programs from conda-forge under .cache/, once, and prints the folder that they are in.
# Usage: scripts/conda-bin.sh nodejs=24
set -euo pipefail
prefix="$(cd "$(dirname "$0")/.." && pwd)/.cache/${1/=/-}"

if [ ! -f "$prefix/.complete" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "Cannot install $* from conda-forge: micromamba is not on PATH. Install micromamba, and try again." >&2
    exit 1
  fi
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  touch "$prefix/.complete"
fi
echo "$prefix/bin"
