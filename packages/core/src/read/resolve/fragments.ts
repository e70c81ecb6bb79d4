// Reads text from outside a list, such as a definition's fields, with the same grammar.

import { exact } from '../../basics/numbers.js';
import type { Item } from '../../catalogue/item.js';
import { keyOf, keyOfWord } from '../../catalogue/words.js';
import { POUNDS_IN as UNITS } from '../english/figures.js';
import { asCoinWeight } from '../grammar/cost.js';
import { readDetail } from '../grammar/index.js';
import { parseNumber } from '../grammar/number.js';
import { readMarkup } from '../lines/markup.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { nest, withGroups } from '../tokens/nest.js';
import { spanOf, type Token, type Tokens } from '../tokens/token.js';
import { tokenise } from '../tokens/tokenise.js';
import { worthOfSums } from './money.js';
import { withExtras } from './phrase.js';
import { readPhrase } from './read-phrase.js';

/** Regex source for what `parseNumber` accepts: `12`, `1,200`, `1,5`, `.5`, `1/2`, `1 1/2`. */
export const NUMBER = String.raw`(?:(?:\d+ )?\d\/[1-9]\d?(?!\d)|\d+(?:[.,]\d+)*|\.\d+)`;

export function parseNumberOrFraction(text: string): number {
  const [, whole = 0, top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
  return top ? Number(whole) + Number(top) / Number(bottom) : parseNumber(text);
}

/** Returns the weight in pounds of one unit, such as `kilos`, or undefined if it is not a unit of weight. */
export function poundsInUnit(unit: string): number | undefined {
  return UNITS.get(keyOfWord(unit) || unit);
}

export function contentOf(text: string): Tokens {
  return readMarkup(tokenise(text), 0, []).content;
}

/** Cuts a text at the commas that stand outside brackets and numbers. */
export function splitList(text: string): string[] {
  const parts: Token[][] = [[]];
  for (const token of withGroups(tokenise(text).filter(({ kind }) => kind !== 'space'))) {
    if (token.key === ',') parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0).map((part) => text.slice(spanOf(part).start, spanOf(part).end));
}

/** Reads a weight, a cost (by system id) or a price: `1.5 kg`, `2 slots`, `25 gp`. */
export function readFigures(
  text: string,
  lexicon: Lexicon,
): { pounds?: number; costs?: Record<string, number>; price?: number } {
  const tokens = contentOf(text);
  const { weight, costs, sums } = asCoinWeight(tokens, lexicon) ?? readDetail(tokens, lexicon) ?? {};
  return {
    pounds: weight?.value,
    costs: costs && Object.fromEntries(Object.entries(costs).map(([id, { value }]) => [id, value])),
    price: sums?.every(({ coin }) => coin.price) ? worthOfSums(sums) : undefined,
  };
}

/** The items in one phrase. `pounds` is the weight of one, where the phrase gives a weight or a length. */
export function readItems(
  text: string,
  lexicon: Lexicon,
): Array<{ name: string; item?: Item; quantity: number; pounds?: number }> {
  const { catalogue } = lexicon;
  // Look up the author's own names directly. Items are still being defined, so those names are not indexed yet.
  const own = catalogue.isOwn(keyOf(text)) && !/^\d+ /.test(text) ? catalogue.get(keyOf(text)) : undefined;
  if (own) return [{ name: text.trim(), item: own, quantity: 1 }];
  return withExtras(readPhrase(nest(contentOf(text), catalogue, catalogue.root), lexicon)).map(
    ({ name, item, quantity, facts, doubts }) => {
      const stated = facts.weight && (facts.weight.each ? facts.weight.value : facts.weight.value / quantity);
      const pounds = stated ?? (item?.feet && facts.feet ? exact((item.pounds * facts.feet) / item.feet) : undefined);
      return { name, item: doubts.some(({ code }) => code === 'slip') ? undefined : item, quantity, pounds };
    },
  );
}
