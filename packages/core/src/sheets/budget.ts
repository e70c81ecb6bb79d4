/**
 * The work allowed for one document, in items scored: about two seconds. Work is counted, not timed, so that every
 * machine gives the same plans.
 */
const WORK_FOR_A_DOCUMENT = 3_000_000;

/** Limits the search for all the hauls and advice of one document. Once it is spent, each gets only a greedy plan. */
export class Budget {
  /** How many searches have been left out. */
  skipped = 0;
  #spent = 0;

  spend(work: number): void {
    this.#spent += work;
  }

  /** Whether another search may start. If not, it adds one to `skipped`. */
  allowsSearch(): boolean {
    const isAllowed = this.#spent < WORK_FOR_A_DOCUMENT;
    if (!isAllowed) this.skipped++;
    return isAllowed;
  }
}
