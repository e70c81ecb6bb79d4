// Finds the position of a value in YAML text, using the parser's events.
import type { PropertyPath, PropertyPlace, Range } from '@encumbrance/core';
import parser, { type LoadOptions } from 'js-yaml';
import { settingsSchema } from './yaml-schema.js';

interface Node {
  start: number;
  end: number;
  value?: unknown;
  /** A list's entries, or a map's keys and values in turn. */
  children: Node[];
}

/** Matches what can precede a value: whitespace, comments, an anchor, a tag, or the `|` that starts multi-line text. */
const LEAD = /(?:\s|#.*|[&!]\S*|[|>][-+\d]*(?=\s))*/y;

/** Looks properties up in valid YAML, which starts on `firstLine` of its document. */
export function propertyPlacesIn(yaml: string, firstLine: number): (path: PropertyPath) => PropertyPlace | undefined {
  const root = treeOf(yaml);
  const lineStarts = [0, ...Array.from(yaml.matchAll(/\n/g), ({ index }) => index + 1)];
  const rangeOf = (node: Node): Range => {
    LEAD.lastIndex = node.start;
    const from = Math.min(node.start + (LEAD.exec(yaml)?.[0].length ?? 0), node.end);
    const text = yaml.slice(from, node.end).trimEnd();
    const quotes = /^["']/.test(text) ? 1 : 0;
    const [start, end] = text ? [from + quotes, from + text.length - quotes] : [node.start, node.start];
    const [row = 0, endRow = 0] = [start, end].map((offset) => lineStarts.findLastIndex((at) => at <= offset));
    return {
      line: firstLine + row,
      column: start - (lineStarts[row] ?? 0) + 1,
      endLine: firstLine + endRow,
      endColumn: end - (lineStarts[endRow] ?? 0) + 1,
    };
  };
  return (path) => {
    let found: { key?: Node; value: Node } | undefined;
    for (const step of path) {
      const next = childOf(found?.value ?? root, step);
      // A value reached through an alias gets the alias's position.
      if (!next) return found && { value: rangeOf(found.value) };
      found = next;
    }
    return found && { key: found.key && rangeOf(found.key), value: rangeOf(found.value) };
  };
}

function childOf({ value: parent, children }: Node, step: string | number): { key?: Node; value: Node } | undefined {
  if (Array.isArray(parent)) {
    // The parser reports no event for some empty entries.
    const index = parent.slice(0, Number(step)).filter((entry) => entry !== null).length;
    const value = children.filter((child) => child.value !== null)[index];
    return value && { value };
  }
  const index = children.findIndex((child, at) => at % 2 === 0 && String(child.value) === step);
  const [key, value] = [children[index], children[index + 1]];
  return key && { key, value: value ?? key };
}

function treeOf(yaml: string): Node {
  const top: Node = { start: 0, end: 0, children: [] };
  const open = [top];
  const listener: LoadOptions['listener'] = (event, { position, result }) => {
    if (event === 'open') {
      open.push({ start: position, end: position, children: [] });
      return;
    }
    const node: Node = { ...(open.pop() ?? top), end: position, value: result };
    const [only] = node.children;
    // The parser first tries a value as the key of a map, and so reports it twice. Keep only one.
    open.at(-1)?.children.push(only && node.children.length === 1 && only.value === result ? only : node);
  };
  parser.load(yaml, { schema: settingsSchema(), listener });
  return top.children[0] ?? top;
}
