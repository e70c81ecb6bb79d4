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
      { label: 'The Homebrewery', link: '/guides/homebrewery/' },
      { label: 'Write a one-shot', link: '/guides/one-shot/' },
      { label: 'The party and the haul', link: '/guides/party/' },
      { label: 'Import a character', link: '/guides/import/' },
      { label: '2024 rules and metric', link: '/guides/editions/' },
      { label: 'Your own items', link: '/guides/own-items/' },
      { label: 'Your own system', link: '/guides/own-system/' },
    ],
  },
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
  { label: 'On your own site', collapsed: true, autogenerate: { directory: 'hosts' } },
  { label: 'Credits', link: '/credits/' },
];
