// A run uses one config file. This finds the inputs that would use a different one if the command were run in their
// folder.
import { homedir } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { isProgram } from '@encumbrance/document';
import { candidatesIn, loadConfig } from './config-files.js';

/** Returns a function that finds a folder's nearest config file. It never runs a JavaScript config. */
export function configFinder(): (folder: string) => Promise<string | undefined> {
  const known = new Map<string, Promise<string | undefined>>();
  const search = async (folder: string): Promise<string | undefined> => {
    for (const path of candidatesIn(folder))
      if (isProgram(path) || (await loadConfig(path).catch(() => true))) return relative('', path);
    return folder === homedir() || folder === dirname(folder) ? undefined : nearest(dirname(folder));
  };
  const nearest = (typed: string): Promise<string | undefined> => {
    const folder = resolve(typed);
    const found = known.get(folder) ?? search(folder);
    known.set(folder, found);
    return found;
  };
  return nearest;
}

/** The config file of each path that has one, other than the one that is `used`. */
export async function otherConfigs(paths: readonly string[], used: string | undefined): Promise<Map<string, string>> {
  const nearest = configFinder();
  const others = new Map<string, string>();
  for (const path of paths) {
    const name = path === '-' ? undefined : await nearest(dirname(path));
    if (name && name !== used) others.set(path, name);
  }
  return others;
}

export function notUsed(name: string): string {
  return `${name} is not the config file that this run uses. Run the command in its folder, or choose a config with --config.`;
}
