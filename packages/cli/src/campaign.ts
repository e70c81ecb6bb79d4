import { relative, resolve } from 'node:path';
import { type Campaign, createCampaign, type OptionsInput } from '@encumbrance/core';
import { isWrongOption } from '@encumbrance/document';
import type { Call } from './arguments.js';
import type { LoadedConfig } from './config.js';
import { Failure } from './failure.js';
import { findInputs, type Input, notesUnder } from './inputs.js';
import { Sources } from './sources.js';
import { say } from './terminal.js';

/** The files of one run, and what they are read with. */
export interface OpenCampaign {
  inputs: Input[];
  /** How many files `.gitignore` and `ignore` kept out of the inputs. */
  skipped: number;
  /** The inputs, and the notes that the config names. */
  sources: Sources;
  /** The config file's options, overridden by the command-line flags. */
  options: OptionsInput;
  campaign: Campaign;
}

/** Finds a call's inputs and the notes that its config names. Refuses options that are wrong. */
export async function openCampaign(call: Call, config: LoadedConfig): Promise<OpenCampaign> {
  const { inputs, skipped } = await findInputs(call, config);
  const own = await Sources.of(inputs);
  const uses = usesByInputNames(config, inputs);
  const options = { ...config.options, ...call.settings, ...uses };
  const { sources, campaign } = await withNotesOfConfig(own.with(config.usedPaths), options, config);
  const hasFlags = Object.keys(call.settings).length > 0;
  if (config.name) {
    const ofConfig = hasFlags ? campaignOf(sources, { ...config.options, ...uses }) : campaign;
    say(checked(ofConfig, `In ${config.name}`).map((line) => `encumbrance: warning: ${line}`));
  }
  if (hasFlags) checked(campaign, 'On the command line');
  return { inputs, skipped, sources, options, campaign };
}

/** Renames each note in `use` that is also an input to that input's path, since the two may be spelled differently. */
function usesByInputNames({ options: { use }, usedPaths }: LoadedConfig, inputs: readonly Input[]): OptionsInput {
  if (!Array.isArray(use)) return {};
  const inputAt = (path: string): string | undefined =>
    inputs.find((each) => resolve(each.path) === resolve(path))?.path;
  return { use: use.map((note) => (usedPaths.includes(note) && inputAt(note)) || note) };
}

/** If the config names a note or a system that is not among the inputs, looks for it in the config's folder. */
async function withNotesOfConfig(
  own: Sources,
  options: OptionsInput,
  config: LoadedConfig,
): Promise<Pick<OpenCampaign, 'sources' | 'campaign'>> {
  let sources = own;
  let campaign = campaignOf(sources, options);
  if (!config.name || hasAllItNeeds(campaign)) return { sources, campaign };
  // Skipped files come last, since they are often copies of the others.
  for (const paths of await notesUnder(relative('', config.folder) || '.', config)) {
    sources = sources.with(campaignOf(sources.with(paths), options).filesInOptions());
    campaign = campaignOf(sources, options);
    if (hasAllItNeeds(campaign)) break;
  }
  return { sources, campaign };
}

function campaignOf(sources: Sources, options: OptionsInput): Campaign {
  return createCampaign(() => sources.documents(), options);
}

function hasAllItNeeds(campaign: Campaign): boolean {
  return !campaign.checkOptions().some((problem) => problem.unresolved || isWrongOption(problem));
}

/** Throws if the options are invalid. Returns the warnings that do not stop a run. */
function checked(campaign: Campaign, origin: string): string[] {
  const problems = campaign
    .checkOptions()
    .filter((problem) => isWrongOption(problem) || ['unused-cost', 'unknown-note'].includes(problem.ruleId));
  const lines = problems.map(({ reason }) => `${origin}: ${reason}`);
  if (problems.some(isWrongOption)) throw new Failure(...lines);
  return lines;
}
