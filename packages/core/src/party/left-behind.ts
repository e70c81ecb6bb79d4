import { quote } from '../basics/text.js';
import type { Entry } from '../model/entry.js';
import { type Fix, type Message, rangeOf, warning } from '../model/messages.js';
import { type GoodsLine, isKept, portionOf } from './goods.js';
import { comesFirst } from './haul.js';
import type { BinShare } from './solver/problem.js';

/** Warns about things left behind that the party may want: those marked to keep, and those with no price. */
export function warnOfLeft(haul: readonly GoodsLine[], left: BinShare, coin: string): Message[] {
  return haul.flatMap((goods, lot) => {
    const count = left[lot];
    if (!count) return [];
    const { entry, price } = goods;
    const name = quote(portionOf({ ...goods, note: undefined }, count).label);
    if (isKept(entry)) {
      const reason = `${name} is to be kept, but nobody has room for it. Add a beast or a cart to the party, or “allow” a heavier status.`;
      return warning('left-behind', entry, reason);
    }
    if (price !== undefined || comesFirst(goods)) return [];
    const reason = `${name} is left behind, because it has no price and priced items are taken first. Give it a price, as in “(100 ${coin})”, or mark it “(keep)” or “(worthless)”.`;
    return warning(
      'left-behind',
      entry,
      reason,
      [`(100 ${coin})`, '(keep)', '(worthless)'].map((text) => adding(entry, text)),
    );
  });
}

function adding(entry: Entry, text: string): Fix {
  const { endLine, endColumn } = rangeOf(entry);
  return { title: `Add “${text}”`, line: endLine, column: endColumn, endLine, endColumn, text: ` ${text}` };
}
