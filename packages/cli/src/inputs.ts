import { basename, join, resolve, sep } from 'node:path';
import { findBlocks } from '@encumbrance/document';
import type { Call } from './arguments.js';
import { Failure } from './failure.js';
import { type Ignored, skipsUnder } from './folder-skips.js';
import { readFile, statOf } from './read.js';

export interface Input {
  /** The path as the user would write it, or `-` for standard input. */
  path: string;
  /** Where it goes in an output folder. */
  name: string;
}

const DOCUMENTS = { pattern: '**/*.{md,markdown,mdx,txt}', called: 'Markdown files or brews' };
const CHARACTERS = { pattern: '**/*.json', called: 'JSON files' };

export function isWithin(path: string, folder: string): boolean {
  return `${resolve(path)}${sep}`.startsWith(`${resolve(folder)}${sep}`);
}

/** The folder that a glob starts from, and the rest of it. A name that exists is never a pattern. */
export function splitGlob(pattern: string): { root: string; glob?: string } {
  const parts = pattern.replaceAll(sep, '/').split('/');
  const first = parts.findIndex((part, index) => /[*?{[]/.test(part) && !statOf(parts.slice(0, index + 1).join('/')));
  if (first < 0) return { root: pattern };
  return { root: first === 0 ? '.' : parts.slice(0, first).join('/') || '/', glob: parts.slice(first).join('/') };
}

/** The files that the arguments name, and how many more a folder or a glob skipped. */
export async function findInputs(call: Call, ignored: Ignored): Promise<{ inputs: Input[]; skipped: number }> {
  const inputs = new Map<string, Input>();
  const skipped = new Set<string>();
  for (const pattern of call.inputs) {
    const found = await filesAt(pattern, call, ignored);
    for (const input of found.kept) inputs.set(resolve(input.path), input);
    for (const { path } of found.skipped) skipped.add(resolve(path));
  }
  return { inputs: [...inputs.values()], skipped: [...skipped].filter((path) => !inputs.has(path)).length };
}

interface Sorted {
  kept: Input[];
  skipped: Input[];
}

/** Lists the files that one argument names. For a folder or a glob, files in the output folder are left out. */
async function filesAt(pattern: string, { command, out }: Call, ignored: Ignored): Promise<Sorted> {
  const { root, glob } = splitGlob(pattern);
  if (glob === undefined && (pattern === '-' || !statOf(pattern)?.isDirectory()))
    return { kept: [{ path: pattern, name: pattern === '-' ? 'stdin.md' : basename(pattern) }], skipped: [] };
  const kind = command === 'import' ? CHARACTERS : DOCUMENTS;
  const isOutput = (path: string): boolean =>
    out !== undefined && statOf(out)?.isDirectory() === true && !isWithin(root, out) && isWithin(path, out);
  const names = glob === undefined ? await match(kind.pattern, root, false) : await matchTyped(glob, root);
  const isWanted = (path: string): boolean =>
    !isOutput(path) && (glob !== undefined || !/\.txt$/i.test(path) || holdsBlock(path));
  const wanted = names.filter((name) => isWanted(join(root, name)));
  const found = await sorted(wanted, root, ignored);
  if (found.kept.length > 0) return found;
  if (found.skipped.length > 0)
    throw new Failure(
      `Every file in ${pattern} is skipped by .gitignore or by “ignore” in the config. Name the files.`,
    );
  throw new Failure(glob === undefined ? `${pattern} has no ${kind.called} in it.` : `No file matches ${pattern}.`);
}

async function sorted(names: readonly string[], root: string, ignored: Ignored): Promise<Sorted> {
  const isSkipped = skipsUnder(root, ignored);
  const found: Sorted = { kept: [], skipped: [] };
  for (const name of names) {
    const path = join(root, name);
    found[(await isSkipped(path)) ? 'skipped' : 'kept'].push({ path, name });
  }
  return found;
}

/** The paths of a folder's notes: first those that it would read, and then those that it would skip. */
export async function notesUnder(root: string, ignored: Ignored): Promise<string[][]> {
  const { kept, skipped } = await sorted(await match(DOCUMENTS.pattern, root, false), root, ignored);
  return [kept, skipped].map((inputs) => inputs.map(({ path }) => path));
}

async function match(pattern: string, cwd: string, caseSensitiveMatch: boolean): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  return (await glob(pattern, { cwd, ignore: ['**/node_modules/**'], caseSensitiveMatch })).sort();
}

/** Matches a glob. Brackets are taken literally, as in `Camp [2]`, if a file has them in its name. */
async function matchTyped(glob: string, root: string): Promise<string[]> {
  const literal = glob.replace(/(?<!\\)[[\]()]/g, '\\$&');
  const names = await match(literal, root, true);
  return names.length > 0 || literal === glob ? names : match(glob, root, true);
}

/** The Homebrewery downloads a brew as a `.txt` file, but most such files are something else. */
function holdsBlock(path: string): boolean {
  try {
    return Object.values(findBlocks(readFile(path).toString())).some((found) => found.length > 0);
  } catch {
    // Treat an unreadable file as an input, so that the run reports why it cannot be read.
    return true;
  }
}
