import { remembering } from '../../basics/remembering.js';
import { labelOf as itemLabelOf } from '../../score/items.js';
import {
  type Context,
  counted,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  idOf,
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
import { addUp, type Named } from '../../words/names.js';
import { type Cost, type CostLine, isDiscount, type Measure } from './cost.js';
import type { CostItem } from './cost-items.js';
import { poundsIn } from './fields.js';
import { formulaText } from './formula.js';
import { isItem, labelOf, nameInWords } from './labels.js';
import { lookupIn } from './lookup.js';
import { isRest, matches, matchesAll, type Name } from './match.js';
import { shareOf } from './shares.js';

/** A cost for one character. */
type Rate = Cost<number>;

/** What a line charges some things, and how that was worked out. */
interface Charged extends Pick<RowInput, 'amount' | 'detail'> {
  /** What each thing pays, unless they are pooled. */
  shares?: Share[];
}

export const EVERYTHING_ELSE = 'Everything else';
/** A coin that costs this much of a unit is surely not meant to. */
const DEAR_COIN = 0.05;

/**
 * The row of one line of `costs`, for the things that pay it. `before` are those that pay it in earlier counts, with
 * which these share whatever is free, rounded down or paid once.
 */
export function rowOf(
  line: CostLine,
  things: readonly CostItem[],
  before: readonly CostItem[],
  unit: System['unit'],
  context: Context,
): RowInput {
  const { cost } = line;
  const { row, whyOf } = namingOf(line, things, context);
  const pooled = (why?: string): Share[] =>
    things.map((thing) => ({ entry: thing.whole, quantity: thing.entry.quantity, why: why ?? whyOf(thing) }));
  if (cost.amount.term === 0) return { free: true, shares: pooled('free'), ...row };

  const rateFor = (pounds: number): Rate => rateOf(cost, pounds / (poundsIn(unit.many) ?? 1), context);
  const {
    amount,
    detail,
    shares = pooled(),
  } = cost.amount.uses.has('weight')
    ? chargeByWeight(things, rateFor, cost, context)
    : charge(things, before, rateFor(0), whyOf, context);
  if (row.id === 'other' && !context.quiet && unit.one !== 'coin') doubtCoins(line, things, rateFor, unit, context);
  return { amount, detail, shares, ...row };
}

function rateOf(cost: Cost, weight: number, context: Context): Rate {
  const lookup = lookupIn(context, (variable) => (variable === 'weight' ? weight : undefined));
  const [amount, per, free] = [cost.amount.value(lookup), cost.per.value(lookup), cost.free.value(lookup)];
  if (per <= 0)
    throw new RangeError(`a cost for every ${formulaText(cost.per.term)} divides by zero for this character`);
  return { ...cost, amount: cost.isSurcharge ? amount : Math.max(0, amount), per, free: Math.max(0, free) };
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
  const shares = rate.rounding || rate.free > 0 || rate.inAll ? undefined : pricedShares(things, () => rate, whyOf);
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

/** For a cost that is a formula of one piece's weight. */
function chargeByWeight(
  things: readonly CostItem[],
  rateFor: (pounds: number) => Rate,
  cost: Cost,
  { quiet, wording }: Context,
): Charged {
  const shares = pricedShares(
    things,
    ({ pounds }) => rateFor(pounds),
    ({ pounds }) => (quiet ? '' : wording.weight(pounds)),
  );
  const amount = sum(shares, (share) => share.amount ?? 0);
  const detail = quiet
    ? ''
    : `${formulaText(cost.amount.term)} for each${cost.rounding ? `, rounded ${cost.rounding} in all` : ''}`;
  if (!cost.rounding) return { amount, detail, shares };
  return { amount: exact(Math.sign(amount) * round(Math.abs(amount), cost.rounding)), detail };
}

function pricedShares(
  things: readonly CostItem[],
  rateFor: (thing: CostItem) => Rate,
  whyOf: (thing: CostItem) => string,
): Share[] {
  // A started bag is paid for by the first line that lists it.
  const bagged = new Map<Entry['item'], Entry>();
  return things.map((thing): Share => {
    const { entry, whole } = thing;
    const { quantity } = entry;
    const rate = rateFor(thing);
    if (rate.measure === 'pounds') {
      const { each, why: source } = realWeight(entry);
      const why = rate.isShare ? shareOf(Math.abs(rate.amount), 'its weight') : source;
      return {
        entry: whole,
        quantity,
        why,
        amount: costOfMeasure(entry.pounds, rate),
        each: each && costOfMeasure(each, rate),
      };
    }
    if (!entry.item.bagged)
      return { entry: whole, quantity, why: whyOf(thing), amount: rate.amount * quantity, each: rate.amount };
    const earlier = { ...entry, quantity: bagged.get(entry.item)?.quantity ?? 0 };
    bagged.set(entry.item, { ...entry, quantity: earlier.quantity + quantity });
    return {
      entry: whole,
      quantity,
      why: whyOf(thing),
      amount: rate.amount * (thingsIn([earlier, entry]) - thingsIn([earlier])),
    };
  });
}

/** Warns where coins pay by the piece under `anything else`, as though each were a sword. */
function doubtCoins(
  { line, cost }: CostLine,
  things: readonly CostItem[],
  rateFor: (pounds: number) => Rate,
  unit: System['unit'],
  context: Context,
): void {
  const coins = things.find(({ item, entry }) => item.kind === 'coin' && entry.quantity > 0);
  if (!coins || cost.measure !== 'pieces' || cost.inAll) return;
  const { amount, per } = rateFor(coins.pounds);
  const advice = `In the system, add a line such as “coins: 100 per ${unit.one}” above that one.`;
  if (amount / per >= DEAR_COIN)
    context.warn(
      coins.entry,
      'unclear-definition',
      `No line of “costs” names coins, so each coin counts as an item under ${quote(line.text)}. ${advice}`,
    );
}

/** A row is named for what is in it, and not by the text of its line, which may list much else. */
function namingOf({ label: typed, names, cost }: CostLine, things: readonly CostItem[], { quiet, wording }: Context) {
  const isOther = !cost.isSurcharge && names.some(isRest);
  const id = isOther && names.some(matchesAll) ? 'other' : idOf(typed);
  const row = { id, label: '', named: true, surcharge: cost.isSurcharge };
  if (quiet) return { row, whyOf: () => '' };
  const nameOf = (thing: CostItem): Name => (names[1] ? names.find((name) => matches(name, thing)) : names[0]) as Name;
  const whys = new Map<Name, string>();
  for (const name of new Set(things.map(nameOf)))
    whys.set(name, (isItem(name) ? '' : nameInWords(name, wording, true)) || (cost.isSurcharge ? 'extra' : ''));
  const whyOf = (thing: CostItem): string => whys.get(nameOf(thing)) ?? '';
  if (cost.called || isOther) return { row: { ...row, label: cost.called ?? EVERYTHING_ELSE }, whyOf };

  const matched = [...whys.keys()];
  const label = labelOf(matched, wording);
  const keys = label ? matched.map((name) => keyOf(nameInWords(name, wording))) : [];
  if (label && !things.every(({ entry }) => keys.includes(keyOf(entry.name)))) return { row: { ...row, label }, whyOf };
  const items = [...new Set(addUp(things.map(({ entry }) => namedOf(entry))))].join(', ');
  const lead = cost.isSurcharge ? `${isDiscount(cost) ? 'Less' : 'Extra'} for ` : '';
  return { row: { ...row, label: lead + items, named: false }, whyOf };
}

function namedOf(entry: Entry): Named {
  const { name, quantity, item } = entry;
  return { name, label: itemLabelOf(entry), kind: item.kind, bag: item.bagged ? item.bundle : undefined, quantity };
}

function kindOf({ item, name, known, magic }: Entry): string {
  return item.generic || !known ? keyOf(name) : `${item.id} ${magic}`;
}

const recallKind = remembering(kindOf);

function priceOf({ item, price }: Entry): number | undefined {
  return item.copper === undefined ? (price ?? item.price) : item.copper / 100;
}

function measureOf(entries: readonly Entry[], measure: Measure): number {
  if (measure === 'pieces') return thingsIn(entries);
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

/** `(250 coins − 100 free) ÷ 100, rounded up`, `each kind ÷ 3, rounded up (4, 2)`. */
function arithmetic(measures: readonly number[], cost: Rate, entries: readonly Entry[], context: Context): string {
  const { amount, measure, per, free, rounding, coin } = cost;
  if (cost.inAll) return `${formatNumber(amount)} ${cost.ofAKind ? 'for each kind' : 'in all'}`;
  const { weight } = context.wording;
  const figure = (value: number): string =>
    measure === 'pounds'
      ? weight(value)
      : coin
        ? `${formatNumber(value / coin.worth)} ${coin.name}`
        : formatNumber(value);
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
