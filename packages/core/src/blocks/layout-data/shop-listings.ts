// In a shop nothing is carried or packed: every line is goods, and a sum beside a thing is its price.

import { groupBy } from '../../basics/text.js';
import type { Item } from '../../catalogue/item.js';
import { isPlural } from '../../catalogue/words.js';
import { overlaps, type Position, type Range } from '../../model/messages.js';
import { doubtBarePrice } from '../../read/gather/bare-prices.js';
import { itemFor } from '../../read/gather/entry.js';
import type { Listing } from '../../read/gather/listing.js';
import type { AskingPrice } from '../../read/layout/asking-prices.js';
import { type Line, rangeIn } from '../../read/lines/line.js';
import { isService } from '../../read/names/things.js';
import type { BlockLayout, Outline } from '../../read/outline.js';
import { worthOfSums } from '../../read/resolve/money.js';
import type { Phrase } from '../../read/resolve/phrase.js';
import { spanOf, textOf } from '../../read/tokens/token.js';
import { keyOfRange, type Sheet } from '../../sheets/carrier.js';

const OF_A_SUM = /^sum-is-/;

const OF_ANY_COLUMN = /^(?:items?|name|item name|goods|description)$/i;

const LEADING_PRICE = /^[\d.,]+ ?[a-z]+\s*[:–—-]\s*(?=\S)/i;

const isCoin = ({ item }: Phrase): boolean => item?.kind === 'coin';

/** How many pieces are sold together: a bundle if the stock comes in whole bundles, and otherwise one. */
export function piecesSold(item: Item | undefined, quantity: number): number {
  return item?.bundle && quantity % item.bundle === 0 ? item.bundle : Math.min(1, quantity);
}

/**
 * The number of pieces that a price list sells together: `Horseshoes (set of 4)`, `Rations (1 week)`, `Torches (6)`. A
 * bare number after something that costs a gold piece or more, as in `Daggers (4)`, is the stock instead.
 */
function lotOf({ item, name, price, words, quantity, facts: { packSize, counts = [] } }: Phrase): number | undefined {
  const isCheap = isPlural(name) && (item?.price ?? price ?? 0) < 1;
  const lot = counts.find(({ unit, bare, outOf, dice }) => !outOf && !dice && (unit === 'day' || (bare && isCheap)));
  const isPair = counts.length === 1 && counts[0]?.unit === 'pair' && quantity === 2 * counts[0].value;
  return packSize ?? (isPair ? 2 : lot && lot.at.start > spanOf(words).start ? lot.value : undefined);
}

/** Sets a thing's bundle size, so that its row shows the price and the load of one bundle. */
function soldBy(bundle: number | undefined, phrase: Phrase): Phrase {
  const { item, counted, quantity } = phrase;
  if (!bundle || item?.bagged || isCoin(phrase)) return phrase;
  return { ...phrase, item: { ...(item ?? itemFor(phrase)), bundle }, quantity: counted ? quantity : bundle };
}

export function asGoods(
  { listings, readings, signed }: Outline,
  asked: readonly AskingPrice[],
  mainCoin: Item | undefined,
): Pick<Outline, 'listings' | 'signed'> & Pick<Sheet, 'askingPrices' | 'typedPrices'> {
  const lineOf = ({ phrase, locate }: Listing): number => locate(phrase).line;
  const priced = new Set([
    ...asked.map(({ line }) => line),
    ...listings.filter(({ phrase }) => isCoin(phrase)).map(lineOf),
  ]);
  for (const listing of listings) if (mainCoin && !priced.has(lineOf(listing))) doubtBarePrice(listing, mainCoin);
  const struck = new Set(readings.flatMap((reading) => reading.struck));
  const { goods, prices } = withPrices(
    listings
      .filter(({ phrase }) => !struck.has(phrase))
      .map((listing) => ({ ...listing, phrase: soldBy(lotOf(listing.phrase), asService(listing.phrase)) })),
  );
  const byLine = groupBy(goods, lineOf);
  const askingPrices = new Map<string, { text: string; addsToSum: boolean; lot?: number }>();
  for (const { line, column, text, gold, isRate, lot } of asked) {
    const onLine = byLine.get(line) ?? [];
    const owner = onLine.findLast(({ phrase, locate }) => locate(phrase).column < column) ?? onLine[0];
    if (!owner) continue;
    const key = keyOfRange(owner.locate(owner.phrase));
    const { price, item, facts } = owner.phrase;
    // If the item also has a readable price, as in `5 gp, negotiable`, the text is shown in addition to that price.
    const { text: before, addsToSum } = askingPrices.get(key) ?? { addsToSum: price !== undefined };
    askingPrices.set(key, { text: before ? `${before}, ${text}` : text, addsToSum, lot: addsToSum ? undefined : lot });
    // An unknown thing that is paid for by the night or the mile is a service, and weighs nothing.
    const own = isRate && !item ? { weight: { value: 0 }, ...facts } : facts;
    owner.phrase = soldBy(addsToSum ? undefined : lot, { ...owner.phrase, price: price ?? gold, facts: own });
  }
  // Hide prices from the audit, which would otherwise expect a large sum on a container to be counted as its contents.
  const unpriced = signed.map((line) => ({
    ...line,
    signs: line.signs.filter(
      (sign) => !prices.get(line.locate(sign).line)?.some((at) => overlaps(at, line.locate(sign))),
    ),
  }));
  const typedPrices = new Map(goods.map(({ phrase, locate }) => [keyOfRange(locate(phrase)), phrase.facts.sums ?? []]));
  return { listings: goods, signed: unpriced, askingPrices, typedPrices };
}

/** A service that is known by its name, such as `Room for the night`, weighs nothing. */
function asService(phrase: Phrase): Phrase {
  if (phrase.item || !isService(phrase.words)) return phrase;
  return { ...phrase, facts: { ...phrase.facts, weight: phrase.facts.weight ?? { value: 0 } } };
}

/** Turns coins that follow a thing on its line into that thing's price. `prices` has their ranges, by line. */
function withPrices(listings: readonly Listing[]): { goods: Listing[]; prices: Map<number, Range[]> } {
  const goods: Listing[] = [];
  const prices: Range[] = [];
  let priced: Listing | undefined;
  for (const { phrase, locate, place, spent } of listings) {
    const last = goods.at(-1);
    const takesPrice = last && !isCoin(last.phrase) && (last.phrase.price === undefined || last === priced);
    if (takesPrice && isCoin(phrase) && last.locate(last.phrase).line === locate(phrase).line) {
      last.phrase = withCoinsAdded(last.phrase, phrase);
      priced = last;
      prices.push(locate(phrase));
    } else {
      const doubts = phrase.doubts.filter(({ code }) => !OF_A_SUM.test(code));
      const name = phrase.facts.sums ? phrase.name.replace(LEADING_PRICE, '') : phrase.name;
      // Only a label such as `Sold:` takes goods out. `Used:` is second-hand, and an item's own `(sold)` is a note.
      const isTakenOut = place === 'dropped' && !phrase.takesAway && phrase.facts.place !== 'dropped';
      goods.push({
        phrase: { ...phrase, name, doubts, price: priceOfOne(phrase) },
        locate,
        ...(isTakenOut && { place, spent }),
      });
    }
  }
  return { goods, prices: groupBy(prices, ({ line }) => line) };
}

/** Adds some coins to a thing's price. */
function withCoinsAdded(thing: Phrase, coins: Phrase): Phrase {
  const { name, item, quantity, price = 0, facts, doubts } = thing;
  const { item: coin, quantity: value } = coins;
  if (!coin?.price) return { ...thing, doubts: [...doubts, { code: 'no-worth', at: coins, name, text: coins.name }] };
  const sums = [...(facts.sums ?? []), { coin, value, at: coins }];
  return {
    ...thing,
    price: price + (value * coin.price) / (piecesSold(item, quantity) || 1),
    facts: { ...facts, sums },
  };
}

/**
 * Returns the price of one piece. In a character's list a sum is for the whole line, but in a shop it is for one piece
 * or bundle unless it says otherwise.
 */
function priceOfOne({ price, item, quantity, facts: { sums = [] } }: Phrase): number | undefined {
  if (price === undefined || sums.length === 0 || sums.some(({ each }) => each !== undefined)) return price;
  const isOneSum = new Set(sums.map(({ coin }) => coin)).size === sums.length;
  return worthOfSums(isOneSum ? sums : sums.slice(0, 1)) / (piecesSold(item, quantity) || 1);
}

/** The labels and headings of a list, which are a shop's subheadings. */
export function labelsIn({ lines, tables }: BlockLayout, { readings }: Outline): Array<Position & { text: string }> {
  return readings.flatMap(({ segments }, index) =>
    segments.flatMap(({ label }) => {
      const own = lines[index] as Line;
      const text = textOf(label?.tokens ?? []).replace(/\s*:$/, '');
      if (!label || text === '') return [];
      // In a table, a row's label is its column's heading.
      if (tables.has(own)) return OF_ANY_COLUMN.test(text) ? [] : { ...rangeIn(own, { start: 0, end: 0 }), text };
      return { ...rangeIn(own, spanOf(label.tokens)), text };
    }),
  );
}
