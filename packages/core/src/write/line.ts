// Rewrites one typed line as one item a line, under the same labels.
import type { Span } from '../read/tokens/token.js';
import { pieceOf, tokensIn, typedText, withMarkup } from './spans.js';
import type { ListedItem, TypedLine } from './typed.js';

/** A line of the new text, with the item that it is for. */
export interface NewRow {
  text: string;
  item?: ListedItem;
}

/** An item's new text. */
export interface WrittenItem {
  text: string;
  /** Lines to indent under it, such as what is left in a pack. */
  contents?: string[];
  /** The text already has the items that were named within it. */
  isWhole?: boolean;
}

/** A label with a bullet covers only what is indented under it, which is safer but less plain. */
export type LabelStyle = 'plain' | 'bulleted';

/** A row before it gets its indent and bullet. */
interface Draft extends NewRow {
  depth: number;
  isLabel?: boolean;
}

const isComment = (text: string): boolean => /^(?:\/\/|%%.*%%$|<!--|[#^])/.test(text);

export function writeLine(typed: TypedLine, write: (item: ListedItem) => WrittenItem, style: LabelStyle): NewRow[] {
  const { line, groups, table } = typed;
  const prefix =
    /^[^~%<]*/.exec(line.raw.slice(0, withMarkup(line, line.marked().content[0] ?? { start: 0, end: 0 }).start))?.[0] ??
    '';
  const drafts: Draft[] = [];
  let at = prefix.length;
  const passTo = (span: Span | undefined, depth: number): void => {
    const { start, end } = span ? withMarkup(line, span) : { start: line.raw.length, end: line.raw.length };
    const text = table ? '' : textBetween(typed, { start: at, end: start });
    const last = drafts.at(-1);
    if (text && !span && last && isComment(text)) last.text += ` ${text}`;
    else if (text) drafts.push({ text, depth });
    at = Math.max(at, end);
  };
  for (const { label, items } of groups) {
    const heading = table ? undefined : label;
    if (heading) {
      passTo(heading, 0);
      drafts.push({ text: labelText(typed, heading), depth: 0, isLabel: true });
    }
    const from = drafts.length;
    for (const item of items) {
      passTo(item.phrase, heading ? 1 : 0);
      // In `Mule carrying a tent, rope`, the rope is on the mule too.
      const holder = item.entry?.container && drafts.findLast((each) => each.item?.entry === item.entry?.container);
      drafts.push(...draftsOf(item, write, holder ? holder.depth + 1 : Number(heading !== undefined)));
    }
    if (heading && drafts.length === from + 1 && groups.length === 1) joinToLabel(drafts);
  }
  passTo(undefined, 0);
  return indentDrafts(drafts, table ? '- ' : prefix, line.bulleted || table !== undefined, style);
}

function draftsOf(item: ListedItem, write: (item: ListedItem) => WrittenItem, depth: number): Draft[] {
  const { text, contents = [], isWhole } = write(item);
  const holds = ({ entry }: ListedItem): boolean =>
    item.phrase.item?.contents !== undefined || (entry?.container !== undefined && entry.container === item.entry);
  return [
    { text, item, depth },
    ...contents.map((part) => ({ text: part, item, depth: depth + 1 })),
    ...(isWhole ? [] : item.inner).flatMap((each) => draftsOf(each, write, depth + Number(holds(each)))),
  ];
}

/** `Head: helmet` already has one item on its line. */
function joinToLabel(drafts: Draft[]): void {
  const [label, only] = drafts.slice(-2) as [Draft, Draft];
  if (!isComment(only.text)) drafts.splice(-2, 2, { ...only, text: `${label.text} ${only.text}`, depth: 0 });
}

function labelText({ line }: TypedLine, label: Span): string {
  const colon = line.marked().content.find(({ start }) => start >= label.end);
  const text = typedText(line, colon?.key === ':' ? { ...label, end: colon.end } : label);
  return /:\W*$/.test(text) ? text : `${text}:`;
}

/** What stands between two items, other than separators. Words that the reader passed over become a comment. */
function textBetween({ line }: TypedLine, span: Span): string {
  const text = line.raw.slice(span.start, span.end).replace(/\s+/g, ' ');
  const tokens = tokensIn(line, span).filter(({ key }) => key !== 'name' && key !== 'item');
  const hasHidden = /~~|%%|<!--|-->|\/\/|[#^]\w|# |!\[/.test(text);
  const words = pieceOf(line, tokens);
  if (!hasHidden) return /[^\s+/•·]/.test(words) ? `// ${words}` : '';
  const trimmed = text.replace(/^(?:[\s,;:.*)]|and\b)+|(?:[\s,;]|\band)+$/g, '');
  return words ? `// ${trimmed}` : trimmed;
}

function indentDrafts(drafts: readonly Draft[], prefix: string, isBulleted: boolean, style: LabelStyle): NewRow[] {
  const indent = /^[\s>]*/.exec(prefix)?.[0] ?? '';
  const typedBullet = prefix.slice(indent.length);
  // A number would be repeated, so only the first row keeps it.
  const bullet = isBulleted && !/\d/.test(typedBullet) ? typedBullet : '- ';
  const first = drafts.find(({ text }) => !isComment(text));
  return drafts.map((draft) => {
    const { text, item, depth, isLabel } = draft;
    const needsBullet = isBulleted || (style === 'bulleted' && (isLabel || depth > 0));
    const mark = draft === first && typedBullet ? typedBullet : needsBullet && !isComment(text) ? bullet : '';
    return { text: indent + '  '.repeat(depth) + mark + text, item };
  });
}
