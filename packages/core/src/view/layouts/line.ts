import { formatNumber, sum } from '../../basics/numbers.js';
import { groupBy } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { ListedThing, Result } from '../../model/result.js';
import { sameAs, titled } from '../../words/names.js';
import { amountText, figureOf, limitShown, paragraph, roundedTotal } from '../cells.js';
import { byCount } from '../counts.js';
import { ownedElsewhere, sentences } from '../notes.js';
import { goodsIn, notesWithLength, withNotes, withOptions } from './goods.js';
import { adviceOf, type Drawing, type Scored } from './layout.js';
import { party } from './party.js';

/** Labels that only repeat the paragraph's own lead. */
const ANY_GEAR = /^(?:gear|equipment|inventory|possessions|belongings|carried|items?|name)$/i;

/** One paragraph for a stat block: `Gear. Splint armour, greatsword, 2 javelins (14 / 34 units).` */
export function line(block: Scored): Drawing {
  const { results, wording, display } = block;
  if (results[0].party) return party(block);
  const lists = listsIn(goodsIn(results[0]).things, wording);
  const loads = results.map((result) => (results.length > 1 ? `${result.systemName}: ` : '') + loadIn(result, wording));
  const notes = sentences(display.footnotes === 'all' ? results[0].omissions : ownedElsewhere(results[0]));
  const [gear, load] = [lists.join('. ') || 'None', loads.join('; ')];
  // A load in brackets could be read as a note on the last item, as its weight, or as the load of the last label.
  const isBareWeight = results.length === 1 && results[0].capacity === null && gear.includes(',');
  const isApart = isBareWeight || /[(:]/.test(gear);
  const text = `${isApart ? `${gear}. Load: ${load}` : `${gear} (${load})`}. ${notes}`.trimEnd();
  return { parts: [paragraph(['encumbrance-line'], 'Gear.', text), ...adviceOf(block)], tells: 'omissions' };
}

/** The things with no label, and then each label with its things: `In her boot: dagger`. */
function listsIn(things: readonly ListedThing[], wording: Wording): string[] {
  const isOnlyLabel = things.every(({ heading }) => heading === things[0]?.heading);
  const saysNothing = (label: string): boolean => ANY_GEAR.test(isOnlyLabel ? (label.split(' ').at(-1) ?? '') : label);
  const groups = groupBy(things, ({ heading = '' }) =>
    saysNothing(heading) ? '' : titled(heading.replace(/ \(carried\)$/i, '')),
  );
  return [...groups]
    .sort(([a], [b]) => Number(a !== '') - Number(b !== ''))
    .map(([label, listed]) => {
      // The container that a label names is not repeated among its contents.
      const isLabel = ({ name, quantity, notes }: ListedThing): boolean =>
        titled(name) === label && quantity === 1 && notes.length === 0;
      const names = namesOf(
        listed.toSpliced(0, Number(listed.length > 1 && isLabel(listed[0] as ListedThing))),
        wording,
      );
      return label ? `${label}: ${names}` : names;
    });
}

/** Names some things, and merges lines of the same item unless their notes differ. */
function namesOf(things: readonly ListedThing[], wording: Wording): string {
  const notesOf = (thing: ListedThing): string[] =>
    thing.isLengthStated ? notesWithLength(thing, wording) : thing.notes;
  const same = groupBy(things, (thing) =>
    thing.measure || thing.otherOptions ? thing : withNotes(sameAs(thing), notesOf(thing)),
  );
  return [...same.values()]
    .map((like) => withOptions(withNotes(inProse(like), notesOf(like[0] as ListedThing)), like[0] as ListedThing))
    .join(', ');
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
  const limit = limitShown(result);
  const before = limit === null ? '' : `${figureOf(load, unit, wording)} / `;
  return `${before}${amountText(limit ?? load, unit, wording)}${counts.join('')}${said}`;
}
