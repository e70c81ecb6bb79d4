import { exact, sum } from '../basics/numbers.js';
import type { Wording } from '../model/display.js';
import type { Entry } from '../model/entry.js';
import { rulesUnder } from '../model/house-rules.js';
import type { Inventory } from '../model/inventory.js';
import type { Context, RowInput, Share, Standing, Status, System, Verdict } from '../model/system.js';
import type { Resolved } from '../settings/resolve.js';
import { countRows, plainStatuses } from '../systems/kit/defaults.js';
import { capacityOf } from './capacity.js';
import { strengthened } from './strength.js';

/** A load's figures. `status` is the final one, after the system's verdict. */
export interface Figures extends Standing {
  /** In feet, where it is known. */
  speed: number | undefined;
  verdict: Verdict;
}

export interface Measured extends Figures {
  /** The warning for each overfull container. Its text includes the amount, so two loads can be compared. */
  overfills: readonly string[];
}

const nothing = (): string => '';
const SILENT: Wording = {
  isMetric: false,
  weightUnit: 'lb',
  weight: String,
  length: nothing,
  figure: nothing,
  amount: nothing,
  worth: nothing,
  price: nothing,
  spell: (ours) => ours,
};

interface Load {
  inventory: Pick<Inventory, 'entries'>;
  settings: Resolved;
}

/** The same figures as `score` gives, without its rows, sentences and messages. `riders` is added to the total. */
export function measure({ inventory, settings }: Load, system: System, riders = 0): Measured {
  const overfills: string[] = [];
  const context = quietContext(inventory.entries, settings, system, (_, ruleId, reason) => {
    if (ruleId === 'overfull') overfills.push(reason);
  });
  const rows = countRows(system, context);
  const all = riders === 0 ? rows : [...rows, { label: '', shares: [], amount: riders }];
  const figures = judge(sum(rows, countedAmountOf) + riders, settings, system, context, countsIn(all, system));
  return Object.assign(figures, { overfills });
}

/** Only the total that `measure` gives. */
export function totalOf(entries: readonly Entry[], settings: Resolved, system: System): number {
  return checked(totalIn(quietContext(entries, settings, system), system), 'a row');
}

function quietContext(
  entries: readonly Entry[],
  settings: Resolved,
  system: System,
  warn: Context['warn'] = nothing,
): Context {
  return {
    entries,
    character: strengthened(settings.character, entries, system).character,
    rules: rulesUnder(system, settings.rules),
    settings: settings.own,
    wording: SILENT,
    quiet: true,
    warn,
    assume: nothing,
  };
}

function totalIn(context: Context, system: System): number {
  return sum(countRows(system, context), countedAmountOf);
}

const countedAmountOf = (row: RowInput): number => (row.free ? 0 : amountOf(row));
const amountOfShare = ({ amount }: Share): number => amount ?? Number.NaN;

export function amountOf({ amount, shares }: RowInput): number {
  return amount === undefined && shares.length === 0 ? 0 : exact(amount ?? sum(shares, amountOfShare));
}

/**
 * Returns the total of each count, if the system has `counts`. A row that names no count, such as a rider's, goes in
 * the last.
 */
export function countsIn(rows: readonly RowInput[], { counts }: System): Standing['counts'] {
  if (!counts) return undefined;
  const ids = Object.keys(counts);
  const amountIn = (id: string): number =>
    sum(rows, (row) => ((row.count ?? ids.at(-1)) === id ? countedAmountOf(row) : 0));
  return Object.fromEntries(ids.map((id) => [id, amountIn(id)]));
}

function isWithin(load: number, { limit, exclusive }: Pick<Status, 'limit' | 'exclusive'>): boolean {
  return limit === undefined || (exclusive ? load < exact(limit) : load <= exact(limit));
}

/** The capacity and status for a load. Throws if the system does, or if it returns something that is not a number. */
export function judge(
  load: number,
  settings: Resolved,
  system: System,
  context: Context,
  counts?: Standing['counts'],
): Figures {
  const total = checked(load, 'a row');
  const found = capacityOf(settings, system, context);
  const capacity = found === undefined ? undefined : checked(found, 'the capacity');
  const statuses = capacity === undefined ? [] : (system.statuses?.(capacity, context) ?? plainStatuses(capacity));
  const isWithinStatus = (status: Status): boolean =>
    isWithin(total, status) && (status.countLimits?.every((each) => isWithin(counts?.[each.count] ?? 0, each)) ?? true);
  const reached = statuses.find(isWithinStatus) ?? statuses.at(-1);
  const verdict = system.verdict?.({ total, counts, capacity, statuses, status: reached }, context) ?? {};
  const status = verdict.status ?? reached;
  const speed = verdict.speed ?? status?.speed ?? context.character.speed;
  return { total, counts, capacity, statuses, status, speed, verdict };
}

function checked(value: number, what: string): number {
  if (!Number.isFinite(value)) throw new TypeError(`${what} is not a number`);
  return exact(value);
}
