import { checkOptions, type OptionsInput } from '@encumbrance/core';
import type { Call } from './arguments.js';
import { findConfig, loadConfig } from './config-files.js';
import { Failure } from './failure.js';
import { say } from './terminal.js';

/** The options of a call: its flags over its config file, which is sought from the working folder upwards. */
export async function loadOptions({ config, settings }: Call): Promise<OptionsInput> {
  const found = config === false ? undefined : await (config === undefined ? findConfig() : loadConfig(config));
  const name = found?.name;
  const values = found?.values ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) throw new Failure(`${name} must give an object of options.`);
  say(checked(values as OptionsInput, `In ${name}`).map((line) => `encumbrance: warning: ${line}`));
  const options = { ...values, ...settings };
  if (Object.keys(settings).length > 0) checked(options, 'On the command line');
  return options;
}

/** Refuses options that are wrong, and gives the warnings that change no figure. */
function checked(options: OptionsInput, origin: string): string[] {
  const problems =
    Object.keys(options).length > 0 ? checkOptions(options).filter(({ severity }) => severity !== 'info') : [];
  const lines = problems.map(({ reason }) => `${origin}: ${reason}`);
  if (problems.some(({ ruleId }) => ruleId !== 'unused-cost')) throw new Failure(...lines);
  return lines;
}
