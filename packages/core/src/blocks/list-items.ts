// A block's own lines as a list, for `list: yes`.

import { clip } from '../basics/text.js';
import type { ListItem, Span } from '../model/result.js';
import type { Line } from '../read/lines/line.js';
import type { BlockLayout } from '../read/outline.js';
import type { LineReading } from '../read/reading.js';
import { hasReading } from '../read/recall.js';
import { isWord, leavesOf, spanOf, type Tokens, textOf } from '../read/tokens/token.js';
import { tokensIn } from '../write/spans.js';

const LONGEST = 1000;

/** A bullet for each item, under its label, with the author's bold kept. */
export function bulletListOf({ lines, tables }: BlockLayout, readings: readonly LineReading[]): ListItem[] {
  const top: ListItem[] = [];
  const open: Array<{ depth: number; items: ListItem[] }> = [];
  for (const [index, line] of lines.entries()) {
    const { segments = [] } = readings[index] ?? {};
    const isLabel = segments.length > 0 && !segments[0]?.phrases;
    const depth = depthOf(line, isLabel || Boolean(segments[0]?.label));
    const bullets = bulletsOf(line, segments, tables.has(line) || hasReading(line));
    if (bullets.length === 0) continue;
    while ((open.at(-1)?.depth ?? Number.NEGATIVE_INFINITY) >= depth) open.pop();
    (open.at(-1)?.items ?? top).push(...bullets);
    open.push({ depth: isLabel || line.heading ? depth : line.indent, items: bullets.at(-1)?.items ?? [] });
  }
  return top;
}

/**
 * A line nests under the last line with a smaller depth. Headings are outermost, and a label with no bullet
 * contains the lines at its own indent.
 */
function depthOf({ heading, indent, bulleted }: Line, hasLabel: boolean): number {
  if (heading) return heading - 10;
  return hasLabel && !bulleted ? indent - 0.5 : indent;
}

function bulletsOf(line: Line, segments: LineReading['segments'], isRow: boolean): ListItem[] {
  const { content } = line.marked();
  const bullet = (tokens: Tokens, items: ListItem[] = []): ListItem => ({ spans: spansOf(tokens), items });
  const phrases = segments.flatMap((segment) => segment.phrases ?? []);
  if (isRow && phrases.length > 0)
    return phrases.map(({ name, quantity }) => ({
      spans: [{ text: quantity === 1 ? name : `${name} ×${quantity}` }],
      items: [],
    }));
  if (isRow) return segments.flatMap(({ label }) => (label ? bullet(leavesOf(label.tokens)) : []));
  // Sums of money read best together.
  if (phrases.length <= 1 || phrases.every(({ item }) => item?.kind === 'coin'))
    return content.length > 0 ? [bullet(content)] : [];
  return segments.flatMap(({ label, phrases: own = [] }) => {
    const items = own.map((phrase) => bullet(tokensIn(line, phrase)));
    return label ? bullet(tokensIn(line, spanOf(label.tokens)), items) : items;
  });
}

function spansOf(tokens: Tokens): Span[] {
  const text = textOf(tokens);
  if (text.length > LONGEST) return [{ text: clip(text, LONGEST) }];
  const spans: Span[] = [];
  for (let at = 0; at < tokens.length; ) {
    const end = tokens.findIndex((token, index) => index > at && token.bold !== tokens[at]?.bold);
    const run = tokens.slice(at, end < 0 ? undefined : end);
    const gap = at > 0 && run[0]?.gap ? ' ' : '';
    if (canBeBold(run)) {
      addPlainText(spans, gap);
      spans.push({ text: textOf(run), strong: true });
    } else addPlainText(spans, gap + textOf(run));
    at += run.length;
  }
  return spans;
}

/** Markdown's bold must start and end on a letter or a digit. */
function canBeBold(run: Tokens): boolean {
  return Boolean(run[0]?.bold) && [run[0], run.at(-1)].every((token) => isWord(token) || token?.kind === 'number');
}

function addPlainText(spans: Span[], text: string): void {
  const last = spans.at(-1);
  if (last && !last.strong) last.text += text;
  else if (text) spans.push({ text });
}
