import { flatMap } from '../basics/lists.js';
import { sum } from '../basics/numbers.js';
import { isTransport } from '../catalogue/item.js';
import type { Entry } from '../model/entry.js';
import type { Inventory } from '../model/inventory.js';
import type { Result } from '../model/result.js';
import type { Context, System } from '../model/system.js';
import { poundsUnder } from '../systems/kit/defaults.js';
import { addUp } from '../words/names.js';
import { labelOf } from './items.js';

/** Sentences that name everything listed but not counted. */
export function reportOmissions(
  { notCarried, hidden }: Inventory,
  system: System,
  context: Context,
): Pick<Result, 'omissions' | 'pageOmissions'> {
  const { weight } = context.wording;
  const weigh = (entry: Entry): number => poundsUnder(system, context.rules, entry);
  const weighWhole = (entry: Entry): number => {
    const { item, weightStated, quantity } = entry;
    if (isTransport(item)) return 0;
    if (!item.contents || weightStated) return weigh(entry);
    return sum(item.contents, (part) => part.item.pounds * part.quantity) * quantity;
  };
  const sentence = (lead: string, entries: readonly Entry[]): string[] => {
    const pounds = Math.round(sum(entries, weighWhole) * 100) / 100;
    return entries.length > 0 ? [`${lead}: ${namesOf(entries)}${pounds > 0 ? ` (${weight(pounds)})` : ''}`] : [];
  };
  const inBags = flatMap(hidden, ([bag, contents]) => sentence(`In ${bag.name}, and not counted`, contents));
  const left = notCarried.filter(({ item, quantity }) => quantity > 0 || item.kind !== 'coin');
  const owned = left.filter((entry) => !isGone(entry));
  return {
    omissions: [...inBags, ...sentence('Not carried', left)],
    ...(owned.length < left.length && { pageOmissions: [...inBags, ...sentence('Not carried', owned)] }),
  };
}

/** Whether an entry is not owned: it, or its container, was used up, sold, struck through or not chosen. */
function isGone({ usedUp, isOtherOption, quantity, container }: Entry): boolean {
  return usedUp === true || isOtherOption === true || quantity === 0 || (container !== undefined && isGone(container));
}

function namesOf(entries: readonly Entry[]): string {
  const named = entries.map((entry) => ({
    name: entry.name,
    label: labelOf(entry),
    kind: entry.item.kind,
    bag: entry.item.bagged ? entry.item.bundle : undefined,
    quantity: entry.quantity || 1,
  }));
  return addUp(named).join(', ');
}
