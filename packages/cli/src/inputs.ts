import { createReadStream, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { limits, overLimit } from '@encumbrance/core';
import { causeOf, Failure } from './failure.js';

export interface Input {
  /** As the user would write it, or `-`. */
  path: string;
  /** Where it goes in an output folder. */
  name: string;
}

const MARKDOWN = '**/*.{md,markdown,mdx}';
const MOST_BYTES = limits.fileMegabytes * 2 ** 20;

/** What a message calls an input. */
export function labelOf(path: string): string {
  return path === '-' ? '<stdin>' : path;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isWithin(path: string, folder: string): boolean {
  return `${resolve(path)}${sep}`.startsWith(`${resolve(folder)}${sep}`);
}

/** The folder that a glob starts from. */
export function rootOf(pattern: string): string {
  const parts = pattern.split('/');
  const first = parts.findIndex((part) => /[*?{[]/.test(part));
  return first < 0 || statOf(pattern) ? pattern : parts.slice(0, first).join('/') || '.';
}

/** The files that the arguments name. A folder's or a glob's leave out the output. */
export async function findInputs(patterns: readonly string[], out: string | undefined): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const pattern of patterns) {
    const root = rootOf(pattern);
    const isFolder = pattern !== '-' && statOf(pattern)?.isDirectory();
    if (!isFolder && root === pattern) {
      inputs.set(resolve(pattern), { path: pattern, name: pattern === '-' ? 'stdin.md' : basename(pattern) });
      continue;
    }
    const { glob } = await import('tinyglobby');
    const names = await glob(isFolder ? MARKDOWN : relative(root, pattern).replaceAll(sep, '/'), {
      cwd: root,
      ignore: ['**/node_modules/**'],
      caseSensitiveMatch: !isFolder,
    });
    const found = names.sort().map((name) => ({ path: join(root, name), name }));
    const wanted = found.filter(({ path }) => !out || isWithin(root, out) || !isWithin(path, out));
    if (wanted.length === 0)
      throw new Failure(isFolder ? `${pattern} has no Markdown files in it.` : `No file matches ${pattern}.`);
    for (const input of wanted) inputs.set(resolve(input.path), input);
  }
  return [...inputs.values()];
}

export async function readInput({ path }: Input): Promise<string> {
  const bytes = await readBytes(path);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Failure(`${labelOf(path)} is not UTF-8 text. Save it as UTF-8, and try again.`);
  }
}

async function readBytes(path: string): Promise<Uint8Array> {
  const tooLarge = (): Failure =>
    new Failure(`${labelOf(path)}: ${overLimit('fileMegabytes', { line: 1, column: 1 }).reason}`);
  try {
    const stats = path === '-' ? undefined : statSync(path);
    if (stats?.isFile()) {
      if (stats.size > MOST_BYTES) throw tooLarge();
      return readFileSync(path);
    }
    // A pipe's size is known only by reading it.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stats ? createReadStream(path) : process.stdin) {
      size += chunk.length;
      if (size > MOST_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (fault) {
    throw fault instanceof Failure ? fault : new Failure(`Cannot read ${labelOf(path)}: ${causeOf(fault)}.`);
  }
}
