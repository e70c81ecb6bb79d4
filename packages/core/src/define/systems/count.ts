import { flatMap } from '../../basics/lists.js';
import { remembering } from '../../basics/remembering.js';
import { countRows, statedCost, statedRows } from '../../systems/kit/defaults.js';
import { type Context, type Entry, groupBy, quoteNames, type RowInput, type System } from '../../systems/kit/index.js';
import type { CostLine } from './cost.js';
import { type CostItem, costItemOf, costItemsOf, type See } from './cost-items.js';
import { type CountLine, splitRow } from './counts.js';
import { withinCost } from './discounts.js';
import { asksWeight, isSubject, matches, partsOf } from './match.js';
import { EVERYTHING_ELSE, rowOf } from './rows.js';
import type { Rule } from './rule.js';

/** The lines of `costs` that apply to an item. `isPaid` if one of them is its cost, and not just a surcharge. */
interface Bill {
  paid: CostLine[];
  isPaid: boolean;
}

/** The part of a system that counts: its lines of `costs` first, and then its base, if it has one that counts. */
export function counterOf(rule: Rule): Pick<System, 'rows' | 'needsWeight' | 'placesStatedCosts'> {
  const { id, costs: lines, counts } = rule;
  const base = rule.takesAll ? undefined : rule.base;
  const see: See = (entry, isWorn, whole = entry) => costItemOf(entry, isWorn, whole, rule.base?.kinds);
  // Planning a haul counts the same entries thousands of times.
  const [recallWorn, recallUnworn] = [
    remembering((entry: Entry) => see(entry, true)),
    remembering((entry: Entry) => see(entry, false)),
  ];
  const recall: See = (entry, isWorn, whole) =>
    whole ? see(entry, isWorn, whole) : isWorn ? recallWorn(entry) : recallUnworn(entry);
  const names = [...lines, ...counts].flatMap((line) => line.names.flatMap(partsOf));
  const asks = (word: string): boolean => names.some(({ words }) => words.some((asked) => asked === word));
  const asked = {
    worn: asks('worn'),
    packs: new Set(names.flatMap(({ item }) => (item?.contents && item.id) ?? [])),
  };
  const asksMagic = asks('magic') || asks('attunement');
  const applies = (line: CostLine | CountLine, thing: CostItem): boolean =>
    line.names.some((name) => matches(name, thing));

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

  const countOf = (thing: CostItem): string | undefined =>
    (counts.find((count) => applies(count, thing)) ?? counts.at(-1))?.id;

  /** A line has a row in each count. */
  const rowsOf = (line: CostLine, payers: readonly CostItem[], context: Context): RowInput[] => {
    const things = line.cost.isShare ? payers.map((thing) => weighedBy(rule.base, thing)) : payers;
    if (counts.length === 0) return [rowOf(line, things, [], context)];
    const groups = groupBy(things, countOf);
    return counts.flatMap(({ id: count }, index) => {
      const own = groups.get(count);
      const before = counts.slice(0, index).flatMap((earlier) => groups.get(earlier.id) ?? []);
      return own ? { ...rowOf(line, own, before, context), count } : [];
    });
  };

  return {
    // With counts, a stated cost has to be put in one.
    placesStatedCosts: counts.length > 0 || base?.placesStatedCosts,

    rows(context) {
      const payers = new Map(lines.map((line) => [line, [] as CostItem[]]));
      const rest: CostItem[] = [];
      const things = costItemsOf(context.entries, asked, context.quiet ? recall : see);
      for (const thing of things) {
        const { paid, isPaid } = context.quiet ? recallBill(thing) : billOf(thing);
        for (const line of paid) payers.get(line)?.push(thing);
        if (!isPaid) rest.push(thing);
      }
      if (!context.quiet) {
        if (asksMagic) doubtMagic(context);
        const astray = things.filter((thing) => counts[0] && !counts.some((count) => applies(count, thing)));
        if (astray[0])
          context.assume(
            `${counts.at(-1)?.label.toLowerCase()} for ${quoteNames(
              astray.map(({ entry }) => entry),
              5,
            )}, which no count matches`,
          );
      }
      const own: RowInput[] = [];
      const discounts = new Set<RowInput>();
      for (const [line, paying] of payers) {
        for (const row of paying[0] ? rowsOf(line, paying, context) : []) {
          own.push(row);
          if (line.cost.amount < 0) discounts.add(row);
        }
      }
      const others = otherRows(base, id, rest, counts[0] && countOf, context);
      const rows = base
        ? [...own.filter(({ surcharge }) => !surcharge), ...others, ...own.filter(({ surcharge }) => surcharge)]
        : [...own, ...others];
      const held = discounts.size > 0 ? withinCost(rows, discounts) : rows;
      return context.quiet ? held : inOrder(held, counts);
    },

    needsWeight(entry, rules) {
      const thing = see(entry, entry.place === 'worn');
      let isPaid = false;
      for (const line of lines) {
        const { measure, isSurcharge } = line.cost;
        if (isPaid && !isSurcharge) continue;
        if (line.names.some((name) => asksWeight(name) && isSubject(name, entry.item))) return true;
        // Whether it is worn depends on the other entries, so such a line may apply or not.
        const mayApply = asked.worn && applies(line, see(entry, true));
        const doesApply = applies(line, thing);
        if (measure === 'pounds' && (mayApply || doesApply)) return true;
        isPaid ||= !isSurcharge && doesApply && (mayApply || !asked.worn);
      }
      return !isPaid && base !== undefined && (base.needsWeight?.(entry, rules) ?? true);
    },
  };
}

/** A share of the weight is of the base's own figure, where it has one. */
function weighedBy(base: System | undefined, thing: CostItem): CostItem {
  const pounds = thing.parts ? undefined : base?.weigh?.(thing.entry);
  return pounds === undefined
    ? thing
    : { ...thing, entry: { ...thing.entry, pounds, poundsEach: pounds / thing.entry.quantity } };
}

/** By count. `Everything else` needs something above it. */
function inOrder(rows: readonly RowInput[], counts: readonly CountLine[]): RowInput[] {
  const groups = groupBy(rows, ({ count = counts.at(-1)?.id }) => count);
  return (counts[0] ? counts.map(({ id }) => groups.get(id) ?? []) : [rows]).flatMap((group) => {
    const first = group.find(({ free, surcharge, shares }) => !free && !surcharge && shares[0]);
    return group.map((row) => (row === first && row.label === EVERYTHING_ELSE ? { ...row, label: 'Gear' } : row));
  });
}

function doubtMagic({ entries, assume }: Context): void {
  const unsure = entries.filter(({ soundsMagic, attunement }) => soundsMagic && attunement === undefined);
  if (unsure.length > 0) assume(`no attunement for ${quoteNames(unsure)}, unless marked “(attuned)”`);
}

/** The rows for what no line took. The base sees a cost stated for the house rule as its own. */
function otherRows(
  base: System | undefined,
  id: string,
  things: readonly CostItem[],
  countOf: ((thing: CostItem) => string | undefined) | undefined,
  context: Context,
): readonly RowInput[] {
  const wholes = new Map<Entry, Entry>();
  const places = new Map<Entry, string | undefined>();
  const entries = flatMap(things, (thing) => {
    const { entry, whole, parts } = thing;
    return (parts ?? [entry]).map((part) => {
      const cost = statedCost(part, id);
      const seen =
        !base || cost === statedCost(part, base.id) || cost === undefined
          ? part
          : { ...part, costs: { [base.id]: cost } };
      if (seen !== part || (!parts && entry !== whole)) wholes.set(seen, parts ? part : whole);
      if (countOf) places.set(seen, countOf(thing));
      return seen;
    });
  });
  const isStated = (entry: Entry): boolean => statedCost(entry, id) !== undefined;
  const unmatched = base ? [] : entries.filter((entry) => !isStated(entry));
  if (unmatched[0])
    context.assume(`no cost for ${quoteNames(unmatched, 5)}, since there is no line for “anything else”`);
  const plain = base ? countRows(base, { ...context, entries }) : statedRows(entries.filter(isStated), id);
  const rows = countOf ? plain.flatMap((row) => splitRow(row, (entry) => places.get(entry))) : plain;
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
