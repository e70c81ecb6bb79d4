import type { ListItem, Part, Span } from '@encumbrance/core';
import type { BlockContent, List, PhrasingContent, Text } from 'mdast';

declare module 'mdast' {
  interface TextData {
    /** The text is from an inventory, and must not turn into markup when it is written as Markdown. */
    encumbrance?: true;
  }
}

/** Draws a block's parts as standard mdast nodes, which carry their CSS classes for remark-rehype. */
export function toMdast(parts: readonly Part[]): BlockContent[] {
  return parts.map((part) => styled(draw(part), part.classes));
}

/** Whether `toMdast` made this node. */
export function isInventoryText(node: Text): boolean {
  return node.data?.encumbrance === true;
}

function styled<Node extends object>(node: Node, className: readonly string[]): Node {
  return className.length > 0 ? Object.assign(node, { data: { hProperties: { className } } }) : node;
}

export function toText(value: string): Text {
  return { type: 'text', value, data: { encumbrance: true } };
}

function inline({ text, strong, href }: Span): PhrasingContent {
  const node = toText(text);
  if (href) return { type: 'link', url: href, children: [node] };
  return strong ? { type: 'strong', children: [node] } : node;
}

function list(items: readonly ListItem[]): List {
  return {
    type: 'list',
    ordered: false,
    spread: false,
    children: items.map((item) => ({
      type: 'listItem',
      spread: false,
      children: [
        { type: 'paragraph', children: item.spans.map(inline) },
        ...(item.items.length > 0 ? [list(item.items)] : []),
      ],
    })),
  };
}

function draw(part: Part): BlockContent {
  switch (part.type) {
    case 'heading':
      return { type: 'heading', depth: part.depth, children: part.spans.map(inline) };
    case 'paragraph':
      return { type: 'paragraph', children: part.spans.map(inline) };
    case 'list':
      return list(part.items);
    case 'table':
      return {
        type: 'table',
        align: part.align,
        children: part.rows.map(({ cells, classes }) =>
          styled(
            { type: 'tableRow', children: cells.map((cell) => ({ type: 'tableCell', children: [inline(cell)] })) },
            classes,
          ),
        ),
      };
    case 'source':
      return { type: 'code', lang: 'encumbrance', value: part.text };
  }
}
