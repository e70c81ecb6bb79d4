import { builtInSystems, calculate, catalogueItems, type Item, type Result } from '@encumbrance/core';
import { counted } from '../figures.ts';

export interface Cost {
  /** Empty where the item only counts together with others. */
  figure: string;
  why: string;
}

export interface Listing {
  name: string;
  kind: string;
  facts: string;
  aliases: string;
  costs: Cost[];
}

/** Every catalogue item in alphabetical order, with what the calculator charges for one alone. */
export function listings(): Listing[] {
  return catalogueItems()
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((item) => ({
      name: item.name,
      kind: item.kind,
      facts: factsOf(item),
      aliases: item.aliases.join(', '),
      costs: resultsFor(item).map(costIn),
    }));
}

function resultsFor({ name, bagged, bundle }: Item): Result[] {
  const { results = [], messages } = calculate({ system: 'all', items: [{ name, quantity: bagged ? bundle : 1 }] });
  if (results.length !== builtInSystems.length) throw new Error(`“${name}” has no cost: ${messages[0]?.reason}`);
  return results;
}

function factsOf(item: Item): string {
  return [
    item.category ? `${item.category} ${item.kind}` : item.kind,
    ...(item.properties ?? []),
    item.attunement ? 'attunement' : item.magic && 'magic',
    item.vague && item.base !== item.name && `taken as ${item.base.toLowerCase()} unless you say which`,
    item.bagged && `a bag of ${item.bundle}`,
    item.feet && `${item.feet} ft`,
    item.holds && `holds ${item.holds} lb`,
    item.estimated && 'estimate',
    item.unweighed && 'no known weight',
  ]
    .filter(Boolean)
    .join(', ');
}

function costIn({ system, total, unit, rows, free }: Result): Cost {
  const cost = (figure: string, why = ''): Cost => ({ figure, why });
  const shares = rows.flatMap(({ items }) => items);
  if (shares.length + free.length === 0) return cost('', 'not carried');
  if (shares.some(({ pack }) => pack)) return cost(counted(total, unit), 'with its contents');

  // A bare 0 would pass for "free", when the item is only too few to round up.
  const pooled = rows.find(({ amount, items }) => amount === 0 && items.some((item) => item.amount === null));
  const why = pooled?.id === 'small' ? 'a small item' : pooled?.items[0]?.why;
  if (why) return total === 0 ? cost('', why) : cost(counted(total, unit), `and ${why}`);
  // Under the other systems, the reason only repeats the weight.
  const reason = system === 'slots' ? [...shares, ...free][0]?.why : undefined;
  return cost(counted(total, unit), reason?.includes(' lb') || reason?.endsWith('weapon') ? '' : reason?.split(';')[0]);
}
