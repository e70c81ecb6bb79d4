name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: site

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  deploy:
    if: vars.PUBLISH_SITE == 'true'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
      - run: npm run pnpm -- --filter @encumbrance/docs run build
        env:
          DOCS_BASE: ${{ steps.pages.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: apps/docs/dist
      - id: deploy
        uses: actions/deploy-pages@v5
