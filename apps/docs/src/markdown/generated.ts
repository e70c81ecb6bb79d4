import { readFileSync } from 'node:fs';
import type { Root, RootContent, Table } from 'mdast';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { type Grid, ruleTables } from '../rule-tables/index.ts';

const NOTICE = new URL('../../../../NOTICE.md', import.meta.url);

/** Replaces `<!-- generated: name -->` with a table of the calculator's own figures, or with the project's notice. */
export function remarkGenerated(this: Processor): (tree: Root, file: VFile) => void {
  const notice = (): RootContent[] =>
    (this.parse(readFileSync(NOTICE, 'utf8')) as Root).children.filter(
      (node) => node.type !== 'heading' || node.depth > 1,
    );

  return (tree, file) => {
    visit(tree, 'html', (node, index = 0, parent) => {
      const name = /^<!-- generated: (.*) -->$/.exec(node.value)?.[1];
      if (!name || !parent) return;
      const grid = ruleTables.get(name)?.();
      if (!grid && name !== 'notice') file.fail(`There is no generated table called “${name}”.`);
      (parent.children as RootContent[]).splice(index, 1, ...(grid ? [tableOf(grid)] : notice()));
    });
  };
}

function tableOf(grid: Grid): Table {
  const [header = [], ...body] = grid;
  const isFigures = (column: number): boolean =>
    column > 0 && body.every((row) => /^[+−]?[\d.,]+$|^–$/.test(String(row[column])));
  return {
    type: 'table',
    align: header.map((_, column) => (isFigures(column) ? 'right' : 'left')),
    children: grid.map((row) => ({
      type: 'tableRow',
      children: row.map((cell) => ({ type: 'tableCell', children: [{ type: 'text', value: String(cell) }] })),
    })),
  };
}
