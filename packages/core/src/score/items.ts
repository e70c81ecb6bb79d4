import { flatMap } from '../basics/lists.js';
import { exact } from '../basics/numbers.js';
import type { Catalogue } from '../catalogue/catalogue.js';
import { keyOf, wordsOf } from '../catalogue/words.js';
import type { Wording } from '../model/display.js';
import { describe, type Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Result, Row, RowItem } from '../model/result.js';
import type { RowInput, Share } from '../model/system.js';
import { amountOf } from './measure.js';

/** A system's rows as a result has them, with what they leave out. */
export function listItems(
  inputs: readonly RowInput[],
  { entries, hidden, notCarried }: Inventory,
  readAs: (entry: Entry) => string | undefined,
): Pick<Result, 'rows' | 'free' | 'uncounted'> {
  const toItem = ({ entry, quantity = entry.quantity, amount, each, why = '' }: Share): RowItem => ({
    name: describe(entry, quantity),
    label: labelOf(entry),
    kind: entry.item.kind,
    bag: entry.item.bagged ? entry.item.bundle : undefined,
    readAs: readAs(entry),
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
  const rows: Row[] = [];
  const free: RowItem[] = [];
  for (const input of inputs) {
    const { id, label, shares, detail = '', surcharge = false, named = false, count } = input;
    for (const { entry } of shares) mentioned.add(entry);
    if (input.free) for (const share of shares) free.push(toItem(share));
    else if (shares.length > 0 || input.amount) {
      rows.push({
        id: id ?? label.toLowerCase().replace(/\W+/g, '-'),
        label,
        amount: amountOf(input),
        detail,
        surcharge,
        named,
        ...(count !== undefined && { count }),
        items: shares.map(toItem),
      });
    }
  }
  for (const entry of entries)
    if (!mentioned.has(entry) && !mentioned.has(entry.pack)) free.push(toItem({ entry, why: 'free' }));
  const uncounted = flatMap(hidden, ([bag, contents]) =>
    contents.map((entry) => toItem({ entry, why: `in ${bag.name}` })),
  );
  for (const entry of notCarried) uncounted.push(toItem({ entry, why: 'not carried' }));
  return { rows, free, uncounted };
}

/** A coin goes by its short name, however it was typed. */
export function labelOf({ name, item }: Entry): string {
  return item.kind !== 'coin' ? name : item.id === 'coin' ? 'coins' : item.name;
}

/** What an entry was taken for, where its name does not say. */
export function takenFor(
  { name, known, item, poundsEach, weightStated, costs }: Entry,
  catalogue: Catalogue,
  { spell, length }: Wording,
): string | undefined {
  if (!known) return weightStated || costs ? undefined : item.kind;
  if (item.feet && item.pounds > 0 && !weightStated && poundsEach !== item.pounds)
    return length((item.feet * poundsEach) / item.pounds);
  const isStandIn = item.vague ? item.id !== item.baseId : item.estimated && item.kind === 'weapon';
  if (item.kind === 'coin' || (name === item.name && !isStandIn)) return undefined;
  const taken = isStandIn ? item.base : item.name;
  const [typed, words] = [keyOf(name), wordsOf(taken)];
  // `Plate` and `Health potion` plainly name their catalogue items, whereas `Hatchet` needs explaining.
  const isAlike = (alias: string): boolean => wordsOf(alias).some((word) => words.includes(word));
  if ([taken, ...item.aliases.filter(isAlike)].some((form) => typed.includes(keyOf(form)))) return undefined;
  if (catalogue.isOwn(keyOf(taken))) return taken;
  return spell(/ [A-Z]/.test(taken) ? taken : taken.toLowerCase());
}
