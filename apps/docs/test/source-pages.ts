import { readdirSync, readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

const folder = new URL('../src/content/docs/', import.meta.url);

/** Each page's route under the base path, and the text of its live examples. */
export const sourcePages = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith('.md'))
  .map((file) => {
    const route = file
      .replaceAll('\\', '/')
      .replace(/(^|\/)index\.md$/, '$1')
      .replace(/\.md$/, '/');
    const blocks = [];
    visit(
      unified()
        .use(remarkParse)
        .parse(readFileSync(new URL(file, folder))),
      'code',
      ({ lang, value }) => {
        if (lang === 'encumbrance') blocks.push(value);
      },
    );
    return { route, blocks };
  });
