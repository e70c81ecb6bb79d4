import { type Annotation, type Block, type Message, toMarkdown } from '@encumbrance/core';
import { findBlocks, frontMatterEnd } from '@encumbrance/document';
import { type Analysis, analyse, analyseList } from '@encumbrance/editing';
import { siteOptions } from '../site.ts';
import type { EditorBlock } from './editor-block.ts';
import { strayGear } from './stray-gear.ts';

/** The editor holds the bare text of one block, or a document of fenced ones. Either may have front matter. */
export interface EditorLayout {
  isFenced: boolean;
  frontMatterLines: number;
  sources: EditorBlock[];
  /** The problems that no block reports itself, such as a misspelt fence. */
  faults: Message[];
}

export interface Workings extends EditorLayout {
  analysis: Analysis;
  /** One for each source. */
  blocks: Block[];
  /** For each source, how its words were interpreted, with editor positions. */
  annotations: Annotation[][];
  messages: Message[];
}

export function layoutOf(text: string): EditorLayout {
  const lines = text.split('\n');
  const end = frontMatterEnd(text);
  const frontMatterLines = end === 0 ? 0 : text.slice(0, end).split('\n').length;
  const { blocks, problems, warnings } = findBlocks(text);
  const isFenced = blocks.length + problems.length > 0;
  const bare = {
    text: lines.slice(frontMatterLines).join('\n'),
    line: frontMatterLines,
    firstLine: frontMatterLines + 1,
    lastLine: lines.length,
  };
  return { isFenced, frontMatterLines, sources: isFenced ? blocks : [bare], faults: [...problems, ...warnings] };
}

export function workOut(text: string): Workings {
  const layout = layoutOf(text);
  const analysis = (layout.isFenced ? analyse : analyseList)(text, siteOptions);
  const strays = layout.isFenced ? strayGear(text, layout.sources) : [];
  return {
    ...layout,
    faults: [...layout.faults, ...strays],
    analysis,
    blocks: [...analysis.blocks],
    annotations: layout.sources.map((_, index) => analysis.annotations(index)),
    // Report a misspelt fence even if the text has no valid fences.
    messages: [...(layout.isFenced ? [] : layout.faults), ...analysis.messages, ...strays],
  };
}

/** The index of the block that a line is in, or else of the nearest above it. */
export function blockAt({ sources }: EditorLayout, line: number): number {
  return Math.max(
    0,
    sources.findLastIndex(({ firstLine }) => firstLine <= line),
  );
}

export function fenced(text: string): string {
  return `${toMarkdown([{ type: 'source', classes: [], text }])}\n`;
}

/** The editor's text as a Markdown file. */
export function asDocument(text: string): string {
  const { isFenced, sources } = layoutOf(text);
  if (isFenced) return text;
  const frontMatter = text.slice(0, frontMatterEnd(text));
  return (frontMatter && `${frontMatter}\n\n`) + fenced(sources[0]?.text.replace(/^\n+|\s+$/g, '') ?? '');
}
