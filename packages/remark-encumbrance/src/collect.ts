import type { BlockSource, Message } from '@encumbrance/core';
import { type FoundBlock, findBlocks } from '@encumbrance/document';
import type { Code, Nodes, Parent, Root } from 'mdast';
import { SKIP, visit } from 'unist-util-visit';

/** A block, and the nodes that stand for it. */
export interface Site {
  source: BlockSource;
  parent: Parent;
  node: Nodes;
  /** Where a block was rewritten in place, its old table runs to this line. */
  lastLine?: number;
}

export interface Collected {
  sites: Site[];
  damaged: Array<{ problem: Message; parent: Parent; node: Nodes }>;
}

const CONTAINERS = new Set(['root', 'list', 'listItem', 'blockquote']);

/** Finds a tree's blocks: plain ones in the tree, and ones that were rewritten in place in its `text`. */
export function collect(tree: Root, text: string): Collected {
  const { blocks = [], problems = [] } = /<!-- \/?encumbrance v/.test(text) ? findBlocks(text) : {};
  const kept = new Map<number | undefined, FoundBlock>(
    blocks.filter((block) => block.kept).map((block) => [block.firstLine, block]),
  );
  const damage = new Map<number | undefined, Message>(
    problems.filter(({ ruleId }) => ruleId === 'damaged-marker').map((problem) => [problem.line, problem]),
  );
  const collected: Collected = { sites: [], damaged: [] };

  visit(tree, (node, _index, parent) => {
    if (!parent || CONTAINERS.has(node.type)) return undefined;
    const line = node.position?.start.line;
    const [found, problem] = [kept.get(line), damage.get(line)];
    if (found) collected.sites.push({ source: found, parent, node, lastLine: found.lastLine });
    else if (problem) collected.damaged.push({ problem, parent, node });
    else if (node.type === 'code' && node.lang?.toLowerCase() === 'encumbrance')
      collected.sites.push({ source: sourceOf(node, text), parent, node });
    else if (node.type !== 'paragraph' && node.type !== 'table') return undefined;
    return SKIP;
  });
  return collected;
}

function sourceOf({ value, meta, position }: Code, text: string): BlockSource {
  const source: BlockSource = { text: value, meta, line: position?.start.line };
  if (!position || position.start.column === 1) return source;
  // remark's offsets leave out a byte order mark.
  const shift = text.startsWith('\ufeff') ? 1 : 0;
  const typed = text.slice((position.start.offset ?? 0) + shift, (position.end.offset ?? 0) + shift).split(/\r\n?|\n/);
  const margins = value
    .split(/\r\n?|\n/)
    .map((line, index) => Math.max(0, (typed[index + 1]?.length ?? 0) - line.length));
  return { ...source, margins };
}
