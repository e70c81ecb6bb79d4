import {
  type BlockSource,
  calculateBlocks,
  type FigureReader,
  figuresFrom,
  type Message,
  type Note,
  type Part,
  present,
  presentProblems,
} from '@encumbrance/core';
import {
  type Findings,
  type FoundBlock,
  type FoundFigure,
  findBlocks,
  findFigures,
  inDocument,
  uncheckedTables,
  workOutFigures,
} from '@encumbrance/document';
import type { PluginOptions } from './options.js';

/** What we find in a document's text that a Markdown engine does not report. */
export interface Survey {
  /** Blocks that were rewritten in place. They are in comments. */
  kept: FoundBlock[];
  damaged: Message[];
  findings?: Findings;
  figures?: FoundFigure[];
}

export function survey(text: string): Survey {
  const findings = findBlocks(text);
  return {
    kept: findings.blocks.filter((block) => block.kept),
    damaged: findings.problems.filter(({ ruleId }) => ruleId === 'damaged-marker'),
    findings,
    figures: findFigures(text, findings.blocks),
  };
}

/** Something to draw on a page: a block, or the error for a damaged marker. */
export type Drawable = BlockSource | Message;

export interface PresentedPage {
  /** The parts to draw for each block or error. */
  parts: Map<Drawable, Part[]>;
  /** The document's own problems, and then each block's. */
  messages: Message[];
  /** Set only if the document has figures. */
  figureOf?: FigureReader;
  /** Whether the stored tables and figures must be drawn as they are, because they depend on other files. */
  keepsStored: boolean;
}

/** A document's front matter: its `encumbrance` key, and the whole of it with the file's name. */
export interface Head {
  settings: unknown;
  note: Note;
}

/**
 * Uses the host's front matter only if the host has removed it from the text. We prefer our own reading, which has
 * positions.
 */
export function withHostProperties(note: Note, properties: unknown): Note {
  return note.properties === undefined ? { ...note, properties } : note;
}

/** An unclosed block is an error only if it swallows another fence or a page break. Otherwise the engine closes it. */
const RUNS_ON = /^ *(?:```|~~~)|^\\page/m;

/** Works out a document's blocks together. Front matter is read only if there are blocks or figures. */
export function presentPage(
  all: readonly BlockSource[],
  { kept, damaged, findings, figures = [] }: Survey,
  readHead: () => Head,
  { strict: _strict, helpUrl, ...options }: PluginOptions,
): PresentedPage {
  const parts = new Map<Drawable, Part[]>();
  const drawn = new Set(all.map(({ line }) => line));
  const messages = [...damaged, ...(findings?.warnings ?? []).filter(({ line }) => !drawn.has(line))];
  for (const problem of damaged) parts.set(problem, presentProblems([problem], { helpUrl }));

  for (const problem of findings?.problems ?? []) {
    const source = problem.ruleId === 'unclosed-block' && all.find(({ line }) => line === problem.line);
    if (!source || !RUNS_ON.test(source.text)) continue;
    const typed: Part = { type: 'source', classes: ['encumbrance-source'], text: source.text };
    parts.set(source, [...presentProblems([problem], { helpUrl }), typed]);
    messages.push(problem);
  }

  const sources = all.filter((source) => !parts.has(source));
  const places = new Map(findings?.blocks.map((block) => [block.line, block]));
  // Markdown engines do not report the column of a fence's settings or the heading above it, so we find those.
  const placed = sources.map((source) => {
    const { metaColumn, headingAbove } = places.get(source.line ?? 0) ?? {};
    return { ...source, metaColumn, headingAbove };
  });
  const head = sources.length + figures.length > 0 ? readHead() : undefined;
  const blocks = head ? calculateBlocks(placed, options, head.settings, head.note) : [];
  const own = blocks.flatMap((block, index) => {
    parts.set(sources[index] as BlockSource, present(block, { helpUrl }));
    const place = places.get(block.line);
    return place ? inDocument(block.messages, place) : block.messages;
  });
  const document = { file: '', blocks: placed, frontMatter: head?.settings };
  const figureOf = figures.length > 0 ? figuresFrom(blocks, undefined, document, options) : undefined;
  const ofFigures = figureOf ? workOutFigures(figures, figureOf).warnings : [];
  const found = [...own, ...ofFigures];
  const unchecked = uncheckedTables(kept, figures, found);
  const told = unchecked ? [asWarning(unchecked), ...withoutStored(found, kept, figures)] : found;
  return { parts, messages: [...messages, ...told], figureOf, keepsStored: unchecked !== undefined };
}

/** Lowers an error to a warning. On a site the stored tables are still drawn, and are probably right. */
function asWarning(message: Message): Message {
  return { ...message, severity: 'warning' };
}

/**
 * Drops the messages about missing names in stored tables and figures, since one `unchecked-table` warning covers them
 * all.
 */
function withoutStored(messages: Message[], kept: readonly FoundBlock[], figures: readonly FoundFigure[]): Message[] {
  const isStored = ({ line, column }: Message): boolean =>
    kept.some(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine) ||
    figures.some(({ at, shown }) => shown !== undefined && at.line === line && at.column === column);
  return messages.filter((message) => !message.unresolved || !isStored(message));
}
