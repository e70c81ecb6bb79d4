// Finds and loads a config file. Existing libraries for this match file names in only one letter case.
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { configNames, isProgram, parseConfig } from '@encumbrance/document';
import { causeOf, Failure } from './failure.js';
import { decode, isFile, readFile } from './read.js';

export { type Ignored, skipsUnder } from './folder-skips.js';

export interface Config {
  /** The file's path, for messages. */
  name: string;
  /** The folder that its paths start from. */
  folder: string;
  values: unknown;
}

/** Finds the nearest config, from the working folder up to the home folder. A JavaScript config needs `runsCode`. */
export async function findConfig(folder: string = process.cwd(), runsCode = true): Promise<Config | undefined> {
  for (const path of candidatesIn(folder)) {
    const name = relative('', path);
    if (isProgram(path) && !runsCode)
      throw new Failure(`${path} is a program, and is run only in a trusted workspace.`);
    if (isProgram(path) && !isTrusted(path, folder))
      throw new Failure(`${name} belongs to another user, and is not run. Name it with --config, or add --no-config.`);
    const config = await loadConfig(name);
    if (config) return config;
  }
  return folder === homedir() || folder === dirname(folder) ? undefined : findConfig(dirname(folder), runsCode);
}

export function candidatesIn(folder: string): string[] {
  const names = [...fileNamesIn(folder), ...fileNamesIn(join(folder, '.config')).map((name) => `.config/${name}`)];
  return configNames
    .flatMap((place) => [place, ...names.filter((name) => name !== place && name.toLowerCase() === place)])
    .map((name) => join(folder, name))
    .filter(isFile);
}

function fileNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Anybody can leave a config in a folder such as /tmp. The working folder's owner is trusted, since the user went
 * there.
 */
function isTrusted(path: string, folder: string): boolean {
  const trusted = [0, process.getuid?.() ?? 0, ...(folder === process.cwd() ? [statSync(folder).uid] : [])];
  return [lstatSync(path), statSync(path)].every(({ uid }) => trusted.includes(uid));
}

/** Returns undefined for an empty file, or a package.json without our key. */
export async function loadConfig(name: string): Promise<Config | undefined> {
  const bytes = readFile(name);
  // Another tool's package.json is not our concern, even if it is damaged.
  if (basename(name).toLowerCase() === 'package.json' && !bytes.includes('"encumbrance"')) return undefined;
  const text = decode(bytes, name);
  try {
    const values = isProgram(name) && text.trim() ? await runConfig(name) : parseConfig(name, text);
    return values === undefined
      ? undefined
      : { name, folder: resolve(dirname(name).replace(/(^|[\\/])\.config$/, '$1')), values };
  } catch (fault) {
    throw new Failure(`Cannot load ${name}: ${causeOf(fault)}`);
  }
}

let loads = 0;

async function runConfig(name: string): Promise<unknown> {
  const extension = extname(name);
  if (extension !== extension.toLowerCase())
    throw new Error(`Node runs it only if its name ends in ${extension.toLowerCase()}, in lower case.`);
  // Node caches each module that it loads, but an editor must load the config again after every change.
  const path = realpathSync(name);
  delete createRequire(path).cache[path];
  const { default: values } = await import(`${pathToFileURL(path).href}?${++loads}`);
  // Throw, since ignoring such a file would silently give figures under the wrong settings.
  if (values === undefined) throw new Error('it has no default export.');
  return values;
}
