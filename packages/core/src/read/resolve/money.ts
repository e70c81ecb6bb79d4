import { exact, sum } from '../../basics/numbers.js';
import { holdsThings, isTransport } from '../../catalogue/item.js';
import type { ItemFacts, Sum } from '../english/facts.js';
import { EACH, WORTH } from '../english/figures.js';
import type { Tokens } from '../tokens/token.js';
import { blankPhrase, doubt, isStated, type Phrase } from './phrase.js';

export function coinsOf(sums: readonly Sum[]): Phrase[] {
  return sums.map(({ coin, value, at, isDotted, dice }) => {
    const facts: ItemFacts = { counts: [{ value, unit: 'piece', at, dice }] };
    const phrase = blankPhrase([at], {
      name: coin.name,
      item: coin,
      plain: true,
      quantity: value,
      counted: true,
      facts,
      dice,
    });
    if (isDotted) doubt(phrase, 'dotted', { amount: value });
    if (dice) doubt(phrase, 'average', { text: dice, amount: value });
    return phrase;
  });
}

/** Turns a phrase into the coins of the first sum, and adds the other sums as its extras. */
export function becomeCoins(phrase: Phrase, sums: readonly Sum[]): void {
  const [first, ...others] = coinsOf(sums);
  const facts = {
    ...phrase.facts,
    sums: undefined,
    counts: [...(first?.facts.counts ?? []), ...(phrase.facts.counts ?? [])],
  };
  Object.assign(phrase, { item: first?.item, name: first?.name, plain: true, facts });
  // `settleQuantity` reports the dice.
  phrase.doubts.push(...(first?.doubts ?? []).filter(({ code }) => code !== 'average'));
  phrase.extras.push(...others);
  // In `3 sacks with 100 gp each`, these coins are an extra of the sacks.
  if (sums[0]?.each) phrase.inEach = true;
}

/** Adds up some sums, in gold pieces or in the first of the document's own coins. */
export function worthOfSums(sums: readonly Sum[]): number {
  return sum(sums, ({ coin, value }) => value * (coin.price ?? 0));
}

/** Whether a sum equals the list price of one piece, or of the whole quantity. */
export function isListPrice({ item, quantity }: Phrase, sums: readonly Sum[]): boolean {
  const { price, bundle = 1 } = item ?? {};
  return price !== undefined && [1, bundle, quantity].some((pieces) => exact(price * pieces) === worthOfSums(sums));
}

/** Decides whether the sums on an item are its price, its contents, or the item itself. */
export function settleMoney(phrase: Phrase): void {
  const { item, facts } = phrase;
  const { sums } = facts;
  if (!sums) return;
  if (item?.kind === 'coin' || (!item && phrase.words.length === 0)) {
    // In `Money (20 gp, 5 sp)` and `about 50 gp`, the sums are the coins themselves. In `300 sp (30 gp)` the sum is
    // only their value.
    if (!item || !facts.counts) becomeCoins(phrase, sums);
  } else if (areContents(phrase, sums)) {
    // In `Sack of gold (50 gp)` the sum gives the amount of the gold, so do not count the gold as well.
    phrase.claimed.push(...phrase.extras.filter(isLooseCoin).flatMap(({ claimed }) => claimed));
    // `3 sacks of 100 gp` has that much in each sack, as `2 quivers of 20 arrows` does.
    const inEach = sums.some(({ each, isPrice }) => each ?? isPrice === false);
    const extras = [...phrase.extras.filter((extra) => !isLooseCoin(extra)), ...coinsOf(sums)];
    phrase.extras = extras.map((extra) => (inEach && extra.item?.kind === 'coin' ? { ...extra, inEach } : extra));
    phrase.facts = { ...facts, sums: undefined };
    if (item?.baseId !== 'pouch' && sums[0]?.isPrice === undefined)
      doubt(phrase, 'sum-is-contents', { amount: worthOfSums(sums) });
  } else setPrice(phrase, sums);
}

/** `1 gp 5 sp` is one price. Of `50 gp each, 150 gp in all`, the first sum is enough. */
function partsOfPrice(sums: readonly Sum[]): readonly Sum[] {
  return new Set(sums.map(({ coin }) => coin)).size === sums.length ? sums : sums.slice(0, 1);
}

/** Whether a price says `each`. In `2 gp 5 sp each`, that word is on the last sum. */
export function isPriceOfOne({ facts: { sums = [] } }: Phrase): boolean {
  return partsOfPrice(sums).some(({ each }) => each);
}

function setPrice(phrase: Phrase, sums: readonly Sum[]): void {
  const unknown = sums.find(({ coin }) => coin.price === undefined);
  if (unknown) {
    doubt(phrase, 'no-worth', { at: unknown.at, text: unknown.coin.name });
    return;
  }
  const { bundle = 1, price = 0 } = phrase.item ?? {};
  const parts = partsOfPrice(sums);
  phrase.price = worthOfSums(parts) / (exact(price * bundle) === worthOfSums(sums) ? bundle : 1);
  for (const { dice, coin, value } of parts) {
    if (!dice) continue;
    phrase.priceDice = `${dice} ${coin.name}`;
    doubt(phrase, 'average', { text: dice, amount: value });
  }
}

function isLooseCoin({ item, counted }: Phrase): boolean {
  return item?.kind === 'coin' && !counted;
}

function areContents(phrase: Phrase, sums: readonly Sum[]): boolean {
  const { item, facts, extras, plain } = phrase;
  if (!item || !holdsThings(item) || isTransport(item) || item.kind !== 'container') return false;
  if (extras.some(isLooseCoin) || sums[0]?.isPrice === false) return true;
  // On a container, `each` alone does not make a sum a price: `3 sacks (1,000 gp each)`.
  const isOnlyEach = EACH.isIn(phrase.claimed) && !WORTH.isIn(phrase.claimed);
  if ((sums.some(({ isPrice }) => isPrice) && !isOnlyEach) || extras.some((extra) => extra.inEach)) return false;
  if (sums.length > 1 || sums[0]?.dice) return true;
  if (isStated(phrase) || item.magic || facts.magic || isListPrice(phrase, sums) || phrase.match?.tail.length)
    return false;
  if (item.baseId === 'pouch') return true;
  return item.price === undefined ? plain && worthOfSums(sums) >= 5 : worthOfSums(sums) >= item.price * 10;
}

/**
 * For a line with `=`, returns the sums that are really carried: the result of `90 gp + 50 gp = 140 gp`, the silver in
 * `500 sp = 50 gp`, and none for the exchange rate `10 sp = 1 gp`.
 */
export function heldAmong(sums: readonly Sum[], tokens: Tokens): readonly Sum[] {
  const equals = tokens.findLast(
    ({ key }, at) =>
      key === '=' &&
      !sums.some((each) => each.at.start <= (tokens[at]?.start ?? 0) && (tokens[at]?.end ?? 0) <= each.at.end),
  );
  if (!equals) return sums;
  const [left, right] = [
    sums.filter(({ at }) => at.end <= equals.start),
    sums.filter(({ at }) => at.start >= equals.end),
  ];
  if (left.length === 0 || (left.length === 1 && right[0]?.value === 1)) return [];
  return left.every(({ coin }) => coin === right[0]?.coin) ? right : left;
}
