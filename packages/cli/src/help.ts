export const HELP = `Turns the inventories in Markdown files into encumbrance tables.

Usage
  encumbrance render  <inputs> [--to TARGET] [--out PATH | --write] [--watch]
  encumbrance check   <inputs> [--strict] [--rendered] [--watch]
  encumbrance tidy    <inputs> [--out PATH | --write]
  encumbrance restore <inputs> [--out PATH | --write]
  encumbrance apply   NAME <inputs> [--write]
  encumbrance import  <inputs> [--out PATH]

  render    Make a table for each \`encumbrance\` block.
  check     Report problems, and tables that are out of date.
  tidy      Rewrite each list with one item a line. No total changes.
  restore   Remove the tables that --write added, and leave the plain blocks.
  apply     Add each share of the haul called NAME to its carrier's list.
  import    Turn Foundry or D&D Beyond character files (JSON) into blocks.

  Inputs are files, folders, quoted globs, or - for standard input. Riders
  and a party's members may be in any of them.

Options
  --to TARGET       markdown     Replace each block with its table (the default).
                    homebrewery  Keep each inventory, hidden, beside its table.
                    html         A complete page.
                    json         The figures and problems.
  --out PATH        Write to a file, or to a folder for several inputs.
  --force           Let --out replace a file that holds inventories.
  --write           Rewrite each file in place. Each inventory is kept, hidden, beside
                    a table that GitHub and site generators show. A brew keeps its format.
  --watch           Run again whenever an input changes.
  --strict          Exit 1 on a warning too.
  --rendered        With check: fail on a block that has no table yet.
  --frame NAMES     With homebrewery: wide, descriptive, classTable, or none.
  --renderer NAME   With homebrewery: V3 or legacy. Default: the brew's metadata.
  --system ID       For blocks with no system: units (the default), adnd, slots, 5e, or all.
  --rules NAMES     House rules, for blocks with no rules line.
  --layout NAME     For blocks with no layout: summary (the default), itemised, line, sheet and others.
  --edition NAME    Which edition's equipment: 2014 (the default), 2024 or 1e.
  --measures NAME   imperial (the default), metric or gp.
  --spelling NAME   british (the default) or american.
  --footnotes NAME  brief (the default), all to print what was assumed and each warning, or none.
  --config FILE     Use this config file. Default: the nearest encumbrance.config.js,
                    .encumbrancerc or "encumbrance" key of a package.json.
  --no-config       Do not use a config file.
  -h, --help        Show this help.
  -v, --version     Show the version.

A block
  \`\`\`encumbrance
  name: Tamsin
  strength: 12
  Scale mail, warhammer, 10 torches, 140 gp
  \`\`\`

Examples
  encumbrance render notes/ --write
  encumbrance render party.md --to html --out party.html
  encumbrance render brew.md --to homebrewery --write
  encumbrance tidy tamsin.md --write
  encumbrance check brews/ --strict
  encumbrance apply "The dragon's hoard" notes/ --write
  encumbrance import tamsin.json --out tamsin.md

Exit codes
  0  Done.
  1  A block has an error (or, with --strict, a warning), or a table is out of date.
  2  The command line is wrong, or a file cannot be read or written.
`;
