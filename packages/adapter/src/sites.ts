import type { BlockSource } from '@encumbrance/core';
import { isOurLanguage } from '@encumbrance/document';
import type { Code, Parent, Root, RootContent } from 'mdast';
import { CONTINUE, SKIP, visit } from 'unist-util-visit';
import type { Drawable, Survey } from './page.js';

/** A node that has to change. */
export interface Site {
  parent: Parent;
  node: RootContent;
  /** What takes its place, in order: things to draw, and nodes to keep. */
  content: Array<{ draw: Drawable } | { keep: RootContent }>;
}

export interface Sites {
  sites: Site[];
  sources: BlockSource[];
}

/** The lines of a block that was rewritten in place, or the place of a damaged marker. */
interface Stretch {
  subject: Drawable;
  firstLine: number;
  /** The last line to be removed. */
  lastLine: number;
}

const HOLDS_NO_BLOCKS = new Set(['paragraph', 'heading', 'table']);

/**
 * Finds a tree's blocks: plain ones in the tree, and ones that were rewritten in place in its `text`. Rewritten blocks
 * are matched to nodes by line number, because Docusaurus leaves their comments out of the tree.
 */
export function findSites(tree: Root, text: string, { kept, damaged }: Survey): Sites {
  const sources: BlockSource[] = [...kept];
  const sites: Site[] = [];
  const ahead: Stretch[] = [
    ...kept.map((block) => ({ subject: block, firstLine: block.firstLine, lastLine: block.lastLine })),
    ...damaged.map((problem) => ({ subject: problem, firstLine: problem.line, lastLine: 0 })),
  ].sort((a, b) => b.firstLine - a.firstLine);
  let current: Stretch | undefined;

  const takeUpTo = (line: number): Site['content'] => {
    const taken: Site['content'] = [];
    for (let next = ahead.at(-1); next && next.firstLine <= line; next = ahead.at(-1)) {
      current = ahead.pop();
      taken.push({ draw: next.subject });
    }
    return taken;
  };

  visit(tree, (node, _index, parent) => {
    if (!parent || node.type === 'root') return CONTINUE;
    const { start, end } = linesOf(node);
    const isContainer = 'children' in node && !HOLDS_NO_BLOCKS.has(node.type);
    const content = takeUpTo(isContainer ? start - 1 : end);
    const remains = current && remainsOf(node, current);

    if (remains) {
      sites.push({ parent, node, content: [...remains, ...content] });
    } else if (node.type === 'code' && isOurLanguage(node.lang)) {
      const source = sourceOf(node, text);
      sources.push(source);
      sites.push({ parent, node, content: [...content, { draw: source }] });
    } else {
      if (content.length > 0) sites.push({ parent, node, content: [...content, { keep: node }] });
      return isContainer ? CONTINUE : SKIP;
    }
    return SKIP;
  });

  const last = tree.children.at(-1);
  if (last && ahead.length > 0) {
    const rest = takeUpTo(Number.POSITIVE_INFINITY);
    const site = sites.findLast(({ node }) => node === last);
    if (site) site.content.push(...rest);
    else sites.push({ parent: tree, node: last, content: [{ keep: last }, ...rest] });
  }
  return { sites, sources: sources.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** A node's first and last line. Both are 0 if it has no position. */
function linesOf({ position }: RootContent): { start: number; end: number } {
  return { start: position?.start.line ?? 0, end: position?.end.line ?? 0 };
}

/** Returns what to keep of a node that ends within a stretch's lines, or undefined if the node is not affected. */
function remainsOf(node: RootContent, { firstLine, lastLine }: Stretch): Site['content'] | undefined {
  const { start, end } = linesOf(node);
  if (start <= 0 || start > lastLine || end > lastLine) return undefined;
  return start < firstLine ? [{ keep: beforeMarker(node) }] : [];
}

/** Returns the part of a node that comes before a marker. HTML directly above a marker is parsed into the same node. */
function beforeMarker(node: RootContent): RootContent {
  return node.type === 'html' ? { type: 'html', value: node.value.split('<!-- encumbrance v')[0] ?? '' } : node;
}

function sourceOf({ value, meta, position }: Code, text: string): BlockSource {
  const source: BlockSource = { text: value, meta, line: position?.start.line };
  if (!position || position.start.column === 1) return source;
  // remark's offsets leave out a byte order mark.
  const shift = text.startsWith('\ufeff') ? 1 : 0;
  const typed = text.slice((position.start.offset ?? 0) + shift, (position.end.offset ?? 0) + shift).split(/\r\n?|\n/);
  const margins = value.split(/\r\n?|\n/).map((line, index) => (typed[index + 1] ?? line).length - line.length);
  return { ...source, margins };
}
