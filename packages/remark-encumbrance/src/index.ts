import { type OptionsInput, type Replacement, renderTree } from '@encumbrance/adapter';
import type { Message } from '@encumbrance/core';
import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import type { VFile } from 'vfile';
import { failAtExit } from './astro.js';
import { parseStoredTable } from './parse.js';
import { stringifyExtension } from './stringify.js';

export type { OptionsInput };

/** Turns each fenced `encumbrance` block into a breakdown table. */
const remarkEncumbrance: Plugin<[(Readonly<OptionsInput> | null)?], Root> = function (settings) {
  const options = settings ?? {};
  const data = this.data() as { toMarkdownExtensions?: unknown[] };
  // Add ours first, so that remark-gfm's table options take priority.
  data.toMarkdownExtensions = [stringifyExtension(), ...(data.toMarkdownExtensions ?? [])];

  return (tree, file) => {
    const { replacements, messages } = renderTree(tree, String(file), file.data, options, file.path, parseStoredTable);
    replace(replacements);
    const reported = messages.map((message) => report(message, file, options.helpUrl));
    const problem = reported.find(({ fatal }) => fatal !== undefined);
    if (!options.strict || !problem) return;
    if ('astro' in file.data) failAtExit();
    throw Object.assign(problem, { fatal: true });
  };
};

export default remarkEncumbrance;

/** One pass over each parent, however many blocks it has. */
function replace(replacements: readonly Replacement[]): void {
  const nodesFor = new Map(replacements.map(({ node, nodes }) => [node, nodes]));
  for (const parent of new Set(replacements.map(({ parent }) => parent))) {
    parent.children = parent.children.flatMap((child) => nodesFor.get(child) ?? child);
  }
}

function report(problem: Message, file: VFile, helpUrl: string | undefined): VFile['messages'][number] {
  const { reason, line, column, endLine = line, endColumn = column, ruleId, severity } = problem;
  const place = { start: { line, column }, end: { line: endLine, column: endColumn } };
  const message = file.message(reason, { place, ruleId, source: 'remark-encumbrance' });
  message.fatal = severity === 'info' ? undefined : severity === 'error';
  message.url = helpUrl && `${helpUrl}#${ruleId}`;
  // Editors offer each `expected` text as a replacement for the message's own range, so only fixes with that range
  // qualify.
  const expected = (): string[] | undefined => {
    const inPlace = problem.fixes?.filter(
      (fix) => fix.line === line && fix.column === column && fix.endLine === endLine && fix.endColumn === endColumn,
    );
    return inPlace?.length ? inPlace.map(({ text }) => text) : undefined;
  };
  // Use getters, because core checks a fix only when it is read, and a plain build never reads one.
  return Object.defineProperties(message, {
    expected: { get: expected, enumerable: true, configurable: true },
    fixes: { get: () => problem.fixes ?? [], enumerable: true, configurable: true },
  });
}
