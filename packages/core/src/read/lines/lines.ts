import { LETTERS } from '../../basics/text.js';
import { limits, overLimit } from '../../model/limits.js';
import { error, type Message } from '../../model/messages.js';
import type { Offsets } from '../tokens/token.js';
import type { Line, Shape } from './line.js';
import { recallShape } from './memory.js';
import { bulletStyleIn, shapeOf } from './shape.js';

/** An `encumbrance` block, and its position in its document. */
export interface BlockSource {
  /** The text between the fences. */
  text: string;
  /** What follows `encumbrance` on the opening fence. */
  meta?: string | null;
  /** The column at which `meta` starts, if its settings are to have ranges. */
  metaColumn?: number;
  /**
   * The line of the opening fence.
   * @default 0, so that the text starts on line 1
   */
  line?: number;
  /** The text of a heading straight above the block. A title that only repeats it is not drawn. */
  headingAbove?: string;
  /** For each line of the text, how many characters of list indent or quote marks came before it. */
  margins?: readonly number[];
}

const MARK = new RegExp(String.raw`[^${LETTERS}\d\s]|\d+`, 'g');
const LONG_RUN = /[\t -/:-@[-`{-~]{41,}/g;

/** Cuts a block into lines, blank ones included. Returns none if the block is over a limit. */
export function readLines(source: BlockSource, messages: Message[]): Line[] {
  const first = (source.line ?? 0) + 1;
  const raws = source.text.split(/\r\n?|\n/, limits.lines + 2);
  if (raws.length > 1 && raws.at(-1) === '' && raws.length <= limits.lines + 1) raws.pop();
  const refusal = refusalOf(source.text, raws, first);
  if (refusal) {
    messages.push(refusal);
    return [];
  }
  const bulletStyle = bulletStyleIn(source.text, raws);
  const comments = source.text.includes('<!--') ? commentsIn(raws) : undefined;
  const isPlain = !bulletStyle.numbers && !bulletStyle.dashes && !source.text.includes('\0');
  const read = (raw: string): Shape => shapeOf(raw, [], bulletStyle);
  const shapes = raws.map((raw, index) => {
    const own = comments?.[index];
    if (isPlain && !own?.length) return recallShape(raw, read);
    const key = `${JSON.stringify([bulletStyle, own])}\0${raw}`;
    return recallShape(key, (copy) => shapeOf(copy.slice(copy.length - raw.length), own ?? [], bulletStyle));
  });
  let afterBlank = true;
  return shapes.map((shape, index) => {
    const raw = raws[index] as string;
    const line: Line = {
      readings: shape.readings,
      indent: shape.indent,
      bulleted: shape.bulleted,
      heading: shape.heading,
      rule: shape.rule,
      lead: shape.lead,
      isLong: shape.isLong,
      isEmpty: shape.isEmpty,
      opensWithNumber: shape.opensWithNumber,
      marked: shape.marked,
      raw,
      number: first + index,
      margin: source.margins?.[index] ?? 0,
      afterBlank,
      underline: shapes[index + 1]?.rule || undefined,
      parts: undefined,
    };
    afterBlank = shape.rule !== undefined || ((shape.isEmpty || shape.isLong) && /^[\s>]*$/.test(raw));
    return line;
  });
}

function refusalOf(text: string, raws: readonly string[], first: number): Message | undefined {
  const at = (index: number) => ({ line: first + index, column: 1 });
  if (/^\s*\{\s*"/.test(text) && /"(?:abilities|currencies|bonusStats)"\s*:/.test(text)) {
    return error(
      'character-file',
      at(0),
      'This is a character file, and not a list. Turn it into a block with “encumbrance import”, or drop it on the playground.',
    );
  }
  const tooLong = raws.findIndex((raw) => raw.length > limits.lineLength);
  if (tooLong >= 0) return overLimit('lineLength', at(tooLong));
  if (raws.length > limits.lines) return overLimit('lines', at(limits.lines));
  // Count the numbers and punctuation marks, since each one slows every stage. Only a very long block can exceed the
  // limit.
  let marks = 0;
  const last =
    text.length > limits.marks
      ? raws.findIndex((raw) => {
          marks += raw.replace(LONG_RUN, (run) => run.slice(0, 40)).match(MARK)?.length ?? 0;
          return marks > limits.marks;
        })
      : -1;
  return last < 0 ? undefined : overLimit('marks', at(last));
}

/**
 * Returns the ranges of each line that are inside HTML comments. An unclosed comment is left as text, since it would
 * hide the rest of the list.
 */
function commentsIn(raws: readonly string[]): Offsets[][] {
  const lastClose = raws.findLastIndex((raw) => raw.includes('-->'));
  let isOpen = false;
  return raws.map((raw, index) => {
    const spans: Offsets[] = [];
    let start = isOpen ? 0 : commentStart(raw, 0);
    while (start >= 0) {
      const close = raw.indexOf('-->', isOpen ? 0 : start + 4);
      isOpen = close < 0 && index < lastClose;
      if (close < 0) return isOpen ? [...spans, { start, end: raw.length }] : spans;
      spans.push({ start, end: close + 3 });
      start = commentStart(raw, close + 3);
    }
    return spans;
  });
}

/** Where the next comment opens, or -1. One inside quotes is part of a name. */
function commentStart(raw: string, from: number): number {
  const start = raw.indexOf('<!--', from);
  return start >= 0 && raw.slice(0, start).split('"').length % 2 === 0 && raw.includes('"', start) ? -1 : start;
}
