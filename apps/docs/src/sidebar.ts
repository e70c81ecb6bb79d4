export const sidebar = [
  {
    label: 'Start',
    items: [
      { label: 'Overview', link: '/' },
      { label: 'Playground', link: '/playground/' },
      { label: 'Getting started', link: '/guides/getting-started/' },
      { label: 'Choosing a system', link: '/guides/choosing-a-system/' },
    ],
  },
  {
    label: 'Where you write',
    items: [
      { label: 'A folder of notes', link: '/guides/notes/' },
      { label: 'Obsidian', link: '/editors/obsidian/' },
      { label: 'VS Code', link: '/editors/vscode/' },
      { label: 'Neovim and Helix', link: '/editors/language-server/' },
      { label: 'GitHub', link: '/hosts/github/' },
      { label: 'Jekyll', link: '/hosts/jekyll/' },
      { label: 'Hugo', link: '/hosts/hugo/' },
      { label: 'MkDocs', link: '/hosts/mkdocs/' },
      { label: 'mdBook', link: '/hosts/mdbook/' },
      { label: 'The Homebrewery', link: '/guides/homebrewery/' },
    ],
  },
  {
    label: 'Rules',
    items: [
      { label: 'Encumbrance units', link: '/rules/units/' },
      { label: 'Simplified AD&D', link: '/rules/adnd/' },
      { label: 'Slots', link: '/rules/slots/' },
      { label: 'Fifth edition', link: '/rules/5e/' },
      { label: 'Beasts and carts', link: '/rules/beasts/' },
    ],
  },
  {
    label: 'Guides',
    items: [
      { label: 'Write a one-shot', link: '/guides/one-shot/' },
      { label: 'The party and the haul', link: '/guides/party/' },
      { label: 'Import a character', link: '/guides/import/' },
      { label: '2024 rules and metric', link: '/guides/editions/' },
      { label: 'Your own items', link: '/guides/own-items/' },
      { label: 'Your own system', link: '/guides/own-system/' },
    ],
  },
  { label: 'Recipes', collapsed: true, autogenerate: { directory: 'recipes' } },
  {
    label: 'Reference',
    items: [
      { label: 'Block syntax', link: '/reference/syntax/' },
      { label: 'Layouts', link: '/reference/layouts/' },
      { label: 'Item catalogue', link: '/reference/catalogue/' },
      { label: 'Messages', link: '/reference/messages/' },
      { label: 'Command line', link: '/reference/cli/' },
      { label: 'API', link: '/reference/api/' },
      { label: 'Performance', link: '/reference/performance/' },
    ],
  },
  {
    label: 'Site plugins',
    collapsed: true,
    items: [
      { label: 'Plugins and options', link: '/hosts/' },
      { label: 'Astro 5', link: '/hosts/astro-5/' },
      { label: 'Astro 7', link: '/hosts/astro-7/' },
      { label: 'Docusaurus', link: '/hosts/docusaurus/' },
      { label: 'Eleventy', link: '/hosts/eleventy/' },
      { label: 'MDX', link: '/hosts/mdx/' },
      { label: 'VitePress', link: '/hosts/vitepress/' },
    ],
  },
  { label: 'Credits', link: '/credits/' },
];
