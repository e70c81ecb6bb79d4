// Past one of these a definition is refused by name. No table's rules come near them.
export const MOST_SYSTEMS = 100;
/** In all the `costs` of a document. */
export const MOST_NAMES = 1000;
export const MOST_STATUSES = 30;
export const LONGEST_FORMULA = 200;
export const LONGEST_LINE = 1000;

/** What is left of the work that a document's systems may ask for. With YAML's aliases, many can share one long list. */
export interface Budget {
  names: number;
  /** Of the search for lines that never match. Those that it does not reach get the benefit of the doubt. */
  trials: number;
}

export function fullBudget(): Budget {
  return { names: MOST_NAMES, trials: 300_000 };
}
