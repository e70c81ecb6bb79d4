import { relative } from 'node:path';
import { checkOptions, type Options } from '@encumbrance/core';
import { load } from 'js-yaml';
import { defaultLoaders, type LilconfigResult, type LoaderSync, lilconfigSync } from 'lilconfig';
import type { Call } from './arguments.js';
import { causeOf, Failure } from './failure.js';

const SEARCH_PLACES = [
  'package.json',
  ...['', '.json', '.yaml', '.yml', '.js', '.mjs', '.cjs'].flatMap((extension) => [
    `.encumbrancerc${extension}`,
    `.config/encumbrancerc${extension}`,
  ]),
  ...['.js', '.mjs', '.cjs', '.json', '.yaml', '.yml'].map((extension) => `encumbrance.config${extension}`),
];

/** The options of a call: its flags over its config file, which is sought from the working folder upwards. */
export async function loadOptions({ config, settings }: Call): Promise<Options> {
  const found = config === false ? null : findConfig(config);
  const name = found ? relative('', found.filepath) : '';
  const loaded: unknown = await Promise.resolve(found?.config).catch((fault) => {
    throw cannotLoad(name, fault);
  });
  // Ignoring such a file would silently give figures under other settings.
  if (loaded === undefined && /\.m?js$/.test(name)) throw cannotLoad(name, 'it has no default export.');
  const values = loaded ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) throw new Failure(`${name} must give an object of options.`);
  refuseFaults(values as Options, ` in ${name}`);
  const options = { ...values, ...settings };
  refuseFaults(options, ' on the command line');
  return options;
}

/** The search is synchronous, which is several times as fast. A module's `config` is a promise. */
function findConfig(path: string | undefined): LilconfigResult {
  const yaml: LoaderSync = (_path, content) => load(content);
  const loaders = Object.entries({ ...defaultLoaders, noExt: yaml, '.yaml': yaml, '.yml': yaml });
  const explorer = lilconfigSync('encumbrance', {
    searchPlaces: SEARCH_PLACES,
    loaders: Object.fromEntries(loaders.map(([extension, loader]) => [extension, namingItsFile(loader)])),
  });
  try {
    return path === undefined ? explorer.search() : explorer.load(path);
  } catch (fault) {
    throw fault instanceof Failure ? fault : cannotLoad(path ?? 'the config file', fault);
  }
}

/** A search may end in any folder above this one, so a fault has to say in which file it is. */
function namingItsFile(loader: LoaderSync): LoaderSync {
  return (path, content) => {
    try {
      return loader(path, content);
    } catch (fault) {
      throw cannotLoad(relative('', path), fault);
    }
  };
}

function cannotLoad(name: string, fault: unknown): Failure {
  return new Failure(`Cannot load ${name}: ${causeOf(fault)}`);
}

function refuseFaults(options: Options, origin: string): void {
  if (Object.keys(options).length === 0) return;
  const reasons = checkOptions(options).map(({ reason }) => reason.replace(' in the options', origin));
  if (reasons.length > 0) throw new Failure(reasons.join('\n'));
}
