import type { Column } from '../english/columns.js';
import type { Tokens } from '../tokens/token.js';
import type { Label } from './label.js';

/** The heading of a table's column. */
export interface Heading {
  tokens: Tokens;
  column: Column | 'cost' | 'coin' | undefined;
  /** The weight in pounds of a `1` in this column. */
  unit: number;
  /** The label that a column of names gives its items. */
  label?: Label;
  /** Set if nothing in the table says whether its weights are for one piece or for all. */
  isUndecided?: boolean;
  delimiter?: string;
  /** Its cells name parts of the body. */
  isBody?: boolean;
  /** Dashes or slashes separate the cells of this loose table, so a dash is not an empty cell. */
  isDashed?: boolean;
}

/** In the first edition, ten coins weigh a pound. */
export const COIN_POUNDS = 0.1;

export function isWeightColumn({ column }: Heading): boolean {
  return column === 'weight' || column === 'each' || column === 'total';
}

export function isFigureColumn(heading: Heading): boolean {
  return isWeightColumn(heading) || /^(?:quantity|price|cost)$/.test(heading.column ?? '');
}
