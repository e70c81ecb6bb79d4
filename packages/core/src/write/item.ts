// Rewrites one typed item in the plain form, keeping the author's own name, details and notes.
import { formatNumber } from '../basics/numbers.js';
import type { Count } from '../read/english/facts.js';
import type { Line } from '../read/lines/line.js';
import type { Phrase } from '../read/resolve/phrase.js';
import { isWord, type Offsets, spanOf, type Token } from '../read/tokens/token.js';
import { labelOf } from '../score/items.js';
import type { Resolved } from '../settings/resolve.js';
import { rowDetails } from './row.js';
import { cutsBrackets, liesIn, pieceOf, tokensIn, typedText, withWholeLinks } from './spans.js';
import type { ListedItem } from './typed.js';

/** An item in pieces, which a caller may change before they are joined. */
export interface ItemPieces {
  name: string;
  /** Undefined if no count needs to be written. */
  count: string | undefined;
  isMoney: boolean;
  details: string[];
  /** The cells of a table's row that hold no figure or place. */
  notes: string[];
}

export function headOf({ name, count, isMoney }: ItemPieces): string {
  if (count === undefined) return name;
  return isMoney ? `${count} ${name}` : `${name} x${count}`;
}

/**
 * Splits an item into its name, count and details. Returns undefined if it has dice, or a number that looks like its
 * count but is not.
 */
export function takeApart(item: ListedItem, settings: Resolved): ItemPieces | undefined {
  const { line, phrase, entry, inner, cells } = item;
  if (hasDice(item) || hasOtherCount(phrase)) return undefined;
  const isMoney = phrase.item?.kind === 'coin' && phrase.words.length === 0;
  const { name, count, moved } = isMoney ? moneyHead(phrase) : itemHead(item);
  const own = cells?.find(({ tokens }) => liesIn(name, spanOf(tokens)))?.tokens;
  const skipped = [name, ...inner.map((each) => each.phrase), ...(moved ? [moved.at] : [])];
  const row = rowDetails(item, own, settings);
  const text = isMoney && entry ? labelOf(entry) : typedText(line, name, 'close');
  // Keep the word for the container, such as `flasks` in `Oil, 2 flasks`.
  const vessel =
    moved?.vessel && moved.at.start > name.start ? pieceOf(line, tokensIn(line, moved.at).filter(isWord)) : '';
  const details = [vessel, ...detailsIn(line, own ? spanOf(own) : phrase, skipped), ...row.details];
  if ([text, ...details].some(cutsBrackets)) return undefined;
  return { name: text, count, isMoney, details: details.filter((each) => each && each !== text), notes: row.notes };
}

/** The range of an item's name, and the count to write. `moved` is the typed count that it replaces. */
interface Head {
  name: Offsets;
  count?: string;
  moved?: Count;
}

function moneyHead(phrase: Phrase): Head {
  return { name: phrase.facts.counts?.[0]?.at ?? phrase, count: formatNumber(phrase.quantity) };
}

function itemHead({ line, phrase, cells }: ListedItem): Head {
  const { counts = [] } = phrase.facts;
  const typed = phrase.counted ? (counts.find(({ value }) => value === phrase.quantity) ?? counts[0]) : undefined;
  const name = withWholeLinks(
    line,
    withLeadingWords(line, nameSpanOf(line, phrase), typed?.at.end ?? 0, phrase),
    phrase,
  );
  if (typed && liesIn(typed.at, name)) return { name };
  if (typed && !cells && isMeasure(typed, phrase))
    return { name: { ...name, start: Math.min(name.start, typed.at.start) } };
  return {
    name,
    count: phrase.quantity !== 1 || looksPlural(line, phrase) ? `${phrase.quantity}` : undefined,
    moved: typed,
  };
}

/** Whether a number is a measure and not a count of pieces, as in `2 bags of caltrops` or `2 days of food`. */
function isMeasure({ value, unit }: Count, { name, item, quantity, facts }: Phrase): boolean {
  if (unit === 'day') return !/ration/i.test(name);
  return value !== quantity && (item?.bagged === true || facts.packSize !== undefined);
}

/**
 * Extends a name to include leading symbols and words, such as `my` in `my rope`, but not counts, measures or articles.
 */
function withLeadingWords(line: Line, name: Offsets, countEnd: number, phrase: Phrase): Offsets {
  const start = countEnd <= name.start ? Math.max(countEnd, phrase.start) : phrase.start;
  const before = tokensIn(line, { start, end: name.start });
  if (phrase.facts.feet !== undefined || before.some(({ kind }) => kind === 'number')) return name;
  return { start: before.find((token) => pieceOf(line, [token]) !== '')?.start ?? name.start, end: name.end };
}

/** Whether an item has a number that is not its quantity, as in `10 torches (7 left)`, or `Shield (6)` for a weight. */
function hasOtherCount({ counted, doubts, facts: { used, counts = [] } }: Phrase): boolean {
  if (used !== undefined || doubts.some(({ code }) => code === 'own-weight')) return true;
  return counted && counts.some(({ remaining, outOf }) => remaining || outOf);
}

export function hasDice({ entry }: ListedItem): boolean {
  return entry?.dice !== undefined || entry?.priceDice !== undefined;
}

/** Whether a single item needs `x1`. It does if `x1` was typed, or if its name looks plural, like `Torches`. */
function looksPlural(line: Line, { name, item, counted, facts, doubts }: Phrase): boolean {
  const count = counted ? facts.counts?.[0] : undefined;
  // After a long description, a count would only get in the way.
  if (!count) return name.split(' ').length <= 5 && doubts.some(({ code }) => code === 'plural');
  const isAlwaysPlural = item?.name.endsWith('s') && !item.daily && !item.bundle;
  return line.raw[count.at.start] === 'x' || (name.endsWith('s') && !isAlwaysPlural && count.unit !== 'pair');
}

/** The words of the name, with a bonus or a measure that the reader counts as part of it: `+1 Longsword`. */
export function nameSpanOf(line: Line, phrase: Phrase): Offsets {
  const { start, end } = phrase.words.length > 0 ? spanOf(phrase.words) : phrase;
  const at = line.raw.lastIndexOf(phrase.name, start);
  const isThere = at >= phrase.start && at + phrase.name.length > start;
  return isThere ? { start: Math.min(at, start), end: Math.max(end, at + phrase.name.length) } : { start, end };
}

/** Returns the details in a span: its text without the `skipped` parts, split at those parts and at outer brackets. */
function detailsIn(line: Line, span: Offsets, skipped: readonly Offsets[]): string[] {
  const runs: Token[][] = [[]];
  let depth = 0;
  for (const token of tokensIn(line, span)) {
    const step = Number(/^[([]$/.test(token.text)) - Number(/^[)\]]$/.test(token.text));
    const isOuterBracket = step !== 0 && depth === (step > 0 ? 0 : 1);
    depth = Math.max(0, depth + step);
    if (isOuterBracket || skipped.some((each) => liesIn(token, each))) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.map((run) => pieceOf(line, run)).filter(Boolean);
}
