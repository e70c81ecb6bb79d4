// The figures of a named block: `Bruce capacity`, `Bruce strength`, `Bruce heavy limit`.
import { exact, formatNumber } from '../../basics/numbers.js';
import { firstFew, oneOf, quote } from '../../basics/text.js';
import { idOf } from '../../catalogue/item.js';
import { nearest } from '../../catalogue/suggest.js';
import type { Wording } from '../../model/display.js';
import type { Block, Result } from '../../model/result.js';
import { KEYS } from '../../settings/settings.js';
import { figureOf, limitShown, roundedTotal } from '../../view/cells.js';
import { wordingOf } from '../../words/wording.js';
import type { Answer } from './figure.js';

type Read = (result: Result, wording: Wording) => string | undefined;

const NO_CAPACITY = 'Its block has no capacity. Give it a “strength”, or the score that its system asks for.';
const SCORE = /^(?:(?:strength|dex|con|int|wis|cha)(?: mod)?|level)$/;

/**
 * Makes the reader for a figure such as `free`. `amount` is given how much more can be carried, which is negative if
 * the load is over.
 */
function fromRoom(amount: (room: number) => number): Read {
  return (result, wording) => {
    const limit = limitShown(result);
    // If the total has no limit, use the room in the last count.
    const room = limit === null ? (result.room ?? 0) : limit - result.total;
    return result.capacity === null ? undefined : figureOf(exact(amount(room)), result.unit, wording);
  };
}

const FIGURES: ReadonlyMap<string, Read> = new Map<string, Read>([
  ['total', (result, wording) => figureOf(roundedTotal(result, wording), result.unit, wording)],
  ['capacity', ({ capacity, unit }, wording) => (capacity === null ? undefined : figureOf(capacity, unit, wording))],
  ['free', fromRoom((room) => Math.max(0, room))],
  ['over', fromRoom((room) => Math.max(0, -room))],
  ['status', ({ statusLabel }) => statusLabel?.toLowerCase()],
  ['speed', ({ speed }, { length }) => (typeof speed === 'number' ? /[\d.,]+/.exec(length(speed))?.[0] : undefined)],
  ['worth', ({ worth = 0 }) => formatNumber(Math.round(worth * 100) / 100)],
]);

/** The figures that a sentence can quote from any block. */
const figureNames: readonly string[] = [...FIGURES.keys()];

/** Whether this word is the last word of a block's figure, such as `total` or `limit`. */
export function endsBlockFigure(word: string): boolean {
  return FIGURES.has(word) || word === 'limit' || SCORE.test(settingKeyOf(word));
}

/** `asked` is what follows the block's name, in lower case. */
export function figureOfBlock(block: Block, asked: string): Answer {
  const result = block.results?.[0];
  if (!result) return { reason: 'Its block has an error. Fix that first.' };
  const wording = wordingOf(block.display);
  const read = FIGURES.get(asked);
  if (!read) return settingOf(block, asked) ?? limitOf(result, asked, wording) ?? unknownFigure(block, asked);
  // Use the hoard's total for a treasure, as its table does. A party's result has its members' total instead.
  const hoard = block.display.layout === 'treasure' ? result.goods : undefined;
  const text = read(hoard ? { ...result, total: hoard.load } : result, wording);
  if (text === undefined) return { reason: lacks(asked, result) };
  if (asked === 'worth') return { text, reason: leftOutOfWorth(block, result) };
  return asked === 'status'
    ? { text, alternatives: result.thresholds.map(({ label }) => label.toLowerCase()) }
    : { text };
}

/** Converts a setting's name to its key, such as `str modifier` to `strength mod`. */
function settingKeyOf(asked: string): string {
  const name = asked.replace(/ mod(?:ifier)?$/, '');
  return (KEYS.get(name) ?? name) + (name === asked ? '' : ' mod');
}

function settingOf({ numbers = {} }: Block, asked: string): Answer | undefined {
  const key = settingKeyOf(asked);
  if (Object.hasOwn(numbers, key)) return { text: numbers[key] };
  return SCORE.test(key) ? { reason: `Give its block a ${quote(key.replace(' mod', ''))}.` } : undefined;
}

function limitOf(result: Result, asked: string, wording: Wording): Answer | undefined {
  if (!/(?:^| )limit$/.test(asked)) return undefined;
  const { thresholds, unit } = result;
  if (thresholds.length === 0) return { reason: lacks('limit', result) };
  const id = idOf(asked.slice(0, -'limit'.length));
  const status = thresholds.find((each) => each.id === id) ?? thresholds.find(({ label }) => idOf(label) === id);
  if (!status) return { reason: `Before “limit”, name its status: ${oneOf(thresholds.map((each) => each.id))}.` };
  const { limit, exclusive, label } = status;
  if (limit === undefined) return { reason: `${quote(label)} has no limit on the total load.` };
  // An exclusive limit belongs to the next status, so give the whole number below it.
  const greatest = exclusive ? Math.ceil(limit) - 1 : limit;
  if (greatest < 0) return { reason: `No load is ${quote(label)} here.` };
  const text = figureOf(greatest, unit, wording);
  if (result.total <= greatest || result.total >= limit) return { text };
  const reason = `It gives the greatest whole load with that status. This block's load is higher, but is still ${quote(label)} because it is under ${figureOf(limit, unit, wording)}. Reword the sentence, or define the status with “up to”.`;
  return { text, reason };
}

function unknownFigure({ numbers = {} }: Block, asked: string): Answer {
  const meant = asked && nearest(asked, [...figureNames, ...Object.keys(numbers)]);
  if (meant) return { reason: `Did you mean ${quote(meant)}?` };
  return { reason: `End it with ${figureNames.join(', ')}, a setting that has a number, or a status and “limit”.` };
}

function lacks(figure: string, { party }: Result): string {
  if (party?.applied) return `This haul has been applied, so it has no ${quote(figure)}. Name one of its members.`;
  if (figure === 'speed') return `Give ${party ? 'each member' : 'its block'} a “speed”.`;
  return party ? `A party has no ${quote(figure)}. Name one of its members.` : NO_CAPACITY;
}

function leftOutOfWorth({ unpriced = [] }: Block, { party }: Result): string | undefined {
  const taken = party?.members.flatMap(({ takes }) => takes.filter(({ value }) => value === null));
  const names = [...new Set(taken?.map(({ label }) => label) ?? unpriced)];
  if (names.length === 0) return undefined;
  return `It leaves out these items, which have no price: ${firstFew(names.map(quote), 5)}. Give each a price in brackets, which may be 0.`;
}
