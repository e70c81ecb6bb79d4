// A definition over one of these limits gets an error that names the limit. Real house rules are far below them.
export const MOST_SYSTEMS = 100;
/** The most names in all the `costs` lines of a document. */
export const MOST_NAMES = 1000;
export const MOST_STATUSES = 30;
/** The most tags that a system may have. The same limit applies to settings, counts, values and `capacity` lines. */
export const MOST_WORDS = 30;
/** The most rows in one table of `values`. */
export const MOST_ROWS = 100;
export const LONGEST_FORMULA = 200;
export const LONGEST_LINE = 1000;

/**
 * How much more work reading a document's systems may take. It is limited since YAML's aliases can repeat long lists.
 */
export interface WorkLeft {
  names: number;
  /**
   * How many more comparisons the search for lines that never match may make. Lines that it does not reach get no
   * warning.
   */
  trials: number;
}

export function fullBudget(): WorkLeft {
  return { names: MOST_NAMES, trials: 300_000 };
}
