import { groupBy } from '../../basics/text.js';
import { describe, type Entry } from '../../model/entry.js';
import { rulesUnder } from '../../model/house-rules.js';
import type { Context, RowInput, Status, System } from '../../model/system.js';

function isWeightlessCoin({ item }: Entry, rules: ReadonlySet<string>): boolean {
  return item.kind === 'coin' && rules.has('weightless-coins');
}

/** An entry's weight where no row counts it, as in a bag of holding. */
export function poundsUnder(system: System, rules: ReadonlySet<string>, entry: Entry): number {
  return isWeightlessCoin(entry, rulesUnder(system, rules)) ? 0 : (system.weigh?.(entry) ?? entry.pounds);
}

/**
 * Returns a system's rows, plus one for each entry with a stated cost. Systems therefore do not have to handle stated
 * costs.
 */
export function countRows(system: System, whole: Context): readonly RowInput[] {
  const isStated = (entry: Entry): boolean => statedCost(entry, system.id) !== undefined;
  const counts = (entry: Entry): boolean => isStated(entry) || !isWeightlessCoin(entry, whole.rules);
  const context = whole.rules.has('weightless-coins') ? { ...whole, entries: whole.entries.filter(counts) } : whole;
  if (system.placesStatedCosts || !context.entries.some(isStated)) return system.rows(context);
  return [
    ...system.rows({ ...context, entries: context.entries.filter((entry) => !isStated(entry)) }),
    ...statedRows(context.entries.filter(isStated), system.id),
  ];
}

export function statedCost({ costs }: Entry, id: string): number | undefined {
  return costs && Object.hasOwn(costs, id) ? costs[id] : undefined;
}

/** A row for each entry with a stated cost. Entries share one row if the cost was stated for their pack. */
export function statedRows(entries: readonly Entry[], id: string): RowInput[] {
  const owners = groupBy(entries, (entry) =>
    entry.pack && statedCost(entry.pack, id) !== undefined ? entry.pack : entry,
  );
  return [...owners].map(([owner, parts]) => ({
    id: 'stated',
    label: describe(owner, owner.quantity),
    detail: 'stated cost',
    shares: parts.map((entry) => ({ entry, amount: statedCost(entry, id), why: 'stated cost' })),
  }));
}

/** The statuses of a system that gives none. */
export function plainStatuses(capacity: number): Status[] {
  return [
    { id: 'unencumbered', label: 'Unencumbered', limit: capacity },
    { id: 'over', label: 'Over capacity' },
  ];
}
