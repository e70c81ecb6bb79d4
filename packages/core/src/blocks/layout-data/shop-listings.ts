// In a shop nothing is carried or packed: every line is goods, and a sum beside a thing is its price.
import type { Position } from '../../model/messages.js';
import type { Listing } from '../../read/gather/listing.js';
import { type Line, rangeIn } from '../../read/lines/line.js';
import type { Layout, Outline } from '../../read/outline.js';
import type { Phrase } from '../../read/resolve/phrase.js';
import { spanOf, textOf } from '../../read/tokens/token.js';

const OF_A_SUM = /^sum-is-/;

const OF_ANY_COLUMN = /^(?:items?|name|item name|goods|description)$/i;

const LEADING_PRICE = /^[\d.,]+ ?[csegp]p\s*[:–—-]\s*(?=\S)/i;

const isCoin = ({ item }: Phrase): boolean => item?.kind === 'coin';

export function asGoods({ listings, readings }: Outline): Listing[] {
  const struck = new Set(readings.flatMap((reading) => reading.struck));
  const goods: Listing[] = [];
  let priced: Listing | undefined;
  for (const { phrase, locate, place, spent } of listings.filter((listing) => !struck.has(listing.phrase))) {
    // Only a label such as `Sold:` takes goods out. `Used:` is second-hand, and an item's own `(sold)` is a note.
    const isTakenOut = place === 'dropped' && !phrase.takesAway && phrase.facts.place !== 'dropped';
    const last = goods.at(-1);
    const isPrice =
      last &&
      isCoin(phrase) &&
      !isCoin(last.phrase) &&
      (last.phrase.price === undefined || last === priced) &&
      last.locate(last.phrase).line === locate(phrase).line;
    if (isPrice) {
      // As in brackets, the sum is the price of a bundle, or else of a piece.
      const pieces = last.phrase.item?.bundle ?? 1;
      const sum = (phrase.quantity * (phrase.item?.copper ?? 100)) / 100;
      last.phrase = { ...last.phrase, price: (last.phrase.price ?? 0) + sum / pieces };
      priced = last;
    } else
      goods.push({
        phrase: {
          ...phrase,
          name: phrase.name.replace(LEADING_PRICE, ''),
          doubts: phrase.doubts.filter(({ code }) => !OF_A_SUM.test(code)),
        },
        locate,
        ...(isTakenOut && { place, spent }),
      });
  }
  return goods;
}

/** The labels and headings of a list, which are a shop's subheadings. */
export function labelsIn({ lines, tables }: Layout, { readings }: Outline): Array<Position & { text: string }> {
  return readings.flatMap(({ segments }, index) =>
    segments.flatMap(({ label }) => {
      const own = lines[index] as Line;
      const text = textOf(label?.tokens ?? []).replace(/\s*:$/, '');
      if (!label || text === '') return [];
      // A table's row has its column's heading for a label.
      if (tables.has(own)) return OF_ANY_COLUMN.test(text) ? [] : { ...rangeIn(own, { start: 0, end: 0 }), text };
      return { ...rangeIn(own, spanOf(label.tokens)), text };
    }),
  );
}
