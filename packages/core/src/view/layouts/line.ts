import { formatNumber, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { ListedThing, Result } from '../../model/result.js';
import { sameAs } from '../../words/names.js';
import { amountText, figureOf, paragraph, roundedTotal } from '../cells.js';
import { byCount } from '../counts.js';
import { ownedElsewhere, sentences } from '../notes.js';
import { goodsIn, withNotes, withOptions } from './goods.js';
import { adviceOf, type Drawing, type Scored } from './layout.js';
import { party } from './party.js';

/** One paragraph for a stat block: `Gear. Splint armour, greatsword, 2 javelins (14 / 34 units).` */
export function line(block: Scored): Drawing {
  const { results, wording, display } = block;
  if (results[0].party) return party(block);
  // Merge lines of the same item, unless their notes differ.
  const same = groupBy(goodsIn(results[0]).things, (thing) =>
    thing.measure || thing.otherOptions ? thing : withNotes(sameAs(thing), thing.notes),
  );
  const names = [...same.values()].map((things) =>
    withOptions(withNotes(inProse(things), things[0]?.notes ?? []), things[0] as ListedThing),
  );
  const loads = results.map((result) => (results.length > 1 ? `${result.systemName}: ` : '') + loadIn(result, wording));
  const notes = sentences(display.footnotes === 'all' ? results[0].omissions : ownedElsewhere(results[0]));
  const [gear, load] = [names.join(', ') || 'None', loads.join('; ')];
  // If the gear has notes in brackets, do not put the load in brackets too, or it would look like the last item's note.
  const text = `${gear.includes('(') ? `${gear}. Load: ${load}` : `${gear} (${load})`}. ${notes}`.trimEnd();
  return { parts: [paragraph(['encumbrance-line'], 'Gear.', text), ...adviceOf(block)], tells: 'omissions' };
}

/** A thing's name and quantity in a sentence. A name that was typed in the singular is not made plural: `Javelin ×12`. */
function inProse(same: readonly ListedThing[]): string {
  const {
    name,
    label = name,
    kind,
    measure,
    bag = 1,
  } = same.reduce((most, thing) => (thing.quantity > most.quantity ? thing : most));
  const count = sum(same, ({ quantity }) => quantity) / bag;
  if (measure) return `${measure} ${label}`;
  if (kind === 'coin') return `${formatNumber(count)} ${label}`;
  if (count === 1) return label;
  if (bag > 1) return Number.isInteger(count) ? `${label} (${count} bags)` : `${formatNumber(count * bag)} ${label}`;
  return /^[a-z].*(?<![s'’])s(?: of .*)?$/.test(label)
    ? `${formatNumber(count)} ${label}`
    : `${label} ×${formatNumber(count)}`;
}

/** Describes the load for the paragraph, with the status unless it is the lightest. */
function loadIn(result: Result, wording: Wording): string {
  const { capacity, unit, status, statusLabel, thresholds } = result;
  const load = roundedTotal(result, wording);
  if (capacity === null) return amountText(load, unit, wording);
  const counts = byCount(result, wording).map(({ subtotal }) =>
    subtotal ? `, ${subtotal.join(' ').toLowerCase()}` : '',
  );
  const said = statusLabel && status !== thresholds[0]?.id ? `, ${statusLabel.toLowerCase()}` : '';
  return `${figureOf(load, unit, wording)} / ${amountText(capacity, unit, wording)}${counts.join('')}${said}`;
}
