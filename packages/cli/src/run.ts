import type { Message, Options } from '@encumbrance/core';
import { check, inspect, type Report, restore, rewrite } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { Failure } from './failure.js';
import { findInputs, labelOf, readInput } from './inputs.js';
import { toJson } from './json.js';
import { planOutputs, writeOutput } from './outputs.js';
import { toPage } from './page.js';

interface Done {
  file: string;
  name: string;
  text: string;
  report: Report;
}

/** Carries a call out once, and returns its exit code. A file that fails does not stop the others. */
export async function run(call: Call, options: Options): Promise<number> {
  const plan = planOutputs(call, await findInputs(call.inputs, call.out));
  const tally = { file: 0, block: 0, error: 0, warning: 0, info: 0, written: 0, failed: 0 };
  const attempt = async (step: () => Promise<void>): Promise<void> => {
    try {
      await step();
    } catch (fault) {
      if (!(fault instanceof Failure)) throw fault;
      process.stderr.write(`encumbrance: ${fault.message}\n`);
      tally.failed++;
    }
  };

  for (const [path, inputs] of plan) {
    const done: Done[] = [];
    for (const input of inputs) {
      await attempt(async () => {
        const report = convert(await readInput(input), call, options);
        const file = labelOf(input.path);
        done.push({ file, name: input.name, text: report.text, report });
        tally.file++;
        tally.block += report.restored ?? report.blocks.length;
        for (const { severity } of report.messages) tally[severity]++;
        if (report.messages.length > 0)
          process.stderr.write(report.messages.map((message) => format(file, message)).join(''));
      });
    }
    if (call.command === 'check' || (done.length === 0 && (path !== undefined || call.to !== 'json'))) continue;
    const output = await combine(done, call);
    if (path === undefined) process.stdout.write(Buffer.from(output));
    else
      await attempt(async () => {
        if (await writeOutput(path, output)) tally.written++;
      });
  }

  const toFiles = !plan.has(undefined);
  if (toFiles || call.command === 'check' || tally.file > 1 || call.watch) {
    const counts = (['file', 'block', 'error', 'warning'] as const).map(
      (noun) => `${tally[noun]} ${noun}${tally[noun] === 1 ? '' : 's'}`,
    );
    process.stderr.write(
      `${counts.join(', ')}${toFiles ? `; ${tally.written} written` : ''}${tally.failed ? `; ${tally.failed} failed` : ''}\n`,
    );
  }
  return tally.failed > 0 ? 2 : tally.error > 0 || (call.strict && tally.warning > 0) ? 1 : 0;
}

function convert(
  source: string,
  { command, to, framing }: Call,
  options: Options,
): Report & { text: string; restored?: number } {
  if (command === 'restore') return restore(source);
  if (command === 'check') return { ...check(source, options), text: '' };
  return to === 'json' ? { ...inspect(source, options), text: '' } : rewrite(source, { ...options, ...framing, to });
}

async function combine(done: readonly Done[], { to }: Call): Promise<string> {
  if (to === 'json') return toJson(done);
  if (to === 'html') return toPage(done);
  return done.map(({ text }) => text).join('\n');
}

function format(file: string, { line, column, severity, reason, ruleId }: Message): string {
  // An inventory's own control characters must not reach the terminal.
  return `${file}:${line}:${column}: ${severity}: ${reason.replace(/\p{Cc}/gu, ' ')} [${ruleId}]\n`;
}
