import type { Root } from 'hast';
import { SKIP, visit } from 'unist-util-visit';

/** Puts each table in a box that scrolls, so that a wide one does not widen a narrow page. */
export function rehypeScrollingTables(): (tree: Root) => void {
  return (tree) => {
    visit(tree, 'element', (node, index = 0, parent) => {
      if ([node.properties.className].flat().includes('scrolls')) return SKIP;
      if (node.tagName !== 'table' || !parent) return undefined;
      parent.children[index] = {
        type: 'element',
        tagName: 'div',
        properties: { className: ['scrolls'] },
        children: [node],
      };
      return SKIP;
    });
  };
}
