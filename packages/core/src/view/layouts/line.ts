import { formatNumber, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { ListedThing, Result } from '../../model/result.js';
import { sameAs } from '../../words/names.js';
import { paragraph, roundedUp } from '../cells.js';
import { byCount } from '../counts.js';
import { goodsIn } from './goods.js';
import { adviceOf, type Drawing, leftOut, type Scored } from './layout.js';
import { party } from './party.js';

/** One paragraph for a stat block: `Gear. Splint armour, greatsword, 2 javelins (14 / 34 units).` */
export function line(block: Scored): Drawing {
  const { results, wording } = block;
  if (results[0].party) return party(block);
  const names = [...groupBy(goodsIn(results[0]).things, sameAs).values()].map(inProse);
  const loads = results.map((result) => (results.length > 1 ? `${result.systemName}: ` : '') + loadIn(result, wording));
  const text = [`${names.join(', ') || 'None'} (${loads.join('; ')}).`, ...leftOut(results[0])].join(' ');
  return { parts: [paragraph(['encumbrance-line'], 'Gear.', text), ...adviceOf(block)] };
}

/** As the author named it. A name that was typed in the singular is not made plural: `Javelin ×12`. */
function inProse(same: readonly ListedThing[]): string {
  const {
    name,
    label = name,
    kind,
    bag = 1,
  } = same.reduce((most, thing) => (thing.quantity > most.quantity ? thing : most));
  const count = sum(same, ({ quantity }) => quantity) / bag;
  if (kind === 'coin') return `${formatNumber(count)} ${label}`;
  if (count === 1) return label;
  if (bag > 1) return Number.isInteger(count) ? `${label} (${count} bags)` : `${formatNumber(count * bag)} ${label}`;
  return /^[a-z].*(?<![s'’])s(?: of .*)?$/.test(label)
    ? `${formatNumber(count)} ${label}`
    : `${label} ×${formatNumber(count)}`;
}

/** The status is said only if it is not the lightest. */
function loadIn(result: Result, wording: Wording): string {
  const { total, capacity, unit, status, statusLabel, thresholds } = result;
  const load = roundedUp(total, 2);
  if (capacity === null) return wording.amount(load, unit);
  const counts = byCount(result, wording).map(({ subtotal }) =>
    subtotal ? `, ${subtotal.join(' ').toLowerCase()}` : '',
  );
  const said = statusLabel && status !== thresholds[0]?.id ? `, ${statusLabel.toLowerCase()}` : '';
  return `${wording.figure(load, unit)} / ${wording.amount(capacity, unit)}${counts.join('')}${said}`;
}
