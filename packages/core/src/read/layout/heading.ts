import type { Column } from '../english/columns.js';
import type { Tokens } from '../tokens/token.js';
import type { Label } from './label.js';

export interface Heading {
  tokens: Tokens;
  column: Column | 'cost' | 'coin' | undefined;
  /** The pounds in a bare number under it. */
  unit: number;
  /** Where a column of names puts them. */
  label?: Label;
  /** Nothing in the table says whether its weights are for one piece or for all. */
  isUndecided?: boolean;
  delimiter?: string;
  /** Its places are on the body. */
  isBody?: boolean;
  /** In a loose table, dashes or slashes part the cells, so a dash is no empty cell. */
  isDashed?: boolean;
}
