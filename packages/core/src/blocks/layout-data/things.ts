// A block's things in the author's order, for the line, shop and treasure layouts.
import { exact, sum } from '../../basics/numbers.js';
import { isTransport } from '../../catalogue/item.js';
import { countsPounds } from '../../model/display.js';
import { describe, type Entry } from '../../model/entry.js';
import { byPlace, type Position } from '../../model/messages.js';
import type { Goods, ListedThing, Result, Row, RowItem } from '../../model/result.js';
import type { System } from '../../model/system.js';
import { priceOf, scaled } from '../../party/goods.js';
import { carriedIn, type Thing, thingsOf, worthCarried } from '../../party/worth.js';
import { labelOf } from '../../score/items.js';
import { totalOf } from '../../score/measure.js';
import { type Carrier, keyOfRange } from '../../sheets/carrier.js';
import { withNotes } from '../../view/layouts/goods.js';
import { inTypedCoins } from '../../words/money.js';
import { withLength } from '../../words/names.js';
import { piecesSold } from './shop-listings.js';

/** A quantity large enough to fill every usual stack and to use up every free allowance. */
const MANY = 6000;

/** Returns everything that is carried, each item with the load that it would add if carried alone. */
export function gearOf(carrier: Carrier, system: System, result: Result): Goods {
  const { inventory, settings, riders } = carrier;
  const carried = carriedIn(inventory);
  const isHidden = new Set(result.party ? [] : [...inventory.hidden.values()].flat());
  const kindsOfCoin = carried.filter(({ item }) => item.kind === 'coin').length;
  const things = thingsOf(carried)
    .sort((a, b) => byPlace(a.entry, b.entry))
    .map((thing): ListedThing => {
      const { entry, parts } = thing;
      const { alone, share = 0 } = loadsOf(thing, entry.quantity, carrier, system);
      // Different coins share slots, so show each one's part of a slot. Scored alone, each would be rounded up.
      const own = (entry.item.kind === 'coin' && kindsOfCoin > 1 ? share : 0) || alone || share;
      const load = isHidden.has(parts[0] as Entry) ? 0 : own;
      return listed(entry, entry.quantity, load, carrier);
    });
  const ridden = result.rows
    .filter(({ id }) => id === 'rider')
    .map(({ label, amount }, index): ListedThing => {
      const rider = riders[index];
      return { name: label, label, notes: [], quantity: 1, worth: rider ? worthCarried(rider) : null, load: amount };
    });
  return {
    things: [...things, ...ridden],
    // A party's own total covers only what it takes, so add up the whole haul here.
    load: result.party ? totalOf(carried.map(loose), settings, system) : result.total,
    worth: worthCarried(carrier),
  };
}

/** One piece or bundle of each thing that is for sale. */
export function stockOf(carrier: Carrier, system: System): Goods {
  const { inventory, labels = [] } = carrier;
  const all = [...carriedIn(inventory), ...inventory.notCarried.filter(({ item }) => isTransport(item))];
  const things = thingsOf(all).map((thing) => ({ ...thing.entry, thing }));
  let heading: string | undefined;
  const stock = [...labels, ...things].sort(byPlace).flatMap((next): ListedThing[] => {
    if (!('thing' in next)) {
      heading = next.text;
      return [];
    }
    const { item, quantity } = next;
    const pieces = piecesSold(item, quantity);
    const { alone, share } = loadsOf(next.thing, pieces, carrier, system);
    const hasLoad = !isTransport(item) || (item.kind === 'vehicle' && countsPounds(system.unit));
    const load = next.costs?.[system.id] !== undefined || hasLoad ? (share ?? alone) : null;
    const asked = carrier.askingPrices?.get(keyOfRange(next));
    // A row is for one piece or bundle, so a dice roll gives the stock and is left out of the name.
    const thing = listed({ ...next, dice: undefined }, pieces, load, carrier);
    return [
      {
        ...thing,
        askingPrice: asked?.text,
        isCountInPrice: asked?.lot === pieces || undefined,
        priceText: inTypedCoins(thing.worth, carrier.typedPrices?.get(keyOfRange(next))),
        worth: asked && !asked.addsToSum ? null : thing.worth,
        heading,
        stock: exact(quantity / pieces),
        stockDice: next.dice,
      },
    ];
  });
  return { things: stock, load: sum(stock, ({ load }) => load ?? 0), worth: worthCarried(carrier) };
}

function listed(entry: Entry, quantity: number, load: number | null, { authorWords }: Carrier): ListedThing {
  const { name, item, poundsEach, weightStated, pack, dice } = entry;
  // Skip a pack's contents. They have the pack's range, so they would get the pack's words.
  const words = pack ? undefined : authorWords?.get(keyOfRange(entry));
  const price = priceOf(entry);
  const feet =
    item.feet && item.pounds > 0 && !weightStated ? exact((item.feet * poundsEach) / item.pounds) : undefined;
  return {
    name,
    label: words?.filling ? `${labelOf(entry)} ${words.filling}` : labelOf(entry),
    heading: words?.heading,
    otherOptions: words?.otherOptions,
    kind: item.kind,
    bag: item.bagged ? item.bundle : undefined,
    feet: feet ?? words?.feet,
    isLengthStated: words?.feet !== undefined,
    notes: words?.description ? [...words.notes, words.description] : (words?.notes ?? []),
    measure: (words?.quantity === quantity ? words.measure : undefined) ?? dice,
    quantity,
    worth: price === undefined ? null : exact(price * quantity),
    load,
  };
}

/** A result's items with the author's words in their names, for a sheet. */
export function inAuthorWords(
  { inventory, authorWords }: Carrier,
  { rows, sheetRows, free }: Result,
): Pick<Result, 'rows' | 'sheetRows' | 'free'> {
  const positionKey = ({ line, column }: Position, label = ''): string => `${line}:${column} ${label}`;
  const entries = new Map(inventory.entries.map((entry) => [positionKey(entry, labelOf(entry)), entry]));
  const renamed = (item: RowItem): RowItem => {
    const entry = item.pack ? undefined : entries.get(positionKey(item, item.label));
    const words = entry && authorWords?.get(keyOfRange(entry));
    if (!entry || !words) return item;
    const { measure, quantity, filling, notes } = words;
    const label = filling ? `${item.label} ${filling}` : entry.name;
    const name =
      measure && quantity === item.quantity
        ? `${measure} ${label}`
        : describe({ ...entry, name: label }, item.quantity);
    const typed = withNotes(name, notes);
    return { ...item, name: withLength(typed, item.length) };
  };
  const inRows = (all: readonly Row[]): Row[] => all.map((row) => ({ ...row, items: row.items.map(renamed) }));
  return { rows: inRows(rows), ...(sheetRows && { sheetRows: inRows(sheetRows) }), free: free.map(renamed) };
}

function loose(entry: Entry): Entry {
  return { ...entry, container: undefined };
}

/**
 * Returns the load of some pieces when nothing else is carried. If the system counts them together with others, `share`
 * is their part of a slot.
 */
function loadsOf(
  { entry, parts }: Thing,
  pieces: number,
  { settings }: Carrier,
  system: System,
): { alone: number; share?: number } {
  const loadOf = (count: number): number => {
    const pack = scaled(entry, count, entry.quantity);
    const some = parts.map((part) => ({ ...scaled(loose(part), count, entry.quantity), pack: part.pack && pack }));
    return totalOf(some, settings, system);
  };
  const alone = loadOf(pieces);
  if (countsPounds(system.unit) || entry !== parts[0]) return { alone };
  const share = exact((loadOf(2 * MANY * pieces) - loadOf(MANY * pieces)) / MANY);
  return Number.isInteger(share) ? { alone } : { alone, share };
}
