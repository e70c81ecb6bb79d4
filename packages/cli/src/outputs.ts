import { join, resolve } from 'node:path';
import { wouldBreakMdx } from '@encumbrance/document';
import { type Call, dropsInventory } from './arguments.js';
import { Failure } from './failure.js';
import type { Input } from './inputs.js';
import { statOf } from './read.js';

/** Groups the inputs by the file that each is written to. Standard output is `undefined`. */
export function planOutputs(call: Call, inputs: readonly Input[]): Map<string | undefined, Input[]> {
  const { out, write } = call;
  if (write) return new Map(inputs.map((input) => [input.path, [input]]));
  if (out === undefined || out === '-') return new Map([[undefined, [...inputs]]]);

  const isFolder = namesFolder(out, call, inputs);
  const extension = newExtension(call);
  const nameOf = ({ name }: Input): string => (extension ? name.replace(/(?:\.\w+)?$/, `.${extension}`) : name);
  const mayReplaceItself = !dropsInventory(call) && !extension;
  const plan = new Map<string | undefined, Input[]>();
  const sources = new Map(inputs.map((input) => [identityOf(input.path), input]));
  for (const input of inputs) {
    const path = isFolder ? join(out, nameOf(input)) : out;
    const overwritten = sources.get(identityOf(path));
    if (overwritten && !(overwritten === input && mayReplaceItself)) {
      throw new Failure(`--out would overwrite ${overwritten.path}, which is an input. Choose another path.`);
    }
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

/** The extension of the output, if it is another kind of file than the input. */
function newExtension({ command, to }: Call): string | undefined {
  if (command === 'import') return 'md';
  return to === 'html' || to === 'json' ? to : undefined;
}

/** Whether `--out` is a folder. Several documents can share one page or one JSON file, but not one Markdown file. */
function namesFolder(out: string, call: Call, inputs: readonly Input[]): boolean {
  const isSeveral = inputs.length > 1 || !call.inputs.includes(inputs[0]?.path ?? '');
  const isFolder =
    statOf(out)?.isDirectory() ?? (/[\\/]$/.test(out) || (isSeveral && !/\.(?:html?|json|md)$/i.test(out)));
  if (!isFolder && isSeveral && !newExtension(call))
    throw new Failure(`${out} is a file. Give --out a folder for several inputs.`);
  return isFolder;
}

/** Returns a key that is the same for every path to one file, including paths through links. */
export function identityOf(path: string): string {
  const stats = statOf(path);
  return stats?.ino ? `${stats.dev}:${stats.ino}` : resolve(path);
}

/** Refuses to write comments into an MDX file. */
export function spareMdx(path: string, source: string, call: Call): void {
  const keepsInventory = call.command === 'render' && !dropsInventory(call);
  if (keepsInventory && wouldBreakMdx(path, source)) {
    throw new Failure(
      `${path} is not written: MDX cannot hold the comments that keep an inventory. Use the remark plugin, or --out with a .md file.`,
    );
  }
}
