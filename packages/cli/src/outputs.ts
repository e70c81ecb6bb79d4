import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { findBlocks } from '@encumbrance/document';
import { type Call, dropsInventory } from './arguments.js';
import { causeOf, Failure } from './failure.js';
import { type Input, statOf } from './inputs.js';

/** Groups the inputs by the file that each is written to. Standard output is `undefined`. */
export function planOutputs(call: Call, inputs: readonly Input[]): Map<string | undefined, Input[]> {
  const { out, to, write } = call;
  if (write) return new Map(inputs.map((input) => [input.path, [input]]));
  if (out === undefined || out === '-') return new Map([[undefined, [...inputs]]]);

  // Several documents can share one page or one JSON file, but not one Markdown file.
  const isSeveral = inputs.length > 1 || !call.inputs.includes(inputs[0]?.path ?? '');
  const isFolder =
    statOf(out)?.isDirectory() ?? (/[\\/]$/.test(out) || (isSeveral && !/\.(?:html?|json|md)$/i.test(out)));
  const isOwnFormat = to === 'html' || to === 'json';
  if (!isFolder && isSeveral && !isOwnFormat)
    throw new Failure(`${out} is a file. Give --out a folder for several inputs.`);

  const plan = new Map<string | undefined, Input[]>();
  const sources = new Map(inputs.map((input) => [identityOf(input.path), input]));
  for (const input of inputs) {
    const path = isFolder ? join(out, isOwnFormat ? input.name.replace(/(?:\.\w+)?$/, `.${to}`) : input.name) : out;
    const overwritten = sources.get(identityOf(path));
    if (overwritten && (overwritten !== input || dropsInventory(call))) {
      throw new Failure(`--out would overwrite ${overwritten.path} and lose its inventories. Choose another path.`);
    }
    if (dropsInventory(call) && !plan.has(path) && holdsInventories(path))
      throw new Failure(`--out would overwrite ${path} and lose its inventories. Choose another path, or delete it.`);
    const sharing = plan.get(path) ?? [];
    if (isFolder && sharing[0])
      throw new Failure(
        `${sharing[0].path} and ${input.path} would both be written to ${path}. Name a folder that holds both.`,
      );
    sharing.push(input);
    plan.set(path, sharing);
  }
  return plan;
}

/** Whether a file is someone's source. Earlier output holds a block only where that has an error beside it. */
function holdsInventories(path: string): boolean {
  if (/\.(?:html?|json)$/i.test(path) || !statOf(path)?.isFile()) return false;
  try {
    const text = readFileSync(path, 'utf8');
    return findBlocks(text).blocks.some(({ end }) => !/^[\s>]*\*\*Error:/.test(text.slice(end, end + 1000)));
  } catch (fault) {
    throw new Failure(`Cannot write ${path}: ${causeOf(fault)}.`);
  }
}

/** The same for every path to one file, through links too. */
function identityOf(path: string): string {
  const stats = statOf(path);
  return stats?.ino ? `${stats.dev}:${stats.ino}` : resolve(path);
}

/** Replaces a file in one step, and only if it would change. Returns whether it did. */
export async function writeOutput(path: string, text: string): Promise<boolean> {
  try {
    const stats = statOf(path);
    if (stats && !stats.isFile()) {
      // A device or a pipe is written to, never replaced.
      writeFileSync(path, text);
      return true;
    }
    const bytes = Buffer.from(text);
    if (stats?.size === bytes.length && readFileSync(path).equals(bytes)) return false;
    // Renaming over a read-only file would succeed.
    if (stats) accessSync(path, constants.W_OK);
    mkdirSync(dirname(path), { recursive: true });
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(path, bytes);
    return true;
  } catch (fault) {
    throw new Failure(`Cannot write ${path}: ${causeOf(fault)}.`);
  }
}
