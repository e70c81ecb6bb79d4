import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { downloads } from './src/downloads.ts';
import { remarkGenerated } from './src/markdown/generated.ts';
import { remarkLiveExamples } from './src/markdown/live-examples.ts';
import { remarkPageLinks } from './src/markdown/page-links.ts';
import { rehypeScrollingTables } from './src/markdown/scrolling-tables.ts';
import { sidebar } from './src/sidebar.ts';
import { basePath } from './src/site.ts';

// Building the site should need no network.
process.env.ASTRO_TELEMETRY_DISABLED ??= '1';

const STYLES = [
  'theme',
  'controls',
  'tables',
  'examples',
  'pictures',
  'search',
  'catalogue',
  'editor',
  'playground',
  'converter',
  'print',
  'printed-sheet',
];
const base = basePath(process.env.DOCS_BASE);

export default defineConfig({
  base,
  trailingSlash: 'always',
  // Addresses that were published in 0.3.0. Astro does not add the base path to a destination.
  redirects: {
    '/recipes/old-school-essentials/': `${base}recipes/coin-weight/`,
    '/recipes/pathfinder/': `${base}recipes/bulk/`,
  },
  devToolbar: { enabled: false },
  // Bundle minisearch in advance. Otherwise Vite finds it at the first search, and reloads the page.
  vite: { optimizeDeps: { include: ['minisearch'] } },
  image: { service: passthroughImageService() },

  markdown: {
    remarkPlugins: [
      remarkGenerated,
      [remarkPageLinks, { base, pagesFolder: new URL('src/content/docs/', import.meta.url) }],
      [remarkLiveExamples, { base }],
    ],
    rehypePlugins: [rehypeScrollingTables],
  },
  integrations: [
    downloads,
    starlight({
      title: 'Encumbrance',
      description: 'Type a D&D inventory as you would on paper, and get its encumbrance table.',
      sidebar,
      // So that a phone's keyboard does not push the playground's total off the screen.
      head: [
        {
          tag: 'meta',
          attrs: {
            name: 'viewport',
            content: 'width=device-width, initial-scale=1, interactive-widget=resizes-content',
          },
        },
      ],
      pagefind: false,
      components: {
        MarkdownContent: './src/components/PageContent.astro',
        MobileMenuToggle: './src/components/MenuToggle.astro',
        Search: './src/components/Search.astro',
      },
      customCss: [
        '@fontsource-variable/alegreya/wght.css',
        '@fontsource-variable/alegreya/wght-italic.css',
        '@fontsource/alegreya-sans/latin-400.css',
        '@fontsource/alegreya-sans/latin-700.css',
        ...STYLES.map((name) => `./src/styles/${name}.css`),
      ],
    }),
  ],
});
