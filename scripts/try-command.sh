#!/usr/bin/env bash
# Runs the built command under a Node that did not build it.
# Usage: scripts/try-command.sh path/to/node
set -euo pipefail
cd "$(dirname "$0")/.."

"$1" --version
for target in markdown homebrewery html json; do
  output=$("$1" packages/cli/dist/bin.cjs render 'examples/party.*' --to "$target")
  grep -qi 'encumbered' <<<"$output"
done
