// What the line, shop and treasure layouts share.
import { formatNumber } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { Goods, ListedThing, Result } from '../../model/result.js';
import { nameOf } from '../../words/names.js';
import { figureOf, NO_FIGURE } from '../cells.js';

export function goodsIn({ goods }: Result): Goods {
  return goods ?? { things: [], load: 0, worth: 0 };
}

/** `Javelins ×2`, `Silk rope (50 ft)`. */
export function fullName(thing: ListedThing, { length }: Wording): string {
  return nameOf([thing]) + (thing.feet && !/\d/.test(thing.name) ? ` (${length(thing.feet)})` : '');
}

/** Gold pieces as the coins that pay them: `60 gp`, `8 gp 5 sp`, `1 cp`. */
export function price(gold: number | null): string {
  if (gold === null) return NO_FIGURE;
  const copper = Number((gold * 100).toFixed(gold < 0.01 ? 2 : 0));
  const [whole, rest] = [Math.floor(copper / 100), copper % 100];
  const change = rest % 10 === 0 ? `${rest / 10} sp` : `${rest} cp`;
  return rest === 0 ? `${formatNumber(whole)} gp` : whole === 0 ? change : `${formatNumber(whole)} gp ${change}`;
}

/** To two places. A fifth of a slot is `1/5`, since that is how a player counts it. */
export function loadCell(load: number | null, { unit }: Result, wording: Wording, asFraction = false): string {
  if (!load) return NO_FIGURE;
  const parts = Math.round(1 / load);
  if (asFraction && parts > 1 && Math.abs(parts * load - 1) < 0.01) return `1/${formatNumber(parts)}`;
  return figureOf(Math.round(load * 100) / 100 || load, unit, wording);
}
