// Rewrites one typed line as one item a line, under the same labels.
import { isWord, type Offsets } from '../read/tokens/token.js';
import { losesText } from './lost-text.js';
import { JOINING_WORDS, pieceOf, tokensIn, typedText, withMarkup } from './spans.js';
import type { ListedItem, TypedLine } from './typed.js';

/** A line of the new text, with the item that it is for. */
export interface NewRow {
  text: string;
  item?: ListedItem;
  /** It is a comment that holds words from between the line's items, such as `bought`. */
  isFragment?: boolean;
}

/** An item's new text. */
export interface WrittenItem {
  text: string;
  /** Lines to indent under it, such as what is left in a pack. */
  contents?: string[];
  /** The text already has the items that were named within it. */
  isWhole?: boolean;
}

export type ItemWriter = (item: ListedItem) => WrittenItem;

/** How to write labels. A bulleted label applies only to what is indented under it, which is safer but less plain. */
export type LabelStyle = 'plain' | 'bulleted';

/** A row before it gets its indent and bullet. */
interface Draft extends NewRow {
  depth: number;
  isLabel?: boolean;
}

const isComment = (text: string): boolean => /^(?:\/\/|%%.*%%$|<!--|[#^])/.test(text);

/** Returns a line's new rows, or undefined if they would lose any of the author's text. */
export function writeLine(typed: TypedLine, write: ItemWriter, style: LabelStyle): NewRow[] | undefined {
  const { line, table, items } = typed;
  const margin = line.raw.slice(0, withMarkup(line, line.marked().content[0] ?? { start: 0, end: 0 }).start);
  // Do not treat struck-through or commented text at the start of a line as part of its bullet.
  const prefix = margin.replace(/[~%<].*/, '');
  const rows = table
    ? indentDrafts(
        items.flatMap((item) => draftsOf(item, write, 0)),
        '- ',
        true,
        style,
      )
    : indentDrafts(draftsOfLine(typed, prefix.length, write), prefix, line.bulleted, style);
  return losesText(
    typed,
    rows.map(({ text }) => text),
  )
    ? undefined
    : rows;
}

function draftsOfLine(typed: TypedLine, from: number, write: ItemWriter): Draft[] {
  const { line, groups } = typed;
  const drafts: Draft[] = [];
  let at = from;
  const keepTextBefore = (span: Offsets, depth: number): void => {
    const { start, end } = withMarkup(line, span);
    const text = textBetween(typed, { start: at, end: start });
    if (text) drafts.push({ text, depth, isFragment: text.startsWith('//') });
    at = Math.max(at, end);
  };
  for (const { label, items } of groups) {
    const heading = label ?? (drafts.length === 0 ? openingWord(typed) : undefined);
    const depth = heading ? 1 : 0;
    if (heading) {
      keepTextBefore(heading, 0);
      drafts.push({ text: labelText(typed, heading), depth: 0, isLabel: true });
    }
    for (const item of items) {
      keepTextBefore(item.phrase, depth);
      // In `Mule carrying a tent, rope`, the rope is on the mule too.
      const holder = item.entry?.container && drafts.findLast((each) => each.item?.entry === item.entry?.container);
      drafts.push(...draftsOf(item, write, holder ? holder.depth + 1 : depth));
    }
  }
  return withEnding(
    groups.length === 1 ? joinedToLabel(drafts) : drafts,
    textBetween(typed, { start: at, end: line.raw.length }),
  );
}

/** Finds a single word before a line's first item, as in `Bought 5 torches`, which will become a label. */
function openingWord({ line, items: [first] }: TypedLine): Offsets | undefined {
  const [word, ...others] = tokensIn(line, { start: 0, end: first?.phrase.start ?? 0 });
  return isWord(word) && others.length === 0 && !JOINING_WORDS.has(word.key) ? word : undefined;
}

/** A comment at the end of a line stays at the end of its last item. */
function withEnding(drafts: Draft[], text: string): Draft[] {
  const last = drafts.at(-1);
  if (!text) return drafts;
  return last && isComment(text)
    ? drafts.with(-1, { ...last, text: `${last.text} ${text}` })
    : [...drafts, { text, depth: 0 }];
}

function draftsOf(item: ListedItem, write: ItemWriter, depth: number): Draft[] {
  const { text, contents = [], isWhole } = write(item);
  const holds = ({ entry }: ListedItem): boolean =>
    item.phrase.item?.contents !== undefined || (entry?.container !== undefined && entry.container === item.entry);
  return [
    { text, item, depth },
    ...contents.map((part) => ({ text: part, item, depth: depth + 1 })),
    ...(isWhole ? [] : item.inner).flatMap((each) => draftsOf(each, write, depth + Number(holds(each)))),
  ];
}

/** Keeps a label and its only item on one line, as in `Head: helmet`. */
function joinedToLabel(drafts: Draft[]): Draft[] {
  const [label, only] = drafts.slice(-2);
  if (!label?.isLabel || !only || isComment(only.text)) return drafts;
  return [...drafts.slice(0, -2), { ...only, text: `${label.text} ${only.text}`, depth: 0 }];
}

function labelText({ line }: TypedLine, label: Offsets): string {
  const colon = line.marked().content.find(({ start }) => start >= label.end);
  const text = typedText(line, colon?.key === ':' ? { ...label, end: colon.end } : label);
  return /:\W*$/.test(text) ? text : `${text}:`;
}

/** Returns the text between two items, without separators. Words that the reader skipped become a comment. */
function textBetween({ line }: TypedLine, span: Offsets): string {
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
  // A numbered bullet is kept only on the first row, or the number would repeat.
  const bullet = isBulleted && !/\d/.test(typedBullet) ? typedBullet : '- ';
  const first = drafts.find(({ text }) => !isComment(text));
  return drafts.map((draft) => {
    const { text, item, depth, isLabel, isFragment } = draft;
    const needsBullet = isBulleted || (style === 'bulleted' && (isLabel || depth > 0));
    const mark = draft === first && typedBullet ? typedBullet : needsBullet && !isComment(text) ? bullet : '';
    return { text: indent + '  '.repeat(depth) + mark + text, item, isFragment };
  });
}
