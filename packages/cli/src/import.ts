import { importCharacter } from '@encumbrance/core/import';
import type { Call } from './arguments.js';
import { Failure } from './failure.js';
import { findInputs, type Input } from './inputs.js';
import { planOutputs } from './outputs.js';
import { writeOutput } from './own-output.js';
import { labelOf, readText } from './read.js';
import { Tally } from './tally.js';
import { print, say } from './terminal.js';

/** Turns character files into blocks, and returns the exit code. */
export async function runImport(call: Call): Promise<number> {
  const plan = planOutputs(call, (await findInputs(call, { ignore: [], folder: '.' })).inputs);
  const tally = new Tally();
  for (const [path, inputs] of plan) {
    const blocks: string[] = [];
    for (const input of inputs) {
      await tally.attempt(labelOf(input.path), async () => {
        blocks.push(await blockFrom(input));
        tally.counts.file++;
        tally.counts.block++;
      });
    }
    if (path === undefined) print(blocks.join('\n'));
    // Write only if every file was imported, or an incomplete party could be mistaken for the whole one.
    else if (blocks.length === inputs.length) {
      await tally.attempt(path, async () => {
        if (await writeOutput(path, blocks.join('\n'), call)) tally.counts.written++;
      });
    }
  }
  if (!plan.has(undefined)) say([tally.summary(true)]);
  return tally.exitCode(false);
}

async function blockFrom({ path }: Input): Promise<string> {
  const outcome = importCharacter(await readText(path));
  if (!outcome.ok) throw new Failure(`${labelOf(path)}: ${outcome.reason}`);
  say(outcome.notes.map((note) => `${labelOf(path)}: note: ${note}`));
  return outcome.block;
}
