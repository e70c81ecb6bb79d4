import { builtInSystems, calculate, catalogueItems, type Edition, type Item, type Result } from '@encumbrance/core';
import { counted, figure } from '../figures.ts';

export interface ShownCost {
  /** Empty if the item has a cost only when it is counted together with others. */
  figure: string;
  why: string;
  /** The figure under `edition: 2024`, where that differs. */
  in2024?: string;
}

export interface CatalogueListing {
  id: string;
  name: string;
  kind: string;
  facts: string;
  aliases: readonly string[];
  /** Its price, then its cost under each system. */
  costs: ShownCost[];
}

/** Every catalogue item in alphabetical order, with its price and what the calculator charges for one alone. */
export function listings(): CatalogueListing[] {
  const revised = new Map(catalogueItems('2024').map((item) => [item.id, item]));
  return catalogueItems('2014')
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((item) => {
      const later = revised.get(item.id) ?? item;
      const laterCosts = JSON.stringify(later) === JSON.stringify(item) ? [] : costsOf(later, '2024');
      const costs = withRevisions(costsOf(item, '2014'), laterCosts);
      return {
        id: item.id,
        name: item.name,
        kind: item.kind,
        facts: factsOf(item),
        aliases: item.aliases,
        costs,
      };
    });
}

export function withRevisions(costs: readonly ShownCost[], laterCosts: readonly ShownCost[]): ShownCost[] {
  return costs.map((cost, index) => {
    const { figure: amount, why } = laterCosts[index] ?? cost;
    return amount === cost.figure ? cost : { ...cost, in2024: amount || why };
  });
}

export function costsOf(item: Item, edition: Edition): ShownCost[] {
  const { name, bagged, bundle } = item;
  const items = [{ name, quantity: bagged ? bundle : 1 }];
  const { results = [], messages } = calculate({ system: 'all', edition, items });
  if (results.length !== builtInSystems.length) throw new Error(`“${name}” has no cost: ${messages[0]?.reason}`);
  return [priceOf(item), ...results.map((result) => costIn(result, () => stackOf(item, edition)))];
}

/** Returns the price of a bundle, in the largest coin that gives a whole number. */
function priceOf({ price, bundle = 1, bagged }: Item): ShownCost {
  if (price === undefined) return { figure: '', why: '' };
  const copper = Number((price * bundle * 100).toFixed(4));
  const [coin, worth] = copper % 100 === 0 ? ['gp', 100] : copper % 10 === 0 ? ['sp', 10] : ['cp', 1];
  return { figure: `${figure(copper / worth)} ${coin}`, why: bundle > 1 && !bagged ? `for ${figure(bundle)}` : '' };
}

function factsOf(item: Item): string {
  return [
    item.category ? `${item.category} ${item.kind}` : item.kind,
    ...(item.properties ?? []),
    item.attunement ? 'attunement' : item.magic && 'magic',
    item.vague && item.baseId !== item.id && `taken as ${item.base.toLowerCase()} unless you say which`,
    item.bagged && `a bag of ${item.bundle}`,
    item.feet && `${item.feet} ft`,
    item.holds && `holds ${item.holds} lb`,
    item.estimated && 'estimate',
    item.unweighed && 'no known weight',
  ]
    .filter(Boolean)
    .join(', ');
}

/** Returns the cost to show for one item. `stack` returns text that says how many of it share a slot. */
export function costIn({ system, total, unit, rows, free }: Result, stack = (): string => ''): ShownCost {
  const cost = (amount: string, why = ''): ShownCost => ({ figure: amount, why });
  const shares = rows.flatMap(({ items }) => items);
  if (shares.length + free.length === 0) return cost('', 'not carried');
  if (shares.some(({ pack }) => pack)) return cost(counted(total, unit), 'with its contents');

  // Show the reason and not a 0 when one item is too small to count by itself, since a 0 would look like "free".
  const pooled = rows.find(({ amount, items }) => amount === 0 && items.some((each) => each.amount === null));
  const why = pooled?.id === 'small' ? 'a small item' : pooled?.items[0]?.why;
  if (why) return total === 0 ? cost('', why) : cost(counted(total, unit), `and ${why}`);
  if (system !== 'slots') return cost(counted(total, unit));
  return cost(counted(total, unit), total === 0 ? [...shares, ...free][0]?.why : stack());
}

/** Returns text that says how many of the item share a slot. It is found by scoring a hundred of them. */
function stackOf({ name, bagged }: Item, edition: Edition): string {
  const quantity = 100;
  const slots = calculate({ system: 'slots', edition, items: [{ name, quantity }] }).results?.[0]?.total ?? quantity;
  return !bagged && slots <= quantity / 2 ? `${figure(Math.round(quantity / slots))} to a slot` : '';
}
