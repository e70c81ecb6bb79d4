import { createRequire } from 'node:module';
import { relative } from 'node:path';
import { checkOptions, type Options } from '@encumbrance/core';
import { load } from 'js-yaml';
import type { LilconfigResult, Loader } from 'lilconfig';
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
  const found = config === false ? null : await findConfig(config);
  const values: unknown = found?.config ?? {};
  const name = found ? relative('', found.filepath) : '';
  if (typeof values !== 'object' || Array.isArray(values)) throw new Failure(`${name} must give an object of options.`);
  refuseFaults(values as Options, ` in ${name}`);
  const options = { ...values, ...settings };
  refuseFaults(options, ' on the command line');
  return options;
}

async function findConfig(path: string | undefined): Promise<LilconfigResult> {
  // Importing CommonJS starts a lexer, which would be a tenth of a short run.
  const { lilconfig, defaultLoaders } = createRequire(import.meta.url)('lilconfig') as typeof import('lilconfig');
  const yaml: Loader = (_path, content) => load(content);
  const loaders = Object.entries({ ...defaultLoaders, noExt: yaml, '.yaml': yaml, '.yml': yaml });
  const explorer = lilconfig('encumbrance', {
    searchPlaces: SEARCH_PLACES,
    loaders: Object.fromEntries(loaders.map(([extension, loader]) => [extension, namingItsFile(loader)])),
  });
  try {
    return await (path === undefined ? explorer.search() : explorer.load(path));
  } catch (fault) {
    throw fault instanceof Failure ? fault : new Failure(`Cannot load ${path ?? 'the config file'}: ${causeOf(fault)}`);
  }
}

/** A search may end in any folder above this one, so a fault has to say in which file it is. */
function namingItsFile(loader: Loader): Loader {
  return async (path, content) => {
    try {
      const values: unknown = await loader(path, content);
      // Ignoring such a file would silently give figures under other settings.
      if (values === undefined && /\.m?js$/.test(path)) throw new Error('it has no default export.');
      return values;
    } catch (fault) {
      throw new Failure(`Cannot load ${relative('', path)}: ${causeOf(fault)}`);
    }
  };
}

function refuseFaults(options: Options, origin: string): void {
  if (Object.keys(options).length === 0) return;
  const reasons = checkOptions(options).map(({ reason }) => reason.replace(' in the options', origin));
  if (reasons.length > 0) throw new Failure(reasons.join('\n'));
}
