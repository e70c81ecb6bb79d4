import { relative, resolve } from 'node:path';
import { type CampaignConfig, splitConfig } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { findConfig, loadConfig } from './config-files.js';
import { Failure } from './failure.js';
import { isFile } from './read.js';

export interface LoadedConfig extends CampaignConfig {
  /** The file's path. Undefined if there is no config file. */
  name?: string;
  folder: string;
}

/** The config file of a call, which is sought from the working folder upwards unless the call names it. */
export async function configOf({ config }: Call): Promise<LoadedConfig> {
  const found = config === false ? undefined : await (config === undefined ? findConfig() : loadConfig(config));
  const { name, folder = '.', values = {} } = found ?? {};
  const locate = (path: string): string | undefined => [relative('', resolve(folder, path))].find(isFile);
  try {
    return { name, folder, ...splitConfig(name ?? '', values, locate) };
  } catch (fault) {
    throw new Failure((fault as Error).message);
  }
}
