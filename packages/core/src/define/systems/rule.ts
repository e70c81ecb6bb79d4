import type { System } from '../../model/system.js';
import type { LeastStatus } from './at-least.js';
import type { CapacityLine } from './capacity-lines.js';
import type { CostLine } from './cost.js';
import type { CountLine } from './counts.js';
import type { Formula, Value } from './formula.js';
import { formulasOfStatus, type StatusLine } from './statuses.js';

/** A definition, read and checked. Scoring and the printed rule both work from this. */
export interface Rule extends Pick<System, 'id' | 'name' | 'unit' | 'tags' | 'settings' | 'rules'> {
  base: System | undefined;
  /** Its own and its base's, by name. */
  values: ReadonlyMap<string, Value>;
  capacities: readonly CapacityLine[];
  /** Its own, or else its base's. */
  counts: readonly CountLine[];
  costs: readonly CostLine[];
  /** Whether `costs` leaves nothing for the base to count. */
  takesAll: boolean;
  statuses: readonly StatusLine[];
  least: readonly LeastStatus[];
  /** Builds the same system with some other values, for a system that is based on it and changes them. */
  withValues(values: ReadonlyMap<string, Value>): System | undefined;
}

export function formulasOf({ capacities, costs, statuses }: Rule): Formula[] {
  return [
    ...capacities.map(({ formula }) => formula),
    ...costs.flatMap(({ cost }) => [cost.amount, cost.per, cost.free]),
    ...statuses.flatMap(formulasOfStatus),
  ];
}

/** The rule that each system as data was made from. */
export const rules = new WeakMap<System, Rule>();
