import {
  type AnnotatedBlock,
  type Annotation,
  type Block,
  type BlockEditor,
  type BlockSource,
  type Campaign,
  calculateBlocks,
  createCampaign,
  type DocumentSource,
  type FigureReader,
  figuresFrom,
  type Message,
  type OptionsInput,
  type Range,
} from '@encumbrance/core';
import {
  type FoundBlock,
  findFigures,
  frontMatterEnd,
  inspect,
  placesIn,
  readFrontMatter,
  readNote,
  toDocumentSource,
} from '@encumbrance/document';
import type { Reading } from './reading.js';
import { blockReadings } from './readings.js';

/** A block's text, and the lines that it takes up, with any fences and any table that was written beside it. */
export type Source = BlockSource & Pick<FoundBlock, 'line' | 'firstLine' | 'lastLine' | 'margin' | 'lineEnd' | 'kept'>;

/** A document whose blocks have line numbers. */
export type PlacedDocument = Omit<DocumentSource, 'blocks'> & { blocks: readonly Source[] };

/**
 * The analysis of one version of a text. Tables and problems are calculated at once, and a block's line readings only
 * on request. Lines and columns count from 1.
 */
export class Analysis {
  readonly sources: readonly Source[];
  /** One for each source. */
  readonly blocks: readonly Block[];
  readonly messages: readonly Message[];
  /**
   * Looks up a figure: an inline code span, such as `load of 20 torches`, that is shown as a calculated value. Returns
   * undefined for any other code span.
   */
  readonly figureOf: FigureReader;
  readonly #text: string;
  readonly #annotator: () => (index: number) => AnnotatedBlock;
  #annotate: ((index: number) => AnnotatedBlock) | undefined;
  readonly #editor: () => (index: number) => BlockEditor;
  readonly #editors = new Map<number, BlockEditor>();
  #figures: Array<Range & { text: string }> | undefined;
  readonly #annotated = new Map<number, AnnotatedBlock>();
  readonly #readings = new Map<number, Reading[]>();

  constructor(
    text: string,
    document: PlacedDocument,
    campaign: Campaign,
    report: { blocks: Block[]; messages: Message[] },
  ) {
    this.sources = document.blocks;
    this.blocks = report.blocks;
    this.messages = report.messages;
    this.figureOf = figuresFrom(report.blocks, campaign, document);
    this.#text = text;
    this.#annotator = () => campaign.annotator(document);
    this.#editor = () => campaign.editor(document);
  }

  /** The index of the block that takes up a line, or -1. */
  indexAt(line: number): number {
    return this.sources.findIndex(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
  }

  /** How a block was read. Its columns are core's, which differ from the document's where a comment has escapes. */
  annotated(index: number): AnnotatedBlock {
    this.#annotate ??= this.#annotator();
    const annotated = this.#annotated.get(index) ?? this.#annotate(index);
    this.#annotated.set(index, annotated);
    return annotated;
  }

  /** The checked edits that can be made to a block. Its columns are core's, as in `annotated`. */
  editor(index: number): BlockEditor {
    const editor = this.#editors.get(index) ?? this.#editor()(index);
    this.#editors.set(index, editor);
    return editor;
  }

  /** How each range of a block was interpreted, with document positions. */
  annotations(index: number): Annotation[] {
    const source = this.sources[index];
    if (!source) return [];
    const { moved } = placesIn(source);
    return this.annotated(index).annotations.map((each) => ({
      ...moved(each),
      value: each.value && moved(each.value),
    }));
  }

  /** The code spans in its sentences that give a figure. */
  figures(): Array<Range & { text: string }> {
    this.#figures ??= findFigures(this.#text, this.sources).flatMap(({ at, code, shown }) => {
      const text = shown === undefined ? this.figureOf(code)?.text : undefined;
      return text === undefined ? [] : { ...at, text };
    });
    return this.#figures;
  }

  /**
   * Returns the readings of the block lines from `first` to `last`. If systems are compared, the first system is used.
   */
  readings(first = 1, last = Number.POSITIVE_INFINITY): Reading[] {
    return this.sources.flatMap(({ firstLine, lastLine, text, meta }, index) => {
      const block = this.blocks[index];
      // Gear from the note's properties is on lines above its block.
      const start = /properties/i.test(text + meta) ? 1 : firstLine;
      if (!block || lastLine < first || start > last) return [];
      const readings = this.#readings.get(index) ?? blockReadings(block, this.annotated(index));
      this.#readings.set(index, readings);
      return readings.filter(({ line }) => first <= line && line <= last);
    });
  }
}

/** A document's blocks. `toDocumentSource` always gives them their places, so the cast is safe. */
export function placedDocument(file: string, text: string): PlacedDocument {
  return toDocumentSource(file, text) as PlacedDocument;
}

/** Analyses a Markdown document without any other notes. */
export function analyse(text: string, options: OptionsInput = {}): Analysis {
  return new Analysis(text, placedDocument('', text), alone(options), inspect(text, options));
}

/** Analyses the text of one block with no fences, which may have front matter above it. */
export function analyseList(text: string, options: OptionsInput = {}): Analysis {
  const lines = text.split('\n');
  const end = frontMatterEnd(text);
  const line = end === 0 ? 0 : text.slice(0, end).split('\n').length;
  const place = { line, firstLine: line + 1, lastLine: lines.length, margin: '', lineEnd: '\n' };
  const document = {
    ...readNote(text),
    file: '',
    blocks: [{ text: lines.slice(line).join('\n'), ...place }],
    frontMatter: readFrontMatter(text),
  };
  const blocks = calculateBlocks(document.blocks, options, document.frontMatter, document);
  return new Analysis(text, document, alone(options), { blocks, messages: blocks.flatMap(({ messages }) => messages) });
}

function alone(options: OptionsInput): Campaign {
  return createCampaign(() => [], options);
}
