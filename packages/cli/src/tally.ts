import { presentWorking } from '@encumbrance/core';
import type { Converted } from './convert.js';
import { say, sayFault, sayProblems } from './terminal.js';

/** Reports and counts the outcome of each file in a run. */
export class Tally {
  readonly counts = { file: 0, block: 0, error: 0, warning: 0, info: 0, written: 0, failed: 0 };

  #withWorking = 0;

  constructor(private readonly skipped = 0) {}

  add({ file, report }: Converted): void {
    this.counts.file++;
    this.counts.block += report.restored ?? report.blocks.length;
    for (const { severity } of report.messages) this.counts[severity]++;
    // Warnings are not counted, since they have just been printed in full.
    this.#withWorking += report.blocks.filter((block) =>
      presentWorking(block).some(({ classes }) => classes.includes('encumbrance-working')),
    ).length;
    sayProblems(file, report.messages);
  }

  /** A warning about the run as a whole. */
  warn(reason: string): void {
    this.counts.warning++;
    say([`encumbrance: warning: ${reason}`]);
  }

  /** Runs one file's step and reports any failure, so that the other files are still processed. */
  async attempt(file: string | undefined, step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (fault) {
      sayFault(fault, file);
      this.counts.failed++;
    }
  }

  summary(writes: boolean): string {
    const { written, failed, ...counts } = this.counts;
    const read = (['file', 'block', 'error', 'warning'] as const).map(
      (noun) => `${counts[noun]} ${noun}${counts[noun] === 1 ? '' : 's'}`,
    );
    if (this.skipped > 0) read[0] += ` (${this.skipped} skipped by .gitignore or “ignore”)`;
    return `${read.join(', ')}${writes ? `; ${written} written` : ''}${failed ? `; ${failed} failed` : ''}`;
  }

  /** Returns the line that says how many blocks have working that was not printed, if any do. */
  working(): string[] {
    const blocks = this.#withWorking === 1 ? '1 block has' : `${this.#withWorking} blocks have`;
    return this.#withWorking > 0
      ? [`${blocks} notes on how the list was read, which are not printed. See them with --footnotes all.`]
      : [];
  }

  exitCode(strict: boolean): number {
    const { failed, error, warning } = this.counts;
    return failed > 0 ? 2 : error > 0 || (strict && warning > 0) ? 1 : 0;
  }
}
