import { join, resolve } from 'node:path';
import { wouldBreakMdx } from '@encumbrance/document';
import { type Call, dropsInventory } from './arguments.js';
import { Failure } from './failure.js';
import type { Input } from './inputs.js';
import { statOf } from './read.js';

/** Groups the inputs by the file that each is written to. Standard output is `undefined`. */
export function planOutputs(call: Call, inputs: readonly Input[]): Map<string | undefined, Input[]> {
  const { out, to, write } = call;
  if (write) return new Map(inputs.map((input) => [input.path, [input]]));
  if (out === undefined || out === '-') return new Map([[undefined, [...inputs]]]);

  // Several documents can share one page or one JSON file, but not one Markdown file.
  const isSeveral = inputs.length > 1 || !call.inputs.includes(inputs[0]?.path ?? '');
  const isFolder =
    statOf(out)?.isDirectory() ?? (/[\\/]$/.test(out) || (isSeveral && !/\.(?:html?|json|md)$/i.test(out)));
  const extension = call.command === 'import' ? 'md' : to === 'html' || to === 'json' ? to : undefined;
  if (!isFolder && isSeveral && !extension)
    throw new Failure(`${out} is a file. Give --out a folder for several inputs.`);

  const plan = new Map<string | undefined, Input[]>();
  const sources = new Map(inputs.map((input) => [identityOf(input.path), input]));
  for (const input of inputs) {
    const path = isFolder
      ? join(out, extension ? input.name.replace(/(?:\.\w+)?$/, `.${extension}`) : input.name)
      : out;
    const overwritten = sources.get(identityOf(path));
    if (overwritten && (overwritten !== input || dropsInventory(call) || extension)) {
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

/** The same for every path to one file, through links too. */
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
