#!/usr/bin/env bash
# Makes the GitHub release of this commit, with the editors' files. Obsidian looks for a tag equal to the version.
set -euo pipefail
shopt -s globstar failglob
cd "$(dirname "$0")/.."

version=$(node -p "require('./packages/cli/package.json').version")
npm run -s pack
gh release create "$version" --target "$(git rev-parse HEAD)" --title "$version" \
  --notes "The .vsix is the VS Code extension, and the other three files are the Obsidian plugin. Each package's CHANGELOG.md says what changed." \
  tarballs/**/*.vsix tarballs/**/{main.js,manifest.json,styles.css}
