import { remembering } from '../../basics/remembering.js';
import { firstFew } from '../../basics/text.js';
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
  quoteNames,
  type RowInput,
  realWeight,
  type Share,
  sum,
  thingsIn,
  wordingIn,
} from '../../systems/kit/index.js';
import { addUp, type Named } from '../../words/names.js';
import type { Cost, CostLine, Measure } from './cost.js';
import type { CostItem } from './cost-items.js';
import { isItem, labelOf, nameInWords } from './labels.js';
import { matches, matchesAll, type Name } from './match.js';
import { shareOf } from './shares.js';

/**
 * The row of one line of `costs`, for the things that pay it. `before` are those that pay it in earlier counts, with
 * which these share whatever is free, rounded down or paid once.
 */
export function rowOf(
  line: CostLine,
  things: readonly CostItem[],
  before: readonly CostItem[],
  context: Context,
): RowInput {
  const { cost } = line;
  const { row, whyOf } = namingOf(line, things, context);
  const sharesOf = (why?: string): Share[] =>
    things.map((thing) => ({ entry: thing.whole, quantity: thing.entry.quantity, why: why ?? whyOf(thing) }));
  if (cost.amount === 0) return { free: true, shares: sharesOf('free'), ...row };

  const measuresOf = (some: readonly CostItem[]): number[] => {
    const entries = some.map(({ entry }) => entry);
    const pools = cost.ofAKind ? [...groupBy(entries, context.quiet ? recallKind : kindOf).values()] : [entries];
    return pools.map((pool) => measureOf(pool, cost.measure));
  };
  const chargeOn = (measures: readonly number[]): number => sum(measures, (measure) => charge(measure, cost));
  const entries = things.map(({ entry }) => entry);
  const isShared = before.length > 0 && (cost.inAll || cost.free > 0 || cost.rounding === 'down');
  const measures = measuresOf(isShared ? [...before, ...things] : things);
  const paid = isShared ? chargeOn(measuresOf(before)) : 0;
  const amount = exact(chargeOn(measures) - paid);
  const detail = context.quiet
    ? ''
    : arithmetic(measures, cost, entries, context) + (paid ? `, less ${formatNumber(paid)} above` : '');
  const unpriced =
    cost.measure === 'gold' && !context.quiet ? entries.filter((entry) => priceOf(entry) === undefined) : [];
  if (unpriced.length > 0)
    context.assume(`no worth for ${quoteNames(unpriced)}, unless given a price such as “(25 gp)”`);
  if (cost.rounding || cost.free > 0 || cost.inAll) return { amount, detail, shares: sharesOf(), ...row };

  // A started bag is paid for by the first line that lists it.
  const bagged = new Map<Entry['item'], Entry>();
  const shares = things.map((thing): Share => {
    const { entry } = thing;
    if (cost.measure === 'pounds') {
      const { each, why: source } = realWeight(entry);
      const why = cost.isShare ? shareOf(Math.abs(cost.amount), 'its weight') : source;
      return pricedShare(thing, why, charge(entry.pounds, cost), each && charge(each, cost));
    }
    if (!entry.item.bagged) return pricedShare(thing, whyOf(thing), cost.amount * entry.quantity, cost.amount);
    const before = { ...entry, quantity: bagged.get(entry.item)?.quantity ?? 0 };
    bagged.set(entry.item, { ...entry, quantity: before.quantity + entry.quantity });
    return pricedShare(thing, whyOf(thing), cost.amount * (thingsIn([before, entry]) - thingsIn([before])));
  });
  return { amount, detail, shares, ...row };
}

/** A row is named for what is in it, and not by the text of its line, which may list much else. */
function namingOf({ label: typed, names, cost }: CostLine, things: readonly CostItem[], context: Context) {
  const isRest = names.some((name) => matchesAll({ ...name, except: [] })) && !cost.isSurcharge;
  const row = {
    id: isRest && names.some(matchesAll) ? 'other' : idOf(typed),
    label: '',
    named: true,
    surcharge: cost.isSurcharge,
  };
  if (context.quiet) return { row, whyOf: () => '' };
  const wording = wordingIn(context);
  const nameOf = (thing: CostItem): Name => names.find((name) => matches(name, thing)) as Name;
  const whyOf = (thing: CostItem): string => {
    const why = isItem(nameOf(thing)) ? '' : nameInWords(nameOf(thing), wording, true);
    return why || (cost.isSurcharge ? 'extra' : '');
  };
  const matched = [...new Set(things.map(nameOf))];
  const label = isRest ? EVERYTHING_ELSE : labelOf(matched, wording);
  const isPlain = ({ entry }: CostItem): boolean =>
    matched.some((name) => keyOf(nameInWords(name, wording)) === keyOf(entry.name));
  const isNamed = label !== undefined && !things.every(isPlain);
  if (isNamed) return { row: { ...row, label }, whyOf };
  const items = firstFew(addUp(things.map(({ entry }) => namedOf(entry))), MOST_NAMES);
  return {
    row: {
      ...row,
      label: cost.isSurcharge ? `${cost.amount < 0 ? 'Less' : 'Extra'} for ${items}` : items,
      named: false,
    },
    whyOf,
  };
}

export const EVERYTHING_ELSE = 'Everything else';
const MOST_NAMES = 10;

function namedOf(entry: Entry): Named {
  const { name, quantity, item } = entry;
  return { name, label: itemLabelOf(entry), kind: item.kind, bag: item.bagged ? item.bundle : undefined, quantity };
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

function charge(measure: number, { amount, per, free, rounding, isFlat, inAll }: Cost): number {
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
function arithmetic(measures: readonly number[], cost: Cost, entries: readonly Entry[], context: Context): string {
  const { amount, measure, per, free, rounding } = cost;
  if (cost.inAll) return `${formatNumber(amount)} ${cost.ofAKind ? 'for each kind' : 'in all'}`;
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
