// Coins that a note keeps in properties of their own, such as `purse: 500` or `silver: 40`.
import { quote } from '../basics/text.js';
import type { Item } from '../catalogue/item.js';
import type { Note, PropertyPath } from '../model/note.js';
import { ACQUIRED } from '../read/english/labels.js';
import { purseIn } from '../read/grammar/money.js';
import { named } from '../read/names/look-up.js';
import type { Outline } from '../read/outline.js';
import { contentOf } from '../read/resolve/fragments.js';
import { withExtras } from '../read/resolve/phrase.js';
import type { Lexicon } from '../read/tokens/lexicon.js';
import { isMap } from '../settings/schemas.js';
import { type GearLine, oneLine, type RecordField } from './gear.js';
import { holdsCoins, plainKey } from './names.js';
import { numberIn, type WarnAt } from './record.js';
import { propertiesOf } from './settings.js';

/** What else these may stand for on a character sheet. */
const OTHER_MEANINGS: Readonly<Record<string, string>> = { pp: 'passive perception', sp: 'spell points' };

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
  const coins = found.flatMap(({ field, coin }): GearLine[] => {
    const { key, value, path } = field;
    const text = oneLine(value) ?? '…';
    if (text === '' || numberIn(value) === 0) return [];
    const typed = quote(`${key}: ${text}`);
    const other = found.length === 1 && path.length === 1 && OTHER_MEANINGS[plainKey(key)];
    const sums = other ? undefined : sumsIn(value, coin, lexicon);
    if (other)
      warn(path, `${typed} may be ${other}, so it is not counted. If it is money, call it “platinum” or “silver”.`);
    else if (!sums) warn(path, `${typed} is not a number of coins, so it is not counted. Write one, such as “50”.`);
    return (sums ?? []).map((sum) => recordOf(sum.coin, sum.value, path));
  });
  return { coins, read: new Set(found.map(({ field }) => String(field.path[0]))) };
}

/** Whether a list has coins of its own. Those after `Spent:` or `Found:` do not count, since they only change a purse. */
export function listsCoins({ listings, readings }: Outline): boolean {
  const found = readings
    .flatMap(({ segments }) => segments)
    .flatMap(({ label, phrases = [] }) => (ACQUIRED.has(label?.tokens[0]) ? phrases.flatMap(withExtras) : []));
  const coins = listings.filter(({ phrase, spent }) => phrase.item?.kind === 'coin' && !spent);
  return coins.length > found.filter(({ item }) => item?.kind === 'coin').length;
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
  // `money: 30` does not say which coin, but `money: 30 gp` does.
  if (isPurse && name !== 'purse') return sumsIn(value, undefined, lexicon) ? [{ field }] : [];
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
  return text && !text.startsWith('-') ? purseIn(contentOf(text), lexicon) : undefined;
}

function recordOf({ name }: Item, count: number, path: PropertyPath): GearLine {
  return { lead: '- ', text: name, path, fields: [{ key: 'quantity', value: count, path }] };
}
