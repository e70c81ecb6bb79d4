import manifest from '../package.json' with { type: 'json' };
import { runApply } from './apply.js';
import { readArguments } from './arguments.js';
import { configOf } from './config.js';
import { HELP } from './help.js';
import { runImport } from './import.js';
import { run } from './run.js';
import { print, sayFault } from './terminal.js';
import { watch } from './watch.js';

/** Runs the command line, and returns its exit code. */
export function main(args: string[]): Promise<number> {
  return reportingFailure(async () => {
    const call = readArguments(args);
    if (typeof call === 'string') {
      print(call === 'help' ? HELP : `${manifest.version}\n`);
      return 0;
    }
    if (call.command === 'import') return runImport(call);
    const config = await configOf(call);
    if (call.command === 'apply') return runApply(call, config);
    if (!call.watch) return run(call, config);
    await watch(call, () => reportingFailure(() => run(call, config)));
    return 0;
  });
}

async function reportingFailure(work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (fault) {
    sayFault(fault);
    return 2;
  }
}
