packages:
  - packages/*
  - apps/*
  - bench

allowBuilds:
  esbuild: false
  sharp: false
  keytar: false
  "@vscode/vsce-sign": false

# Later releases of these two need Node 22.
overrides:
  unifont: 0.7.4
  "@astrojs/sitemap": 3.7.4
