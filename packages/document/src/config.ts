// What the command and the editors share about a config file, so that they agree on a campaign.
import type { Message, OptionsInput } from '@encumbrance/core';
import { parseYaml } from './yaml.js';

/** The names that a config file may have, in the order in which they are tried. */
export const configNames: readonly string[] = [
  'package.json',
  ...['', '.json', '.yaml', '.yml', '.js', '.mjs', '.cjs'].flatMap((extension) => [
    `.encumbrancerc${extension}`,
    `.config/encumbrancerc${extension}`,
  ]),
  ...['.js', '.mjs', '.cjs', '.json', '.yaml', '.yml'].map((extension) => `encumbrance.config${extension}`),
];

/** Whether a change to this file could affect the config. */
export function mayBeConfig(path: string): boolean {
  const nameOf = (whole: string): string | undefined => whole.toLowerCase().split(/[\\/]/).at(-1);
  return configNames.some((place) => nameOf(place) === nameOf(path));
}

export function isProgram(name: string): boolean {
  return /\.[cm]?js$/i.test(name);
}

/** The values in a JSON or YAML config. Undefined if the file is empty, or is a package.json without our key. */
export function parseConfig(name: string, source: string): unknown {
  const text = source.replace(/^\ufeff/, '');
  if (/(?:^|[\\/])package\.json$/i.test(name))
    return text.includes('"encumbrance"') ? (JSON.parse(text).encumbrance ?? undefined) : undefined;
  if (text.trim() === '') return undefined;
  return (/\.json$/i.test(name) ? JSON.parse(text) : parseYaml(text)) ?? {};
}

export interface CampaignConfig {
  options: OptionsInput;
  /** Globs for the files to skip, from the config's folder. */
  ignore: string[];
  /** The files that `use` gives by their paths, as `locate` names them. */
  usedPaths: string[];
}

/**
 * Separates the options from `ignore`, and throws if the values are not options. `locate` takes a path relative to the
 * config's folder, and returns the campaign's name for that file, if it has one.
 */
export function splitConfig(
  name: string,
  values: unknown,
  locate: (path: string) => string | undefined = () => undefined,
): CampaignConfig {
  if (typeof values !== 'object' || Array.isArray(values)) throw new Error(`${name} must give an object of options.`);
  const config: CampaignConfig = { options: {}, ignore: [], usedPaths: [] };
  const located = (note: unknown): unknown => {
    const path = typeof note === 'string' && /\.(?:mdx?|markdown)$/i.test(note) && locate(note.trim());
    if (path) config.usedPaths.push(path);
    return path || note;
  };
  for (const [key, value] of Object.entries(values ?? {})) {
    const list = [value ?? []].flat();
    if (key.toLowerCase() === 'ignore')
      config.ignore = typeof value === 'string' ? value.split(/,\s*(?![^{]*\})/) : list;
    else
      Object.assign(config.options, { [key]: key.toLowerCase() === 'use' ? list.flatMap(paths).map(located) : value });
  }
  if (config.ignore.some((glob) => typeof glob !== 'string'))
    throw new Error(`In ${name}, “ignore” must be a glob or a list of globs, such as “drafts/**”.`);
  return config;
}

/** Splits a value of `use` into paths: `a.md, b.md` is two. */
function paths(note: unknown): unknown[] {
  const isPlain = typeof note === 'string' && !note.includes('[');
  return isPlain ? note.replace(/(\.md)\s*,\s*/gi, '$1\n').split('\n') : [note];
}

/**
 * Whether a problem with the options must stop all writing. A problem with a used note does not, since each document
 * reports it and keeps its stored tables.
 */
export function isWrongOption({ severity, ruleId, unresolved }: Message): boolean {
  return severity !== 'info' && ruleId !== 'unused-cost' && (!unresolved || ruleId === 'unknown-system');
}
