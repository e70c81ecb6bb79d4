import { basename } from 'node:path';
import type { Call } from './arguments.js';
import { causeOf } from './failure.js';
import { isWithin, splitGlob } from './inputs.js';
import { say } from './terminal.js';

/** An editor saves a file in several steps, so changes this close together count as one. */
const SETTLE_MS = 100;

/** Runs now, and again after each change to the inputs, until the process is stopped. */
export async function watch({ inputs, out }: Call, run: () => Promise<unknown>): Promise<void> {
  const { watch: watchFiles } = await import('chokidar');
  const roots = inputs.map((input) => splitGlob(input).root);
  const isOutput = (path: string): boolean =>
    out !== undefined && isWithin(path, out) && !roots.some((root) => isWithin(root, out));
  const isHidden = (path: string): boolean =>
    /^(?:node_modules$|\.\w)/.test(basename(path)) && !roots.some((root) => isWithin(root, path));
  let running: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(run);
    }, SETTLE_MS);
  };
  watchFiles(roots, { ignoreInitial: true, ignored: (path) => isOutput(path) || isHidden(path) })
    .on('ready', schedule)
    .on('all', schedule)
    .on('error', (fault) => say([`encumbrance: Cannot watch: ${causeOf(fault)}.`]));
}
