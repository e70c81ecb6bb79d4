import { sum } from '../basics/numbers.js';
import { firstFew } from '../basics/text.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Context, System } from '../model/system.js';
import { poundsUnder } from '../systems/kit/defaults.js';
import { wordingIn } from '../systems/kit/index.js';
import { addUp } from '../words/names.js';
import { labelOf } from './items.js';
import { overfillOf } from './overfill.js';

/** Says what does not count, so that nothing vanishes unseen. */
export function reportOmissions({ notCarried, hidden }: Inventory, system: System, context: Context): string[] {
  if (hidden.size + notCarried.length === 0) return [];
  const { weight } = wordingIn(context);
  const weigh = (entry: Entry): number => poundsUnder(system, context.rules, entry);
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
    omissions.push(`In ${bag.name}, and not counted: ${names(contents)} (${weight(sum(contents, weigh))})`);
    const overfill = overfillOf(bag, contents, weigh, context.wording);
    if (overfill) context.warn(bag, 'overfull', overfill);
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
