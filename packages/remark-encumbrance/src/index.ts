import {
  type Options as CoreOptions,
  calculateBlocks,
  type Message,
  type PresentOptions,
  present,
  presentProblems,
} from '@encumbrance/core';
import { readFrontMatter, settingsIn, settingsInYaml } from '@encumbrance/document';
import type { Nodes, Parent, Root, RootContent } from 'mdast';
import type { Plugin } from 'unified';
import type { VFile } from 'vfile';
import { collect } from './collect.js';
import { stringifyExtension } from './stringify.js';
import { toMdast } from './to-mdast.js';

export interface Options extends CoreOptions, PresentOptions {
  /**
   * Fail the file on any warning or error.
   * @default false
   */
  strict?: boolean;
}

/** Turns each fenced `encumbrance` block into a breakdown table. */
const remarkEncumbrance: Plugin<[(Readonly<Options> | null)?], Root> = function (settings) {
  const { strict = false, helpUrl, ...options } = settings ?? {};
  const data = this.data() as { toMarkdownExtensions?: unknown[] };
  // First, so that the table options of remark-gfm win.
  data.toMarkdownExtensions = [stringifyExtension(), ...(data.toMarkdownExtensions ?? [])];

  return (tree, file) => {
    const text = String(file);
    const { sites, damaged } = collect(tree, text);
    const blocks =
      sites.length > 0
        ? calculateBlocks(
            sites.map(({ source }) => source),
            options,
            frontMatterOf(tree, file, text),
          )
        : [];
    const replacements = new Map<Nodes, Replacement>();
    for (const [index, block] of blocks.entries()) {
      const { node, lastLine } = sites[index] as (typeof sites)[number];
      const nodes = toMdast(present(block, { helpUrl }));
      const source = nodes.at(-1);
      if (source?.type === 'code') source.meta = sites[index]?.source.meta;
      replacements.set(node, { nodes, lastLine });
    }
    for (const { problem, node } of damaged) {
      replacements.set(node, { nodes: [...toMdast(presentProblems([problem], { helpUrl })), node as RootContent] });
    }
    for (const parent of new Set([...sites, ...damaged].map((site) => site.parent))) replaceIn(parent, replacements);

    const messages = [...damaged.map(({ problem }) => problem), ...blocks.flatMap((block) => block.messages)];
    const reported = messages.map((message) => report(message, file, helpUrl));
    if (strict && reported[0]) throw Object.assign(reported[0], { fatal: true });
  };
};

export default remarkEncumbrance;

interface Replacement {
  nodes: RootContent[];
  /** The siblings up to this line go too. */
  lastLine?: number;
}

function replaceIn(parent: Parent, replacements: ReadonlyMap<Nodes, Replacement>): void {
  let goneTo = 0;
  parent.children = parent.children.flatMap((child) => {
    const replacement = replacements.get(child);
    if (!replacement) return (child.position?.end.line ?? Number.POSITIVE_INFINITY) <= goneTo ? [] : [child];
    goneTo = replacement.lastLine ?? 0;
    return replacement.nodes;
  });
}

function frontMatterOf(tree: Root, file: VFile, text: string): unknown {
  const { astro, frontMatter, matter } = file.data as {
    astro?: { frontmatter?: unknown };
    frontMatter?: unknown;
    matter?: unknown;
  };
  const [first] = tree.children;
  return (
    settingsIn(astro?.frontmatter ?? frontMatter ?? matter) ??
    (first?.type === 'yaml' ? settingsInYaml(first.value) : readFrontMatter(text))
  );
}

function report(
  { reason, line, column, ruleId, severity }: Message,
  file: VFile,
  helpUrl: string | undefined,
): VFile['messages'][number] {
  const message = file.message(reason, { place: { line, column }, ruleId, source: 'remark-encumbrance' });
  message.fatal = severity === 'info' ? undefined : severity === 'error';
  message.url = helpUrl && `${helpUrl}#${ruleId}`;
  return message;
}
