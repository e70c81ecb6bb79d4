import { readFileSync } from 'node:fs';
import type { Root, RootContent } from 'mdast';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';

const NOTICE = new URL('../../../../NOTICE.md', import.meta.url);

/** Replaces `<!-- generated: notice -->` with the project's notice. */
export function remarkGenerated(this: Processor): (tree: Root) => void {
  const notice = (): RootContent[] =>
    (this.parse(readFileSync(NOTICE, 'utf8')) as Root).children.filter(
      (node) => node.type !== 'heading' || node.depth > 1,
    );

  return (tree) => {
    visit(tree, 'html', (node, index = 0, parent) => {
      if (parent && node.value === '<!-- generated: notice -->')
        (parent.children as RootContent[]).splice(index, 1, ...notice());
    });
  };
}
