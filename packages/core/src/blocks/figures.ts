// Figures in a sentence: the code span `encumbrance: Bruce capacity` becomes 36.
import { exact, formatNumber } from '../basics/numbers.js';
import { firstFew, groupBy, oneOf, quote } from '../basics/text.js';
import { nearest } from '../catalogue/suggest.js';
import type { Wording } from '../model/display.js';
import { type Message, unresolved, type Where, warning } from '../model/messages.js';
import type { Block, Result } from '../model/result.js';
import { nameKey } from '../settings/block-names.js';
import { figureOf, roundedTotal } from '../view/cells.js';
import { wordingOf } from '../words/wording.js';
import type { Campaign } from './calculate.js';

/**
 * Plain text to show in the span's place, or a warning, with which the span stays as it was typed. A status has
 * `alternatives`: the texts that it would have under other loads.
 */
export type Figure =
  | { text: string; alternatives?: string[]; problem?: undefined }
  | { text?: undefined; alternatives?: undefined; problem: Message };

/** Takes a code span's text, without its backticks, and where it stands. Any other code gives nothing. */
export type FigureReader = (code: string, at?: Where) => Figure | undefined;

type Read = (result: Result, wording: Wording) => string | undefined;

const FIGURES: ReadonlyMap<string, Read> = new Map<string, Read>([
  ['total', (result, wording) => figureOf(roundedTotal(result, wording), result.unit, wording)],
  ['capacity', ({ capacity, unit }, wording) => (capacity === null ? undefined : figureOf(capacity, unit, wording))],
  [
    'free',
    ({ total, capacity, unit }, wording) =>
      capacity === null ? undefined : figureOf(Math.max(0, exact(capacity - total)), unit, wording),
  ],
  ['status', ({ statusLabel }) => statusLabel?.toLowerCase()],
  ['speed', ({ speed }, { length }) => (typeof speed === 'number' ? /[\d.,]+/.exec(length(speed))?.[0] : undefined)],
  ['worth', ({ worth = 0 }) => formatNumber(Math.round(worth * 100) / 100)],
]);

/** The figures that a sentence can quote. */
export const figureNames: readonly string[] = [...FIGURES.keys()];

/** Reads figures from a document's blocks. A name that they lack is looked for in the campaign. */
export function figuresFrom(blocks: readonly Block[], campaign?: Pick<Campaign, 'named'>): FigureReader {
  let byName: Map<string, Block[]> | undefined;
  const named = (name: string): readonly Block[] => {
    byName ??= groupBy(blocks, (block) => nameKey(block.name ?? ''));
    return byName.get(nameKey(name)) ?? campaign?.named(name) ?? [];
  };
  const find = (name: string): readonly Block[] =>
    [name, name.replace(/(?:['’]s?|\s*[,:–—-])$/i, '')].filter(Boolean).map(named).find(isSome) ?? [];

  return (code, at = { line: 1, column: 1 }) => {
    const words = wordsIn(code);
    if (words.length === 0) return undefined;
    const problem = (reason: string): Message =>
      warning('invalid-figure', at, `${quote(`encumbrance: ${words.join(' ')}`)} gives no figure. ${reason}`);
    const refuse = (reason: string): Figure => ({ problem: problem(reason) });
    const missing = (reason: string): Figure => ({ problem: unresolved(problem(reason)) });
    const name = words.slice(0, -1).join(' ');
    const figure = (words.at(-1) ?? '').toLowerCase();
    const read = FIGURES.get(figure);
    const found = find(name);
    if (!read || !name) {
      const meant = name ? nearest(figure, figureNames) : undefined;
      if (found.length === 0 && !meant && find(words.join(' ')).length === 0) return undefined;
      return refuse(meant ? `Did you mean “${meant}”?` : `End it with ${oneOf(figureNames)}.`);
    }
    const [block, rival] = found;
    if (!block) return missing(unknownName(name, blocks, campaign !== undefined));
    if (rival) return missing(`Several blocks are named ${quote(name)}. Give them different names.`);
    const lack = block.messages.find((message) => message.unresolved);
    if (lack && !blocks.includes(block)) return missing(`Its block lacks something. ${lack.reason}`);
    const result = block.results?.[0];
    if (!result) return refuse('Its block has an error. Fix that first.');
    const text = read(result, wordingOf(block.display));
    if (text === undefined) return refuse(lacks(figure, result));
    return figure === 'status' ? { text, alternatives: statusesOf(result) } : { text };
  };
}

const statusesOf = ({ thresholds }: Result): string[] => thresholds.map(({ label }) => label.toLowerCase());

const isSome = (blocks: readonly Block[]): boolean => blocks.length > 0;

function wordsIn(code: string): string[] {
  const rest = /^\s*encumbrance\s*:(.{1,300})$/is.exec(code)?.[1]?.trim() ?? '';
  const words = rest.split(/\s+/).filter(Boolean);
  // With a brace or a second colon it is a sample of front matter, unless the colon is part of a name.
  const isSample = rest.startsWith('{') || (rest.includes(':') && !FIGURES.has(words.at(-1)?.toLowerCase() ?? ''));
  return isSample ? [] : words;
}

function unknownName(name: string, blocks: readonly Block[], hasOthers: boolean): string {
  const names = blocks.flatMap((block) => block.name ?? []);
  const key = nearest(nameKey(name), names.map(nameKey));
  const meant = names.find((known) => nameKey(known) === key);
  const others = names.length > 0 ? `, or use one of ${firstFew(names.slice(0, 100).map(quote), 5)}` : '';
  const elsewhere = hasOthers ? ' If it is in another file, read the whole folder.' : '';
  const advice = meant ? `Did you mean ${quote(meant)}?` : `Give a block that “name”${others}.${elsewhere}`;
  return `No block in this document${hasOthers ? ' or the other inputs' : ''} is named ${quote(name)}. ${advice}`;
}

function lacks(figure: string, { party }: Result): string {
  if (figure === 'speed') return `Give ${party ? 'each member' : 'its block'} a “speed”.`;
  return party
    ? `A party has no ${quote(figure)}. Name one of its members.`
    : 'Its block has no capacity. Give it a “strength”, or the score that its system asks for.';
}
