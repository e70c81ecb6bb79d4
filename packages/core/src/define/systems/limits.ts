// A definition over one of these limits gets an error that names the limit. Real house rules are far below them.
export const MOST_SYSTEMS = 100;
/** In all the `costs` of a document. */
export const MOST_NAMES = 1000;
export const MOST_STATUSES = 30;
/** Of a system's tags, of its settings, of its counts, of its values and of its lines of `capacity`. */
export const MOST_WORDS = 30;
/** In one table of `values`. */
export const MOST_ROWS = 100;
export const LONGEST_FORMULA = 200;
export const LONGEST_LINE = 1000;

/** What is left of the work that a document's systems may ask for. With YAML's aliases, many can share one long list. */
export interface WorkLeft {
  names: number;
  /** Tries left in the search for lines that never match. Lines that are not checked get no warning. */
  trials: number;
}

export function fullBudget(): WorkLeft {
  return { names: MOST_NAMES, trials: 300_000 };
}
