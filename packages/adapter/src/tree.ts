// For engines that have an mdast tree.
import type { Message } from '@encumbrance/core';
import {
  type FoundBlock,
  noteInYaml,
  readFrontMatter,
  readNote,
  settingsIn,
  settingsInYaml,
} from '@encumbrance/document';
import type { Root, RootContent } from 'mdast';
import type { PluginOptions } from './options.js';
import { type Drawable, type Head, presentPage, survey, withHostProperties } from './page.js';
import type { Replacement } from './replacement.js';
import { findSites, type Site } from './sites.js';
import { toMdast } from './to-mdast.js';
import { replaceFigures } from './tree-figures.js';

export interface RenderedTree {
  replacements: Replacement[];
  messages: Message[];
}

/** Where Astro, Docusaurus and vfile-matter leave the front matter that they have read. */
interface HostData {
  astro?: { frontmatter?: unknown };
  frontMatter?: unknown;
  matter?: unknown;
}

/**
 * Draws the blocks of a tree that was parsed from `text`, and changes nothing. `data` is the document's data bag.
 * With `parse`, a stored table that must be kept is parsed again. Otherwise the host's own nodes for it stay.
 */
export function renderTree(
  tree: Root,
  text: string,
  data: object,
  options: PluginOptions,
  file?: string,
  parse?: (markdown: string) => RootContent[],
): RenderedTree {
  const found = survey(text);
  const { sites: all, sources } = findSites(tree, text, found);
  const page = presentPage(sources, found, () => headOf(tree, text, data, file), options);
  const { parts, messages, figureOf, keepsStored } = page;
  const sites = keepsStored && !parse ? all.flatMap((site) => withStoredTable(site, found.kept)) : all;
  const nodesOf = (subject: Drawable): RootContent[] => {
    const stored = keepsStored && found.kept.find((block) => block === subject);
    if (stored && parse) return plain(parse(storedTableOf(stored)));
    const nodes = toMdast(parts.get(subject) ?? []);
    const last = nodes.at(-1);
    if (last?.type === 'code' && 'text' in subject) last.meta = subject.meta;
    return nodes;
  };
  const replacements = sites.map(({ parent, node, content }) => ({
    parent,
    node,
    nodes: content.flatMap((each) => ('keep' in each ? [each.keep] : nodesOf(each.draw))),
  }));
  if (!figureOf) return { replacements, messages };
  const figures = replaceFigures(tree, figureOf).filter(({ node }) => !keepsStored || node.type === 'inlineCode');
  // Replace figures first, since a block's replacement may reuse the paragraph that they are in.
  return { replacements: [...figures, ...replacements], messages };
}

/** Returns a block's stored table, without the quote marks and indentation around it. */
function storedTableOf({ kept, margin }: FoundBlock): string {
  const lines = kept?.table.split(/\r\n?|\n/) ?? [];
  return lines.map((line) => line.slice(margin.length)).join('\n');
}

/** Removes a stored table's HTML tags, which MDX rejects, and its positions, which do not refer to the document. */
function plain<Node extends RootContent>(nodes: readonly Node[]): Node[] {
  return nodes
    .filter(({ type }) => type !== 'html')
    .map((node) => ({
      ...node,
      position: undefined,
      ...('children' in node && { children: plain<RootContent>(node.children) }),
    }));
}

/** Changes a site so that the stored table's own nodes stay in the tree, and no new table is drawn. */
function withStoredTable(site: Site, kept: readonly FoundBlock[]): Site[] {
  const line = site.node.position?.end.line ?? 0;
  if (kept.some(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine)) return [];
  return [{ ...site, content: site.content.filter((each) => !('draw' in each && 'kept' in each.draw)) }];
}

function headOf(tree: Root, text: string, { astro, frontMatter, matter }: HostData, file: string | undefined): Head {
  const [first] = tree.children;
  const yaml = first?.type === 'yaml' ? first.value : undefined;
  const parsed = astro?.frontmatter ?? frontMatter ?? matter;
  return {
    settings: settingsIn(parsed) ?? (yaml === undefined ? readFrontMatter(text) : settingsInYaml(yaml)),
    note: withHostProperties(yaml === undefined ? readNote(text, file) : noteInYaml(yaml, file), parsed),
  };
}
