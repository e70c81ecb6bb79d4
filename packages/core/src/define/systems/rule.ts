import type { Status, System } from '../../model/system.js';
import type { CapacityLine } from './capacity-lines.js';
import type { CostLine } from './cost.js';
import type { CountLine } from './counts.js';
import type { Formula, Value } from './formula.js';
import type { Name } from './match.js';
import { formulasOfStatus, type StatusLine } from './statuses.js';

/** A line of `at least`: the status that anyone with a matching item has. */
export interface LeastStatus extends Pick<Status, 'id' | 'label'> {
  names: readonly Name[];
}

/** A definition, read and checked. Scoring and the printed rule both work from this. */
export interface DataRule extends Pick<System, 'id' | 'name' | 'unit' | 'tags' | 'settings' | 'rules'> {
  base: System | undefined;
  /** Its own and its base's, by name. */
  values: ReadonlyMap<string, Value>;
  capacities: readonly CapacityLine[];
  /** Its own, or else its base's. */
  counts: readonly CountLine[];
  costs: readonly CostLine[];
  /** Whether `costs` matches every item, so that the base counts none. */
  takesAll: boolean;
  statuses: readonly StatusLine[];
  least: readonly LeastStatus[];
  /** Builds the same system with some other values, for a system that is based on it and changes them. */
  withValues(values: ReadonlyMap<string, Value>): System | undefined;
}

export function formulasOf({ capacities, costs, statuses }: DataRule): Formula[] {
  return [
    ...capacities.map(({ formula }) => formula),
    ...costs.flatMap(({ cost }) => [cost.amount, cost.per, cost.free]),
    ...statuses.flatMap(formulasOfStatus),
  ];
}

/** The definition behind each system that was written as data. */
export const dataRules = new WeakMap<System, DataRule>();
