import { flatMap } from '../basics/lists.js';
import { exact, sum } from '../basics/numbers.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import type { Wording } from '../model/display.js';
import { describe, type Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Result, Row, RowItem } from '../model/result.js';
import type { RowInput, Share } from '../model/system.js';
import { amountOf } from './measure.js';

/** Turns a system's rows into a result's, and lists the items that are in no row. */
export function listItems(
  inputs: readonly RowInput[],
  { entries, hidden, notCarried }: Inventory,
  wording: Wording,
  readAs: (entry: Entry) => string | undefined,
): Pick<Result, 'rows' | 'free' | 'omitsFree' | 'places' | 'sheetRows' | 'uncounted'> {
  const toItem = ({ entry, quantity = entry.quantity, amount, each, why = '' }: Share): RowItem => ({
    name: describe(entry, quantity),
    label: labelOf(entry),
    kind: entry.item.kind,
    bag: entry.item.bagged ? entry.item.bundle : undefined,
    readAs: readAs(entry),
    length: lengthOf(entry, wording),
    item: entry.known ? entry.item.name : null,
    quantity,
    amount: amount === undefined ? null : exact(amount),
    each,
    why,
    pack: entry.pack && describe(entry.pack, entry.pack.quantity),
    line: entry.line,
    column: entry.column,
  });

  const mentioned = new Set<Entry | undefined>();
  for (const { shares } of inputs) for (const { entry } of shares) mentioned.add(entry);
  const unmentioned = entries.filter((entry) => !mentioned.has(entry) && !mentioned.has(entry.pack));
  const places = new Map(flatMap(inputs, ({ place }) => (place ? [[place.id, place] as const] : [])));
  const rowsOf = (all: readonly RowInput[]): Row[] =>
    all
      .filter(({ free, shares, amount }) => !free && (shares.length > 0 || amount))
      .map((input) => toRow(input, input.shares.map(toItem)));
  return {
    rows: rowsOf(inputs),
    ...(inputs.some(({ onSheet }) => onSheet) && { sheetRows: rowsOf(asOnSheet(inputs)) }),
    free: [
      ...flatMap(inputs, ({ free, shares }) => (free ? shares.map(toItem) : [])),
      ...unmentioned.map((entry) => toItem({ entry, why: 'free' })),
    ],
    ...(inputs.some(({ free }) => free === 'unlisted') && { omitsFree: true }),
    ...(places.size > 0 && { places: [...places.values()] }),
    uncounted: [
      ...flatMap(hidden, ([bag, contents]) => contents.map((entry) => toItem({ entry, why: `in ${bag.name}` }))),
      ...notCarried.map((entry) => toItem({ entry, why: 'not carried' })),
    ],
  };
}

/** For the equipment sheet, moves each item that a house rule counts into the row for the place where it is kept. */
function asOnSheet(inputs: readonly RowInput[]): RowInput[] {
  const placed = new Set(flatMap(inputs, ({ onSheet = [] }) => onSheet.map(({ entry }) => entry)));
  return inputs.map((input) => {
    if (input.onSheet) return { ...input, shares: input.onSheet };
    const isMoved = !input.place && !input.surcharge && input.shares.some(({ entry }) => placed.has(entry));
    if (!isMoved) return input;
    const shares = input.shares.filter(({ entry }) => !placed.has(entry));
    const moved = flatMap(inputs, ({ onSheet = [] }) => onSheet).filter(({ entry }) =>
      input.shares.some((share) => share.entry === entry),
    );
    return { ...input, shares, amount: shares[0] && exact(amountOf(input) - sum(moved, ({ amount = 0 }) => amount)) };
  });
}

/** The length of a rope or a chain, if its weight comes from a length that is not the usual one. */
export function lengthOf({ item, poundsEach, weightStated }: Entry, { length }: Wording): string | undefined {
  const isCut = item.feet && item.pounds > 0 && !weightStated && poundsEach !== item.pounds;
  return isCut ? length(((item.feet ?? 0) * poundsEach) / item.pounds) : undefined;
}

function toRow(input: RowInput, items: RowItem[]): Row {
  const { id, label, detail = '', division, place, surcharge = false, named = false, count } = input;
  return {
    id: id ?? label.toLowerCase().replace(/\W+/g, '-'),
    label,
    amount: amountOf(input),
    detail,
    ...(division && { division }),
    ...(place && { place }),
    surcharge,
    named,
    ...(count !== undefined && { count }),
    items,
  };
}

/** An entry's name without its quantity. A coin gets its short name, such as `gp`, however it was typed. */
export function labelOf({ name, item, quantity }: Entry): string {
  if (item.kind !== 'coin') return name;
  return item.id === 'coin' ? 'coins' : (quantity === 1 && item.singular) || item.name;
}

/** The catalogue item that an entry was read as, if its own name does not make that obvious. */
export function takenFor(entry: Entry, catalogue: Catalogue, wording: Wording): string | undefined {
  const { name, known, item, weightStated, costs } = entry;
  if (!known) return weightStated || costs ? undefined : item.kind;
  const length = lengthOf(entry, wording);
  if (length) return length;
  const isStandIn = item.vague ? item.id !== item.baseId : item.estimated && item.kind === 'weapon';
  if (item.kind === 'coin' || (name === item.name && !isStandIn)) return undefined;
  const taken = isStandIn ? item.base : item.name;
  const [typed, words] = [keyOf(name), wordsOf(taken)];
  // `Plate` and `Health potion` plainly name their catalogue items, whereas `Hatchet` needs explaining.
  const isAlike = (alias: string): boolean => wordsOf(alias).some((word) => words.includes(word));
  if ([taken, ...item.aliases.filter(isAlike)].some((form) => typed.includes(keyOf(form)))) return undefined;
  if (catalogue.isOwn(keyOf(taken))) return taken;
  return wording.spell(/ [A-Z]/.test(taken) ? taken : taken.toLowerCase());
}
