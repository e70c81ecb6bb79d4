import { remembering } from '../../basics/remembering.js';
import {
  type Context,
  capitalise,
  counted,
  type Entry,
  exact,
  formatNumber,
  groupBy,
  idOf,
  keyOf,
  quoteNames,
  type RowInput,
  realWeight,
  type Share,
  sum,
  thingsIn,
  wordingIn,
} from '../../systems/kit/index.js';
import type { Cost, CostLine, Measure } from './cost.js';
import type { CostItem } from './cost-items.js';
import { matchesAll } from './match.js';

/** The row of one line of `costs`, for the things that pay it. */
export function rowOf({ label, names, cost }: CostLine, things: readonly CostItem[], context: Context): RowInput {
  const isRest = names.some(matchesAll) && !cost.isSurcharge;
  const row = {
    id: isRest ? 'other' : idOf(label),
    label: isRest ? 'Everything else' : capitalise(label),
    named: true,
    surcharge: cost.isSurcharge,
  };
  const sharesOf = (why: string): Share[] =>
    things.map(({ whole, entry }) => ({ entry: whole, quantity: entry.quantity, why }));
  if (cost.amount === 0) return { free: true, shares: sharesOf('free'), ...row };

  const entries = things.map(({ entry }) => entry);
  const pools = cost.ofAKind ? [...groupBy(entries, context.quiet ? recallKind : kindOf).values()] : [entries];
  const measures = pools.map((pool) => measureOf(pool, cost.measure));
  const amount = sum(measures, (measure) => charge(measure, cost));
  const detail = context.quiet ? '' : arithmetic(measures, cost, entries, context);
  const unpriced =
    cost.measure === 'gold' && !context.quiet ? entries.filter((entry) => priceOf(entry) === undefined) : [];
  if (unpriced.length > 0)
    context.assume(`no worth for ${quoteNames(unpriced)}, unless given a price such as “(25 gp)”`);
  if (cost.rounding || cost.free > 0) return { amount, detail, shares: sharesOf(label), ...row };

  // A started bag is paid for by the first line that lists it.
  const bagged = new Map<Entry['item'], Entry>();
  const shares = things.map((thing): Share => {
    const { entry } = thing;
    if (cost.measure === 'pounds') {
      const { each, why: source } = realWeight(entry);
      return pricedShare(thing, source, charge(entry.pounds, cost), each && charge(each, cost));
    }
    if (!entry.item.bagged) return pricedShare(thing, label, cost.amount * entry.quantity, cost.amount);
    const before = { ...entry, quantity: bagged.get(entry.item)?.quantity ?? 0 };
    bagged.set(entry.item, { ...entry, quantity: before.quantity + entry.quantity });
    return pricedShare(thing, label, cost.amount * (thingsIn([before, entry]) - thingsIn([before])));
  });
  return { amount, detail, shares, ...row };
}

function pricedShare({ whole, entry }: CostItem, why: string, amount: number, each?: number): Share {
  return { entry: whole, quantity: entry.quantity, why, amount, each };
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

function charge(measure: number, { amount, per, free, rounding, isFlat }: Cost): number {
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
function arithmetic(measures: readonly number[], cost: Cost, entries: readonly Entry[], context: Context): string {
  const { amount, measure, per, free, rounding } = cost;
  const { weight } = wordingIn(context);
  const figure = (value: number): string =>
    measure === 'pounds' ? weight(value) : measure === 'gold' ? `${formatNumber(value)} gp` : formatNumber(value);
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
