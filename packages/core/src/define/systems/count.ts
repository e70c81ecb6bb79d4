import { flatMap } from '../../basics/lists.js';
import { remembering } from '../../basics/remembering.js';
import { countRows } from '../../systems/kit/defaults.js';
import { type Context, type Entry, quoteNames, type RowInput, type System } from '../../systems/kit/index.js';
import type { CostLine } from './cost.js';
import { type CostItem, costItemOf, costItemsOf, recallCostItem } from './cost-items.js';
import { asksWeight, isSubject, matches, partsOf } from './match.js';
import { rowOf } from './rows.js';

/** The lines of `costs` that apply to an item. `isPaid` if one of them is its cost, and not just a surcharge. */
interface Bill {
  paid: CostLine[];
  isPaid: boolean;
}

/** The part of a system that counts: its lines of `costs` first, and then its base, if it has one that counts. */
export function counterOf(
  id: string,
  lines: readonly CostLine[],
  base: System | undefined,
): Pick<System, 'rows' | 'needsWeight' | 'placesStatedCosts'> {
  const names = lines.flatMap((line) => line.names.flatMap(partsOf));
  const asks = (word: string): boolean => names.some(({ words }) => words.some((asked) => asked === word));
  const asked = {
    worn: asks('worn'),
    packs: new Set(names.flatMap(({ item }) => (item?.contents && item.id) ?? [])),
  };
  const asksMagic = asks('magic') || asks('attunement');
  const applies = (line: CostLine, thing: CostItem): boolean => line.names.some((name) => matches(name, thing));

  const billOf = (thing: CostItem): Bill => {
    const bill: Bill = { paid: [], isPaid: false };
    for (const line of statedCost(thing.parts?.[0] ?? thing.entry, id) === undefined ? lines : []) {
      if ((bill.isPaid && !line.cost.isSurcharge) || !applies(line, thing)) continue;
      bill.paid.push(line);
      bill.isPaid ||= !line.cost.isSurcharge;
    }
    return bill;
  };
  const recallBill = remembering(billOf);

  return {
    placesStatedCosts: base?.placesStatedCosts,

    rows(context) {
      const payers = new Map(lines.map((line) => [line, [] as CostItem[]]));
      const rest: CostItem[] = [];
      for (const thing of costItemsOf(context.entries, asked, context.quiet ? recallCostItem : costItemOf)) {
        const { paid, isPaid } = context.quiet ? recallBill(thing) : billOf(thing);
        for (const line of paid) payers.get(line)?.push(thing);
        if (!isPaid) rest.push(thing);
      }
      if (asksMagic && !context.quiet) doubtMagic(context);
      const own: RowInput[] = [];
      for (const [line, things] of payers) if (things[0]) own.push(rowOf(line, things, context));
      if (base)
        return [
          ...own.filter(({ surcharge }) => !surcharge),
          ...baseRows(base, id, rest, context),
          ...own.filter(({ surcharge }) => surcharge),
        ];
      const unmatched = rest.map(({ entry }) => entry);
      if (unmatched[0])
        context.assume(`no cost for ${quoteNames(unmatched, 5)}, since there is no line for “anything else”`);
      return own;
    },

    needsWeight(entry, rules) {
      const thing = costItemOf(entry, entry.place === 'worn');
      let isPaid = false;
      for (const line of lines) {
        const { measure, isSurcharge } = line.cost;
        if (isPaid && !isSurcharge) continue;
        if (line.names.some((name) => asksWeight(name) && isSubject(name, entry.item))) return true;
        // Whether it is worn depends on the other entries, so such a line may apply or not.
        const mayApply = asked.worn && applies(line, costItemOf(entry, true));
        const doesApply = applies(line, thing);
        if (measure === 'pounds' && (mayApply || doesApply)) return true;
        isPaid ||= !isSurcharge && doesApply && (mayApply || !asked.worn);
      }
      return !isPaid && base !== undefined && (base.needsWeight?.(entry, rules) ?? true);
    },
  };
}

function statedCost({ costs }: Entry, id: string): number | undefined {
  return costs && Object.hasOwn(costs, id) ? costs[id] : undefined;
}

function doubtMagic({ entries, assume }: Context): void {
  const unsure = entries.filter(({ soundsMagic, attunement }) => soundsMagic && attunement === undefined);
  if (unsure.length > 0) assume(`no attunement for ${quoteNames(unsure)}, unless marked “(attuned)”`);
}

/** The base's rows for what no line took. It sees a cost stated for the house rule as its own. */
function baseRows(base: System, id: string, things: readonly CostItem[], context: Context): readonly RowInput[] {
  const wholes = new Map<Entry, Entry>();
  const entries = flatMap(things, ({ entry, whole, parts }) =>
    (parts ?? [entry]).map((part) => {
      const cost = statedCost(part, id);
      const seen =
        cost === statedCost(part, base.id) || cost === undefined ? part : { ...part, costs: { [base.id]: cost } };
      if (seen !== part || (!parts && entry !== whole)) wholes.set(seen, parts ? part : whole);
      return seen;
    }),
  );
  const rows = countRows(base, { ...context, entries });
  if (wholes.size === 0) return rows;
  return rows.map((row) => ({
    ...row,
    shares: row.shares.map((share) => ({
      quantity: share.entry.quantity,
      ...share,
      entry: wholes.get(share.entry) ?? share.entry,
    })),
  }));
}
