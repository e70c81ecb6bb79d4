import { readFileSync } from 'node:fs';
import type { Root, RootContent } from 'mdast';
import type { Processor } from 'unified';
import { visit } from 'unist-util-visit';

const REPOSITORY = new URL('../../../../', import.meta.url);
const MARKER = /^<!-- generated: (notice|recipes\/[\w-]+\.md) -->$/;

/** Replaces `<!-- generated: notice -->` with the project's notice, and `<!-- generated: recipes/cairn.md -->` with that note. */
export function remarkGenerated(this: Processor): (tree: Root) => void {
  const contentOf = (path: string): RootContent[] =>
    (this.parse(readFileSync(new URL(path, REPOSITORY), 'utf8')) as Root).children
      .filter((node) => node.type !== 'heading' || node.depth > 1)
      // A recipe's blocks become live examples, each of which needs an expected answer.
      .flatMap((node): RootContent[] =>
        node.type === 'code' ? [node, { type: 'html', value: '<!-- expect: clean -->' }] : [node],
      );

  return (tree) => {
    visit(tree, 'html', (node, index = 0, parent) => {
      const name = MARKER.exec(node.value)?.[1];
      if (parent && name)
        (parent.children as RootContent[]).splice(index, 1, ...contentOf(name === 'notice' ? 'NOTICE.md' : name));
    });
  };
}
