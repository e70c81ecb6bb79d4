# While changesets are pending, this keeps a pull request open with the new versions. Merging it publishes them.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # npm's trusted publishing takes this token in place of a stored secret.
  id-token: write

jobs:
  release:
    if: vars.PUBLISH_TO_NPM == 'true'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm test
      - run: npm run test:packaging
      # Version 2 of this action needs Changesets 3, which does not run on Node 20.
      - id: changesets
        uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run release
          # The packages share a version, so the next step makes one release for them all.
          createGithubReleases: false
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
      - if: steps.changesets.outputs.published == 'true'
        run: scripts/release-on-github.sh
        env:
          GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}
