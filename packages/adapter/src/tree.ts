// For engines that have an mdast tree.
import type { Message } from '@encumbrance/core';
import { readFrontMatter, settingsIn, settingsInYaml } from '@encumbrance/document';
import type { Parent, Root, RootContent } from 'mdast';
import type { OptionsInput } from './options.js';
import { presentPage, type Subject, survey } from './page.js';
import { findSites } from './sites.js';
import { toMdast } from './to-mdast.js';
import { replaceFigures } from './tree-figures.js';

export interface Replacement {
  parent: Parent;
  node: RootContent;
  /** What takes its place. It may be among them. */
  nodes: RootContent[];
}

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

/** Draws the blocks of a tree that was parsed from `text`, and changes nothing. `data` is the document's data bag. */
export function renderTree(tree: Root, text: string, data: object, options: OptionsInput): RenderedTree {
  const found = survey(text);
  const { sites, sources } = findSites(tree, text, found);
  const { parts, messages, figureOf } = presentPage(sources, found, () => settingsOf(tree, text, data), options);
  const nodesOf = (subject: Subject): RootContent[] => {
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
  // Inline nodes go first, since a site may keep the paragraph that they are in.
  return { replacements: [...replaceFigures(tree, figureOf), ...replacements], messages };
}

function settingsOf(tree: Root, text: string, { astro, frontMatter, matter }: HostData): unknown {
  const [first] = tree.children;
  return (
    settingsIn(astro?.frontmatter ?? frontMatter ?? matter) ??
    (first?.type === 'yaml' ? settingsInYaml(first.value) : readFrontMatter(text))
  );
}
