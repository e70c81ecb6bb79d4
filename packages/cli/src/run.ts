import { hasStoredTables } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { openCampaign } from './campaign.js';
import type { LoadedConfig } from './config.js';
import { type Converted, combine, convert, type RunContext } from './convert.js';
import { Failure } from './failure.js';
import type { Input } from './inputs.js';
import { notUsed, otherConfigs } from './nearer-configs.js';
import { identityOf, planOutputs, spareMdx } from './outputs.js';
import { keepsChanging, MOST_TRIES, writeOutput } from './own-output.js';
import { isFile, labelOf } from './read.js';
import type { Sources } from './sources.js';
import { Tally } from './tally.js';
import { print, say } from './terminal.js';
import { replaceFile } from './write.js';

interface Job extends RunContext {
  sources: Sources;
  tally: Tally;
  /** The inputs that have a config file of their own, which this run does not use. */
  configs: ReadonlyMap<string, string>;
}

/** Runs the command once, and returns its exit code. */
export async function run(call: Call, config: LoadedConfig): Promise<number> {
  const { inputs: all, skipped, sources, options, campaign } = await openCampaign(call, config);
  const plan = planOutputs(call, all);
  const tally = new Tally(skipped);
  const paths = call.config === undefined && call.command !== 'restore' ? all.map(({ path }) => path) : [];
  const configs = await otherConfigs(paths, config.name);
  for (const name of new Set(configs.values())) tally.warn(notUsed(name));
  const job = { call, options, tally, sources, campaign, configs };
  for (const [path, inputs] of plan) {
    const own = inputs.find(
      ({ path: from }) => path !== undefined && isFile(from) && identityOf(from) === identityOf(path),
    );
    await tally.attempt(path, () => (own ? rewriteInPlace(own, job) : writeElsewhere(inputs, path, job)));
  }
  const writes = !plan.has(undefined);
  if (writes || call.command === 'check' || tally.counts.file + skipped > 1 || call.watch)
    say([tally.summary(writes), ...(call.command === 'render' ? tally.working() : [])]);
  return tally.exitCode(call.strict);
}

async function rewriteInPlace(input: Input, job: Job): Promise<void> {
  const { call, sources, tally } = job;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const source = sources.read(input);
    spareMdx(input.path, source, call);
    const own = job.configs.get(input.path);
    if (own && hasStoredTables(source)) throw new Failure(`${input.path} is left as it is, since ${notUsed(own)}`);
    const document = await convert(input, source, job);
    const outcome = await replaceFile(input.path, document.text, Buffer.from(source));
    if (outcome === 'changed meanwhile') continue;
    tally.add(document);
    if (outcome === 'written') tally.counts.written++;
    return;
  }
  throw keepsChanging(input.path);
}

/** Writes to another file, or with no `path` to standard output. */
async function writeElsewhere(inputs: readonly Input[], path: string | undefined, job: Job): Promise<void> {
  const { call, sources, tally } = job;
  const documents: Converted[] = [];
  for (const input of inputs) {
    await tally.attempt(labelOf(input.path), async () => {
      const source = sources.read(input);
      if (path !== undefined) spareMdx(path, source, call);
      const document = await convert(input, source, job);
      tally.add(document);
      if (call.command !== 'check') documents.push(document);
    });
  }
  if (path === undefined) {
    if (documents.length > 0 || call.to === 'json') print(combine(documents, call));
    return;
  }
  if (documents.length > 0 && (await writeOutput(path, combine(documents, call), call))) tally.counts.written++;
}
