import { sum } from '../basics/numbers.js';
import { firstFew, quote } from '../basics/text.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Context, System } from '../model/system.js';
import { wordingIn } from '../systems/kit/index.js';
import { addUp } from '../words/names.js';
import { labelOf } from './items.js';

/** Says what does not count, so that nothing vanishes unseen. */
export function reportOmissions({ notCarried, hidden }: Inventory, system: System, context: Context): string[] {
  if (hidden.size + notCarried.length === 0) return [];
  const { weight } = wordingIn(context);
  const weigh = (entry: Entry): number => system.weigh?.(entry) ?? entry.pounds;
  const names = (entries: readonly Entry[]): string =>
    firstFew(
      addUp(
        entries.map((entry) => ({
          name: entry.name,
          label: labelOf(entry),
          kind: entry.item.kind,
          bag: entry.item.bagged ? entry.item.bundle : undefined,
          quantity: entry.quantity || 1,
        })),
      ),
      6,
    );
  const omissions: string[] = [];
  for (const [bag, contents] of hidden) {
    if (contents.length === 0) continue;
    const pounds = sum(contents, weigh);
    const maxPounds = (bag.item.holds ?? 0) * bag.quantity;
    omissions.push(`In ${bag.name}, and not counted: ${names(contents)} (${weight(pounds)})`);
    if (pounds > maxPounds) {
      context.warn(
        bag,
        'overfull',
        `${quote(bag.name)} has ${weight(pounds)} in it, and holds ${weight(maxPounds)}. Take something out.`,
      );
    }
  }
  const left = notCarried.filter(({ item, quantity }) => quantity > 0 || item.kind !== 'coin');
  if (left.length > 0) {
    const whole = (entry: Entry): number =>
      entry.item.contents && !entry.weightStated
        ? sum(entry.item.contents, ({ item, quantity }) => item.pounds * quantity) * entry.quantity
        : weigh(entry);
    const pounds = sum(
      left.filter(({ item }) => !isTransport(item)),
      whole,
    );
    omissions.push(`Not carried: ${names(left)}${pounds > 0 ? ` (${weight(pounds)})` : ''}`);
  }
  return omissions;
}
