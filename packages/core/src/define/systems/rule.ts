import type { System } from '../../model/system.js';
import type { CapacityLine } from './capacity-lines.js';
import type { CostLine } from './cost.js';
import type { CountLine } from './counts.js';
import type { StatusLine } from './statuses.js';

/** A definition, read and checked. Scoring and the printed rule both work from this. */
export interface Rule extends Pick<System, 'id' | 'name' | 'unit' | 'tags' | 'settings' | 'rules'> {
  base: System | undefined;
  capacities: readonly CapacityLine[];
  /** Its own, or else its base's. */
  counts: readonly CountLine[];
  costs: readonly CostLine[];
  /** Whether `costs` leaves nothing for the base to count. */
  takesAll: boolean;
  statuses: readonly StatusLine[];
}

/** The rule that each system as data was made from. */
export const rules = new WeakMap<System, Rule>();
