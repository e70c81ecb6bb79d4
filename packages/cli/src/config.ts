import { dirname, relative, resolve } from 'node:path';
import { type CampaignConfig, isProgram, splitConfig } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { type Config, findConfig, loadConfig } from './config-files.js';
import { Failure } from './failure.js';
import { splitGlob } from './inputs.js';
import { configFinder } from './nearer-configs.js';
import { isFile, statOf } from './read.js';

export interface LoadedConfig extends CampaignConfig {
  /** The file's path. Undefined if there is no config file. */
  name?: string;
  folder: string;
}

/**
 * Returns the config for a run: the file given by `--config`, or else the working folder's, or else the one that the
 * inputs share.
 */
export async function configOf(call: Call): Promise<LoadedConfig> {
  const { config } = call;
  const sought = async (): Promise<Config | undefined> => (await findConfig()) ?? configOfInputs(call);
  const found = config === false ? undefined : await (config === undefined ? sought() : loadConfig(config));
  const { name, folder = '.', values = {} } = found ?? {};
  const locate = (path: string): string | undefined => [relative('', resolve(folder, path))].find(isFile);
  try {
    return { name, folder, ...splitConfig(name ?? '', values, locate) };
  } catch (fault) {
    throw new Failure((fault as Error).message);
  }
}

/**
 * Finds the config that the inputs share. A JavaScript config is not used, since naming a folder should not run code in
 * it.
 */
async function configOfInputs({ command, inputs }: Call): Promise<Config | undefined> {
  const roots = (command === 'apply' ? inputs.slice(1) : inputs).map((input) => splitGlob(input).root);
  const folders = roots.map((root) => (statOf(root)?.isDirectory() ? root : dirname(root)));
  const [name, ...others] = new Set(await Promise.all(folders.map(configFinder())));
  return name && others.length === 0 && !isProgram(name) ? loadConfig(name) : undefined;
}
