// Finds where rewriting a line would lose the author's text, or part it from the words that give it its meaning.
import { LETTERS } from '../basics/text.js';
import { leavesOf, type Offsets, spanOf, type Token, textOf } from '../read/tokens/token.js';
import type { Resolved } from '../settings/resolve.js';
import { nameSpanOf, takeApart } from './item.js';
import { JOINING_WORDS, liesIn, pieceOf, tokensIn } from './spans.js';
import { type ListedItem, type TypedLine, withInner } from './typed.js';

const WORD = new RegExp(`[${LETTERS}]{2,}|\\d+|[\\ud83c-\\ud83e][\\udc00-\\udfff]`, 'g');
/** Marks that mean something: a tick box, an arrow, and the sign before a number. */
const SIGN = /\[[ x]\]|[-=]>|<-|(?<=[\s:(,;]|^)[-−–+](?=\d)/gi;
const YES_OR_NO = /^(?:yes|no|true|false|\W*\w?\W*)$/i;
const CLAUSE_END = /^[,;:.()[\]\-–—|]+$/;
/** The layouts that print an item's notes. */
const PRINTING_NOTES: readonly string[] = ['line', 'sheet', 'shop', 'treasure'];

/** Whether a line's new rows lose a word, number, emoji or sign. What only gave a count, a figure or a yes may go. */
export function losesText({ line, items }: TypedLine, rows: readonly string[]): boolean {
  const figures = withInner(items).flatMap(({ phrase, cells = [] }) => [
    ...(phrase.facts.counts ?? []).map(({ at }) => at),
    ...cells.flatMap((cell) => (isFigure(cell) ? spanOf(cell.tokens) : [])),
  ]);
  const texts = [...rows, ...figures.map(({ start, end }) => line.raw.slice(start, end))];
  const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
  const kept = new Set(wordsIn(`${texts.join(' ')} name item`));
  if (wordsIn(line.raw).some((word) => !kept.has(word) && !JOINING_WORDS.has(word))) return true;
  // A cell that is only a tick box is a yes or a no, which is written as a word.
  const unticked = items[0]?.cells ? line.raw.replace(/(?<=^|[|\t]) *\[[ x]\] *(?=[|\t]|$)/gi, '') : line.raw;
  // Ignore a bullet's own tick box, which is repeated on each new row.
  const unbulleted = (text: string): string => text.replace(/^[\s>]*(?:[-*+]|\d+[.)]) +(?:\[[ x]\])?/i, '');
  const signsIn = (all: readonly string[]): number => all.flatMap((text) => unbulleted(text).match(SIGN) ?? []).length;
  return signsIn(rows) < signsIn([unticked]);
}

function isFigure({ tokens, heading }: NonNullable<ListedItem['cells']>[number]): boolean {
  if (heading?.column === 'flag') return YES_OR_NO.test(textOf(tokens));
  return heading?.column !== undefined && tokens.length <= 3;
}

/** Whether giving each item a line of its own would leave some of the author's text without its meaning. */
export function strandsText({ line, items }: TypedLine): boolean {
  const touches = (a: Offsets, b: Offsets): boolean =>
    tokensIn(line, { start: Math.min(a.end, b.end), end: Math.max(a.start, b.start) }).length === 0;
  // In `~~10~~ 7 torches`, the struck number is the item's old count.
  const isCorrected = ({ phrase }: ListedItem): boolean =>
    line.marked().struck.some((run) => !liesIn(spanOf(run), phrase) && touches(spanOf(run), phrase));
  return items.some(isCorrected) || withInner(items).some(describesContents);
}

/** Whether an item has words that belong with its contents, such as `each` in `2 pouches (50 gp each)`. */
function describesContents({ line, phrase, inner }: ListedItem): boolean {
  if (inner.length === 0) return false;
  const isContents = (token: Token): boolean => inner.some((each) => liesIn(token, each.phrase));
  const isCount = (token: Token): boolean => phrase.facts.counts?.some(({ at }) => liesIn(token, at)) ?? false;
  const clauses: Token[][] = [[]];
  for (const token of tokensIn(line, { start: nameSpanOf(line, phrase).end, end: phrase.end })) {
    if (CLAUSE_END.test(token.text) && !isContents(token)) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  const isLeft = (token: Token): boolean => token.kind === 'word' && !isContents(token) && !isCount(token);
  return clauses.some((clause) => clause.some(isContents) && pieceOf(line, clause.filter(isLeft)) !== '');
}

/** Whether an item has a note: words that are not its name, and that the reader did not use. */
export function hasNote({ line, phrase, inner }: ListedItem): boolean {
  const used = [...leavesOf(phrase.claimed), nameSpanOf(line, phrase), ...inner.map((each) => each.phrase)];
  const isUnused = (token: Token): boolean => token.kind === 'word' && !used.some((span) => liesIn(token, span));
  return pieceOf(line, tokensIn(line, phrase).filter(isUnused)) !== '';
}

export function printsNotes({ display }: Resolved): boolean {
  return PRINTING_NOTES.includes(display.layout);
}

/** Whether a table's row has a cell that would become a new note on the page, such as `Stock: lots`. */
export function gainsPrintedNote(item: ListedItem, settings: Resolved): boolean {
  if (!item.cells || !printsNotes(settings)) return false;
  const noted = item.cells.filter(({ tokens, heading }) => heading?.column === 'notes' && pieceOf(item.line, tokens));
  return (takeApart(item, settings)?.notes.length ?? 0) > noted.length;
}
