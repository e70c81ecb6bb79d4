import { remembering } from '../../basics/remembering.js';
import {
  type Context,
  counted,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  keyOf,
  quote,
  quoteNames,
  type RowInput,
  realWeight,
  type Share,
  type System,
  sum,
  thingsIn,
} from '../../systems/kit/index.js';
import type { Cost, CostLine, Measure } from './cost.js';
import type { CostItem } from './cost-items.js';
import { poundsPerUnit } from './fields.js';
import { type Formula, formulaText } from './formula.js';
import { measureInWords } from './labels.js';
import { lookupIn } from './lookup.js';
import { rowIdOf, rowLabel, whyPaid } from './row-names.js';
import { shareOf } from './shares.js';

/** A cost for one character. */
type Rate = Cost<number>;

/** The cost of some things under one line of `costs`, and how it was worked out. */
interface Charged extends Pick<RowInput, 'amount' | 'detail'> {
  /** The cost of each thing. Undefined if they are counted together. */
  shares?: Share[];
}

/** A cost per coin this high is almost certainly a mistake. */
const DEAR_COIN = 0.05;

/**
 * Returns the row for one line of `costs`. `before` are the matching things in earlier counts, which share the same
 * free allowance, rounding down and `in all` cost.
 */
export function rowOf(
  line: CostLine,
  things: readonly CostItem[],
  before: readonly CostItem[],
  unit: System['unit'],
  context: Context,
): RowInput {
  const { cost } = line;
  const { quiet, wording } = context;
  const whyOf = (thing: CostItem): string => (quiet ? '' : whyPaid(line, thing, wording));
  const pooled = (why?: string): Share[] =>
    things.map((thing) => ({ entry: thing.whole, quantity: thing.entry.quantity, why: why ?? whyOf(thing) }));
  const id = rowIdOf(line);
  if (cost.amount.term === 0) return { id, label: '', free: true, shares: pooled('free') };

  const rate = cost.amount.uses.has('weight') ? undefined : rateOf(cost, context);
  const amountFor = rate ? () => rate.amount : byWeight(cost, unit, context);
  const charged = rate
    ? charge(things, before, rate, whyOf, context)
    : chargeByWeight(things, amountFor, cost, context);
  if (id === 'other' && !quiet && cost.measure === 'pieces' && !cost.inAll)
    doubtCoins(line, things, (pounds) => amountFor(pounds) / (rate?.per ?? 1), unit, context);
  const { label, named } = quiet ? { label: '', named: true } : rowLabel(line, things, wording);
  const { amount, detail, shares = pooled() } = charged;
  return { id, label, named, amount, detail, shares, surcharge: cost.isSurcharge };
}

/** The rates of the costs that are the same for every character. */
const fixedRates = new WeakMap<Cost, Rate>();

function rateOf(cost: Cost, context: Context): Rate {
  const known = fixedRates.get(cost);
  if (known) return known;
  const lookup = lookupIn(context);
  const [amount, per, free] = [cost.amount.value(lookup), cost.per.value(lookup), cost.free.value(lookup)];
  if (per <= 0)
    throw new RangeError(`a cost for every ${formulaText(cost.per.term)} divides by zero for this character`);
  const rate = { ...cost, amount: cost.isSurcharge ? amount : Math.max(0, amount), per, free: Math.max(0, free) };
  if (cost.amount.uses.size + cost.per.uses.size + cost.free.uses.size === 0) fixedRates.set(cost, rate);
  return rate;
}

/** Returns the cost of one piece from its weight, for a cost that is a formula of `weight`. */
function byWeight({ amount, isSurcharge }: Cost, unit: System['unit'], context: Context): (pounds: number) => number {
  const [lookup, size] = [lookupIn(context), poundsPerUnit(unit.many) ?? 1];
  return (pounds) => {
    const figure = amount.value((variable) => (variable === 'weight' ? pounds / size : lookup(variable)));
    return isSurcharge ? figure : Math.max(0, figure);
  };
}

function charge(
  things: readonly CostItem[],
  before: readonly CostItem[],
  rate: Rate,
  whyOf: (thing: CostItem) => string,
  context: Context,
): Charged {
  const measuresOf = (some: readonly CostItem[]): number[] => {
    const entries = some.map(({ entry }) => entry);
    const pools = rate.ofAKind ? [...groupBy(entries, context.quiet ? recallKind : kindOf).values()] : [entries];
    return pools.map((pool) => measureOf(pool, rate.measure));
  };
  const chargeOn = (measures: readonly number[]): number => sum(measures, (measure) => costOfMeasure(measure, rate));
  const isShared = before.length > 0 && (rate.inAll || rate.free > 0 || rate.rounding === 'down');
  const measures = measuresOf(isShared ? [...before, ...things] : things);
  const paid = isShared ? chargeOn(measuresOf(before)) : 0;
  const amount = exact(chargeOn(measures) - paid);
  const shares = rate.rounding || rate.free > 0 || rate.inAll ? undefined : pricedShares(things, rate, whyOf);
  if (context.quiet) return { amount, detail: '', shares };

  const entries = things.map(({ entry }) => entry);
  const unpriced = rate.coin ? entries.filter((entry) => priceOf(entry) === undefined) : [];
  if (unpriced[0])
    context.assume(`no worth for ${quoteNames(unpriced)}, unless given a price such as “(25 ${rate.coin?.name})”`);
  return {
    amount,
    detail: arithmetic(measures, rate, entries, context) + (paid ? `, less ${formatNumber(paid)} above` : ''),
    shares,
  };
}

function chargeByWeight(
  things: readonly CostItem[],
  amountFor: (pounds: number) => number,
  cost: Cost,
  { quiet, wording }: Context,
): Charged {
  const shares = sharesByPiece(
    things,
    ({ pounds }) => amountFor(pounds),
    ({ pounds }) => (quiet ? '' : wording.weight(pounds)),
  );
  const amount = sum(shares, (share) => share.amount ?? 0);
  const detail = quiet
    ? ''
    : `${recallText(cost.amount)} for each${cost.rounding ? `, rounded ${cost.rounding} in all` : ''}`;
  if (!cost.rounding) return { amount, detail, shares };
  return { amount: exact(Math.sign(amount) * round(Math.abs(amount), cost.rounding)), detail };
}

const recallText = remembering(({ term }: Formula) => formulaText(term));

function pricedShares(things: readonly CostItem[], rate: Rate, whyOf: (thing: CostItem) => string): Share[] {
  if (rate.measure !== 'pounds') return sharesByPiece(things, () => rate.amount, whyOf);
  return things.map(({ entry, whole }) => {
    const { each, why: source } = realWeight(entry);
    const why = rate.isShare ? shareOf(Math.abs(rate.amount), 'its weight') : source;
    return {
      entry: whole,
      quantity: entry.quantity,
      why,
      amount: costOfMeasure(entry.pounds, rate),
      each: each && costOfMeasure(each, rate),
    };
  });
}

function sharesByPiece(
  things: readonly CostItem[],
  costOfOne: (thing: CostItem) => number,
  whyOf: (thing: CostItem) => string,
): Share[] {
  // A partly full bag, of caltrops for example, is charged to the first entry that lists the item.
  let bagged: Map<Entry['item'], Entry> | undefined;
  return things.map((thing): Share => {
    const { entry, whole } = thing;
    const { quantity } = entry;
    const [each, why] = [costOfOne(thing), whyOf(thing)];
    if (!entry.item.bagged) return { entry: whole, quantity, why, amount: each * quantity, each };
    bagged ??= new Map();
    const earlier = { ...entry, quantity: bagged.get(entry.item)?.quantity ?? 0 };
    bagged.set(entry.item, { ...entry, quantity: earlier.quantity + quantity });
    return { entry: whole, quantity, why, amount: each * (thingsIn([earlier, entry]) - thingsIn([earlier])) };
  });
}

/** Warns if coins fall under `anything else`, so that each coin costs as much as an item. */
function doubtCoins(
  { line }: CostLine,
  things: readonly CostItem[],
  costOfOne: (pounds: number) => number,
  unit: System['unit'],
  context: Context,
): void {
  const coins = things.find(({ item, entry }) => item.kind === 'coin' && entry.quantity > 0);
  if (!coins || unit.one === 'coin' || costOfOne(coins.pounds) < DEAR_COIN) return;
  const advice = `In the system, add a line such as “coins: 100 per ${unit.one}” above that one.`;
  const reason = `No line of “costs” names coins, so each coin counts as an item under ${quote(line.text)}. ${advice}`;
  context.warn(coins.entry, 'unclear-definition', reason);
}

function kindOf({ item, name, known, magic }: Entry): string {
  return item.generic || !known ? keyOf(name) : `${item.id} ${magic}`;
}

const recallKind = remembering(kindOf);

function priceOf({ item, price }: Entry): number | undefined {
  return item.kind === 'coin' ? item.price : (price ?? item.price);
}

/** An entry's length in feet, worked out from its weight. If the weight was stated, it uses the item's usual length. */
function feetOf({ item: { feet = 0, pounds: usual }, pounds, quantity, weightStated }: Entry): number {
  return feet * (weightStated || usual === 0 ? quantity : pounds / usual);
}

function measureOf(entries: readonly Entry[], measure: Measure): number {
  if (measure === 'pieces') return thingsIn(entries);
  if (measure === 'feet') return sum(entries, feetOf);
  return sum(entries, (entry) => (measure === 'pounds' ? entry.pounds : entry.quantity * (priceOf(entry) ?? 0)));
}

function costOfMeasure(measure: number, { amount, per, free, rounding, isFlat, inAll }: Rate): number {
  if (inAll) return measure > 0 ? amount : 0;
  const steps = Math.max(0, exact(measure - free)) / per;
  if (!rounding) return exact(amount * steps);
  return exact(
    isFlat ? Math.sign(amount) * round(Math.abs(amount) * steps, rounding) : amount * round(steps, rounding),
  );
}

function round(figure: number, rounding: 'up' | 'down'): number {
  // Remove floating-point noise only, at nine decimal places, since even a slight real excess must round up.
  const isNearlyWhole = !Number.isInteger(figure) && Math.abs(figure - Math.round(figure)) < 1e-8;
  const plain = isNearlyWhole ? Number(figure.toFixed(9)) : figure;
  return rounding === 'up' ? Math.ceil(plain) : Math.floor(plain);
}

/** Shows how a cost was worked out, as in `(250 coins − 100 free) ÷ 100, rounded up`. */
function arithmetic(measures: readonly number[], cost: Rate, entries: readonly Entry[], context: Context): string {
  const { amount, measure, per, free, rounding } = cost;
  if (cost.inAll) return `${formatNumber(amount)} ${cost.ofAKind ? 'for each kind' : 'in all'}`;
  const figure = (value: number): string => measureInWords(value, cost, context.wording);
  const steps = [
    per !== 1 && ` ÷ ${figure(per)}`,
    (amount !== 1 || (per === 1 && measure === 'pieces')) && ` × ${formatNumber(amount).replace('-', '−')}`,
  ].filter(Boolean);
  const noun = entries.every(({ item }) => item.kind === 'coin') ? 'coin' : 'item';
  const [only = 0] = measures;
  const pooled = measures.length > 1 ? 'each kind' : measure === 'pieces' ? counted(only, noun) : figure(only);
  const less = free > 0 ? `${pooled} − ${figure(free)} free` : pooled;
  const sums = measures.length > 1 && measures.length <= 8 && ` (${measures.map(figure).join(', ')})`;
  return [free > 0 && steps[0] ? `(${less})` : less, ...steps, rounding && `, rounded ${rounding}`, sums]
    .filter(Boolean)
    .join('');
}
