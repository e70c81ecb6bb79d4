name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  ASTRO_TELEMETRY_DISABLED: 1
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm test
      - run: npm run test:slow
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:packaging

  # People update Node without building the command again.
  other-nodes:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: ["20.19", 22]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm run build
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: scripts/try-command.sh node

  sites:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        script: [test:hosts, test:browser]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - if: matrix.script == 'test:browser'
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - if: matrix.script == 'test:hosts'
        uses: mamba-org/setup-micromamba@v3
      - if: matrix.script == 'test:hosts'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends jekyll hugo mkdocs
      - run: npm run ${{ matrix.script }}
