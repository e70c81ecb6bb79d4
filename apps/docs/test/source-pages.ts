import { readdirSync, readFileSync } from 'node:fs';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { remarkGenerated } from '../src/markdown/generated.ts';
import { isRuleBlock } from '../src/markdown/rule-blocks.ts';

const processor = unified().use(remarkParse).use(remarkGenerated);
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
    visit(processor.runSync(processor.parse(readFileSync(new URL(file, folder)))), 'code', (code, index, parent) => {
      if (code.lang === 'encumbrance' && !isRuleBlock(code, parent.children[index + 1])) blocks.push(code.value);
    });
    return { route, blocks };
  });
