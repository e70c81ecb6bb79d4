import manifest from '../package.json' with { type: 'json' };
import { readArguments } from './arguments.js';
import { loadOptions } from './config.js';
import { causeOf, Failure } from './failure.js';
import { HELP } from './help.js';
import { run } from './run.js';

/** Runs the command line, and returns its exit code. */
export function main(args: string[]): Promise<number> {
  return reportingFailure(async () => {
    const call = readArguments(args);
    if (typeof call === 'string') {
      process.stdout.write(call === 'help' ? HELP : `${manifest.version}\n`);
      return 0;
    }
    const options = await loadOptions(call);
    if (!call.watch) return run(call, options);
    (await import('./watch.js')).watch(call, () => reportingFailure(() => run(call, options)));
    return 0;
  });
}

async function reportingFailure(work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (fault) {
    process.stderr.write(
      `encumbrance: ${fault instanceof Failure ? fault.message : `Stopped by an unexpected fault: ${causeOf(fault)}`}\n`,
    );
    return 2;
  }
}
