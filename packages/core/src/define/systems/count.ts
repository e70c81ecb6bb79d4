import { flatMap } from '../../basics/lists.js';
import { remembering } from '../../basics/remembering.js';
import { amountOf } from '../../score/measure.js';
import { countRows, statedCost, statedRows } from '../../systems/kit/defaults.js';
import {
  type Context,
  type Entry,
  groupBy,
  idOf,
  quoteNames,
  type RowInput,
  type System,
  sum,
} from '../../systems/kit/index.js';
import type { CostLine } from './cost.js';
import { type Asked, askedBy, type CostItem, costItemOf, costItemsOf, type See } from './cost-items.js';
import { type CountLine, splitRow } from './counts.js';
import { withinCost } from './discounts.js';
import { asksWeight, isSubject, matchesAny } from './match.js';
import { EVERYTHING_ELSE } from './row-names.js';
import { rowOf } from './rows.js';
import type { DataRule } from './rule.js';

/**
 * The lines of `costs` that apply to an item. `isPaid` is true if one of them is its main cost, and not just a
 * surcharge.
 */
interface Bill {
  paid: CostLine[];
  isPaid: boolean;
}

/**
 * Builds the part of a system that turns entries into rows. It tries the lines of `costs` first, and then the base
 * system.
 */
export function counterOf(rule: DataRule): Pick<System, 'rows' | 'needsWeight' | 'placesStatedCosts'> {
  const { id, costs: lines, counts } = rule;
  const base = rule.takesAll ? undefined : rule.base;
  const see: See = (entry, isWorn, whole = entry) => costItemOf(entry, isWorn, whole, rule.base?.kinds);
  // Cache the results, since planning a haul counts the same entries thousands of times.
  const [recallWorn, recallUnworn] = [
    remembering((entry: Entry) => see(entry, true)),
    remembering((entry: Entry) => see(entry, false)),
  ];
  const recall: See = (entry, isWorn, whole) =>
    whole ? see(entry, isWorn, whole) : isWorn ? recallWorn(entry) : recallUnworn(entry);
  const recallBill = remembering((thing: CostItem) => billOf(thing, rule));
  const asked = askedBy([...lines, ...counts]);

  return {
    // If the system has counts, an item that states its own cost must still be put in one of them.
    placesStatedCosts: counts.length > 0 || base?.placesStatedCosts,

    rows(context) {
      const things = costItemsOf(context.entries, asked, context.quiet ? recall : see);
      const { payers, rest } = sortByLine(things, lines, context.quiet ? recallBill : (thing) => billOf(thing, rule));
      if (!context.quiet) reportAssumptions(things, counts, asked, context);
      const own = flatMap(payers, ([line, paying]) => (paying[0] ? rowsOf(line, paying, rule, context) : []));
      const others = otherRows(base, id, rest, counts, context.quiet ? context : withCounted(own, context));
      const rows = arranged(own, others, base !== undefined);
      return context.quiet ? rows : inOrder(rows, counts);
    },

    needsWeight: (entry, rules) =>
      needsWeightOf(see(entry, entry.place === 'worn'), asked.worn ? see(entry, true) : undefined, lines) ??
      (base !== undefined && (base.needsWeight?.(entry, rules) ?? true)),
  };
}

/** Groups the things by the cost lines that apply to them. `rest` are those that match no line, or only a surcharge. */
function sortByLine(
  things: readonly CostItem[],
  lines: readonly CostLine[],
  billFor: (thing: CostItem) => Bill,
): { payers: Map<CostLine, CostItem[]>; rest: CostItem[] } {
  const [payers, rest] = [new Map<CostLine, CostItem[]>(), [] as CostItem[]];
  for (const line of lines) payers.set(line, []);
  for (const thing of things) {
    const { paid, isPaid } = billFor(thing);
    for (const line of paid) payers.get(line)?.push(thing);
    if (!isPaid) rest.push(thing);
  }
  return { payers, rest };
}

function billOf(thing: CostItem, { id, costs }: DataRule): Bill {
  const bill: Bill = { paid: [], isPaid: false };
  for (const line of statedCost(thing.parts?.[0] ?? thing.entry, id) === undefined ? costs : []) {
    if ((bill.isPaid && !line.cost.isSurcharge) || !matchesAny(line.names, thing)) continue;
    bill.paid.push(line);
    bill.isPaid ||= !line.cost.isSurcharge;
  }
  return bill;
}

function countOf(thing: CostItem, counts: readonly CountLine[]): string | undefined {
  return (countNamed(thing.entry, counts) ?? counts.find(({ names }) => matchesAny(names, thing)) ?? counts.at(-1))?.id;
}

/** The count that an entry's label or brackets name. The innermost comes last among its tags. */
function countNamed({ tags, container, pack }: Entry, counts: readonly CountLine[]): CountLine | undefined {
  const named = tags?.flatMap((tag) => counts.find(({ id }) => id === idOf(tag)) ?? []).at(-1);
  const outer = container ?? pack;
  return named ?? (outer && countNamed(outer, counts));
}

/** Returns the rows for one line of `costs`: a separate row for each count that its items are in. */
function rowsOf(
  line: CostLine,
  payers: readonly CostItem[],
  { base, counts, unit }: DataRule,
  context: Context,
): RowInput[] {
  const things = line.cost.isShare ? payers.map((thing) => weighedBy(base, thing)) : payers;
  if (counts.length === 0) return [rowOf(line, things, [], unit, context)];
  const groups = groupBy(things, (thing) => countOf(thing, counts));
  return counts.flatMap(({ id: count }, index) => {
    const own = groups.get(count);
    const before = counts.slice(0, index).flatMap((earlier) => groups.get(earlier.id) ?? []);
    return own ? { ...rowOf(line, own, before, unit, context), count } : [];
  });
}

/** Tells the base how much room this system's own rows take. A row that pools its entries is split by quantity. */
function withCounted(rows: readonly RowInput[], context: Context): Context {
  const counted = flatMap(rows, (row) => {
    if (row.surcharge || row.free) return [];
    const perPiece = amountOf(row) / (sum(row.shares, ({ entry, quantity = entry.quantity }) => quantity) || 1);
    return row.shares.map(({ entry, quantity = entry.quantity, amount = perPiece * quantity }) => ({
      entry,
      quantity,
      amount,
    }));
  });
  return { ...context, countedElsewhere: [...(context.countedElsewhere ?? []), ...counted] };
}

/**
 * Puts the system's own rows and the others in order, with surcharges after the base's rows. Limits each discount to
 * the cost.
 */
function arranged(own: readonly RowInput[], others: readonly RowInput[], hasBase: boolean): RowInput[] {
  const surcharges = own.filter(({ surcharge }) => surcharge);
  const rows = hasBase ? [...own.filter(({ surcharge }) => !surcharge), ...others, ...surcharges] : [...own, ...others];
  const discounts = surcharges.filter((row) => !row.free && amountOf(row) < 0);
  return discounts[0] ? withinCost(rows, new Set(discounts)) : rows;
}

/**
 * Whether the cost lines need to know a thing's weight. Returns undefined if the base decides. `asWorn` is the same
 * thing as if worn. It is given if any line tests for that, since what is worn depends on the other entries.
 */
function needsWeightOf(thing: CostItem, asWorn: CostItem | undefined, lines: readonly CostLine[]): boolean | undefined {
  let isPaid = false;
  for (const { names, cost } of lines) {
    if (isPaid && !cost.isSurcharge) continue;
    if (names.some((name) => asksWeight(name) && isSubject(name, thing.item))) return true;
    const [applies, mayApply] = [matchesAny(names, thing), asWorn && matchesAny(names, asWorn)];
    if ((cost.measure === 'pounds' || cost.amount.uses.has('weight')) && (applies || mayApply)) return true;
    isPaid ||= !cost.isSurcharge && applies && mayApply !== false;
  }
  return isPaid ? false : undefined;
}

/** Replaces a thing's weight with the base system's weight for it, for a cost such as `half weight`. */
function weighedBy(base: System | undefined, thing: CostItem): CostItem {
  const pounds = thing.parts ? undefined : base?.weigh?.(thing.entry);
  return pounds === undefined
    ? thing
    : { ...thing, entry: { ...thing.entry, pounds, poundsEach: pounds / thing.entry.quantity } };
}

/** Sorts rows by count. A row called `Everything else` becomes `Gear` if nothing is above it. */
function inOrder(rows: readonly RowInput[], counts: readonly CountLine[]): RowInput[] {
  const groups = counts[0] ? groupBy(rows, ({ count = counts.at(-1)?.id }) => count) : undefined;
  return flatMap(groups ? counts.map(({ id }) => groups.get(id) ?? []) : [rows], (group) => {
    const first = group.find(({ free, surcharge, shares }) => !free && !surcharge && shares[0]);
    return first?.label === EVERYTHING_ELSE
      ? group.map((row) => (row === first ? { ...row, label: 'Gear' } : row))
      : group;
  });
}

function reportAssumptions(
  things: readonly CostItem[],
  counts: readonly CountLine[],
  asked: Asked,
  { entries, assume }: Context,
): void {
  const unsure = asked.magic
    ? entries.filter(({ soundsMagic, attunement }) => soundsMagic && attunement === undefined)
    : [];
  if (unsure[0]) assume(`no attunement for ${quoteNames(unsure)}, unless marked “(attuned)”`);
  const astray = counts[0]
    ? things.filter(
        (thing) => !countNamed(thing.entry, counts) && !counts.some(({ names }) => matchesAny(names, thing)),
      )
    : [];
  if (astray[0])
    assume(
      `${counts.at(-1)?.label.toLowerCase()} for ${quoteNames(
        astray.map(({ entry }) => entry),
        5,
      )}, which no count matches`,
    );
}

/** The rows for the things that no line matched. The base treats a cost stated for this system as stated for itself. */
function otherRows(
  base: System | undefined,
  id: string,
  things: readonly CostItem[],
  counts: readonly CountLine[],
  context: Context,
): readonly RowInput[] {
  if (!base && things.length === 0) return [];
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
      if (counts[0]) places.set(seen, countOf(thing, counts));
      return seen;
    });
  });
  const isStated = (entry: Entry): boolean => statedCost(entry, id) !== undefined;
  const unmatched = base ? [] : entries.filter((entry) => !isStated(entry));
  if (unmatched[0])
    context.assume(`no cost for ${quoteNames(unmatched, 5)}, since there is no line for “anything else”`);
  const plain = base ? countRows(base, { ...context, entries }) : statedRows(entries.filter(isStated), id);
  const rows = counts[0]
    ? plain.flatMap((row) => splitRow({ ...row, onSheet: undefined }, (entry) => places.get(entry)))
    : plain;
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
