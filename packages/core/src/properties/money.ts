// Coins that a note keeps in properties of their own, such as `purse: 500` or `silver: 40`.
import { quote } from '../basics/text.js';
import type { Item } from '../catalogue/item.js';
import type { Position } from '../model/messages.js';
import type { Note, PropertyPath } from '../model/note.js';
import { ACQUIRED } from '../read/english/labels.js';
import { purseIn } from '../read/grammar/money.js';
import { type Line, rangeIn } from '../read/lines/line.js';
import { named } from '../read/names/look-up.js';
import type { BlockLayout, Outline } from '../read/outline.js';
import { contentOf } from '../read/resolve/fragments.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isMap } from '../settings/schemas.js';
import { type GearLine, oneLine, type RecordField } from './gear.js';
import { holdsCoins, plainKey } from './names.js';
import { numberIn, type WarnAt } from './record.js';
import { propertiesOf } from './settings.js';

/** Other things that these abbreviations can mean on a character sheet. */
const OTHER_MEANINGS: Readonly<Record<string, string>> = { pp: 'passive perception', sp: 'spell points' };

const LINE_START = { start: 0, end: 0 };

/** One list of a block, once it has been read. */
export interface ReadList {
  layout: BlockLayout;
  outline: Outline;
}

export interface PropertyMoney {
  /** A record for each kind of coin. */
  coins: GearLine[];
  /** The names of the properties that were taken for money. */
  read: Set<string>;
}

/** Whether a property's name suggests money. It needs no catalogue, so it knows only the standard coins. */
export function isUsualMoney(name: string): boolean {
  return (
    holdsCoins(name) || /^(?:[ceg]p|(?:gold|silver|copper|electrum|platinum)(?: pieces| coins)?)$/.test(plainKey(name))
  );
}

export function moneyIn(note: Note, lexicon: Lexicon, warn: WarnAt): PropertyMoney {
  const found = propertiesOf(note).flatMap(([key, value]) => coinFieldsOf({ key, value, path: [key] }, lexicon));
  const given = found.filter(({ field: { value } }) => oneLine(value) !== '' && numberIn(value) !== 0);
  const coins = given.flatMap(({ field: { key, value, path }, coin }, index): GearLine[] => {
    const refuse = (why: string): GearLine[] => {
      warn(path, `${quote(`${key}: ${oneLine(value) ?? '…'}`)} ${why}`);
      return [];
    };
    const other = found.length === 1 && path.length === 1 && OTHER_MEANINGS[plainKey(key)];
    if (other) return refuse(`may be ${other}, so it is not counted. If it is money, call it “platinum” or “silver”.`);
    const twin = given.slice(0, index).find((earlier) => coin && earlier.coin === coin);
    if (twin) return refuse(`is not counted, since ${quote(twin.field.key)} gives the same coin. Keep one of them.`);
    const sums = sumsIn(value, coin, lexicon);
    // YAML reads `1.200` as 1.2, so a fraction of a coin is probably a misread number.
    if (!sums?.every((sum) => Number.isInteger(sum.value)))
      return refuse('is not a whole number of coins, so it is not counted. Write it as “1200”, or as “120 gp, 40 sp”.');
    return sums.map((sum) => recordOf(sum.coin, sum.value, path));
  });
  return { coins, read: new Set(found.map(({ field }) => String(field.path[0]))) };
}

/** Whether a list has coins of its own. Those that are `Spent` or `Found` do not count, since they only change a purse. */
export function listsCoins({ layout, outline }: ReadList): boolean {
  const found = new Set<string>();
  const lineAndColumn = ({ line, column }: Position): string => `${line}:${column}`;
  let opener: Line | undefined;
  for (const line of layout.lines) {
    const isUnder =
      opener && (line.indent > opener.indent || (line.bulleted && !opener.bulleted && opener.lead.length <= 2));
    if (!isUnder) opener = ACQUIRED.has(line.lead[0]) ? line : undefined;
    if (opener) found.add(lineAndColumn(rangeIn(line, LINE_START)));
  }
  return outline.listings.some(
    ({ phrase, spent, locate }) =>
      phrase.item?.kind === 'coin' && !spent && !found.has(lineAndColumn(locate(LINE_START))),
  );
}

/** The property itself if it is named after a coin, or those inside it, as in `purse: { gp: 5, sp: 20 }`. */
function coinFieldsOf(field: RecordField, lexicon: Lexicon): Array<{ field: RecordField; coin?: Item }> {
  const { key, value, path } = field;
  const name = plainKey(key);
  const isPurse = path.length === 1 && holdsCoins(key);
  if (isPurse && isMap(value))
    return Object.entries(value).map(([inner, amount]) => ({
      field: { key: inner, value: amount, path: [key, inner] },
      coin: coinNamed(plainKey(inner), lexicon),
    }));
  if (typeof value === 'boolean') return [];
  // `currency: euro` names no amount.
  if (isPurse && name !== 'purse' && !/\d/.test(String(value))) return [];
  // A single letter, as in `s: 10`, is more likely to be something else.
  const coin = name.length > 1 ? coinNamed(isPurse ? lexicon.catalogue.mainCoin.name : name, lexicon) : undefined;
  return coin ? [{ field, coin }] : [];
}

function coinNamed(name: string, { catalogue }: Lexicon): Item | undefined {
  const item = named(contentOf(name), catalogue);
  return item?.kind === 'coin' && item.id !== 'coin' ? item : undefined;
}

function sumsIn(
  value: unknown,
  coin: Item | undefined,
  lexicon: Lexicon,
): ReadonlyArray<{ coin: Item; value: number }> | undefined {
  const count = numberIn(value);
  if (count !== undefined) return coin && [{ coin, value: count }];
  const text = oneLine(Array.isArray(value) ? value.join(', ') : value);
  if (!text || text.startsWith('-')) return undefined;
  const sums = purseIn(contentOf(text), lexicon) ?? (coin && purseIn(contentOf(`${text} ${coin.name}`), lexicon));
  return sums?.some(({ dice }) => dice) ? undefined : sums;
}

function recordOf({ name }: Item, count: number, path: PropertyPath): GearLine {
  return { lead: '- ', text: name, path, fields: [{ key: 'quantity', value: count, path }] };
}
