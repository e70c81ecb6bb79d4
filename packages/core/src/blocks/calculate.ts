import type { OptionsInput } from '../define/options.js';
import type { Message } from '../model/messages.js';
import type { Note } from '../model/note.js';
import type { Block } from '../model/result.js';
import { type AnnotatedBlock, annotateIn } from './annotate.js';
import { type AppliedHaul, applyHaul } from './apply/haul.js';
import { Collection } from './collection.js';
import { Directory } from './directory.js';
import { EarlierBlocks } from './earlier.js';
import { type BlockEditor, type DocumentOpener, editorIn, withCheckedFixes } from './editable.js';
import { RuleFigures } from './figures/of-rule.js';
import { finish, finishAlone } from './finish.js';
import type { InventoryInput } from './from-object.js';
import type { DocumentSource } from './header.js';
import { Links } from './links.js';
import { NamedBlocks } from './named-blocks.js';
import { type BlockSource, readObject, resolve } from './read-document.js';

export type { Advice, MemberResult, PartyResult, Portion } from '../model/plan.js';
export type { DocumentSource } from './header.js';

/** Works out one inventory: the text of a block, or an object. Problems are returned as messages, never thrown. */
export function calculate(inventory: string | InventoryInput, options: OptionsInput = {}): Block {
  if (typeof inventory === 'string') return calculateBlocks([{ text: inventory }], options)[0] as Block;
  const directory = Directory.alone({ file: '', blocks: [] }, options);
  return finishAlone(readObject(inventory, directory.home.shared), directory);
}

/**
 * Works out the blocks of one document together, so that a mount finds its rider, a party finds its members, and
 * an item defined in one block is known in all. `frontMatter` is the value of the document's `encumbrance` key, or
 * the `Error` that reading it gave. `note` is for `from: properties`.
 */
export function calculateBlocks(
  sources: readonly BlockSource[],
  options: OptionsInput = {},
  frontMatter?: unknown,
  note: Note = {},
): Block[] {
  const open: DocumentOpener = (source) => Directory.alone(source, options);
  return calculateAll(open, { ...note, file: note.file ?? '', blocks: sources, frontMatter });
}

/** Several documents, whose blocks can name each other as riders and as members of a party, and use each other's definitions. */
export interface Campaign {
  /** Like `calculateBlocks`, but a name that is not in the document is looked for in the others. */
  calculate(document: DocumentSource): Block[];
  /** Returns a function that annotates the block at an index, so that an editor annotates only the blocks in view. */
  annotator(document: DocumentSource): (index: number) => AnnotatedBlock;
  /** Returns a function that gives an editor for the block at an index, which can tidy it or correct an item. */
  editor(document: DocumentSource): (index: number) => BlockEditor;
  /** Returns the edits that hand out the haul in the block at `index`, or the reason why it cannot be handed out. */
  applyHaul(document: DocumentSource, index: number): AppliedHaul;
  /** Returns the blocks that have this name, in any document. */
  named(name: string): Block[];
  /** For `figuresFrom`: works out the figures that come from a document's definitions, and from no block. */
  ruleFigures(document: DocumentSource): Pick<RuleFigures, 'load' | 'price' | 'value'>;
  /** Takes in a new document, or a new version of one. One with no blocks or settings is forgotten. */
  update(document: DocumentSource): void;
  /** Returns the problems with the options, including any systems and notes that they name. */
  checkOptions(): Message[];
  /** The files that the options name, by `use` or by a system that a note defines. */
  filesInOptions(): string[];
  /**
   * Returns a caching `calculate` for successive versions of a document. It recalculates only what may have changed.
   */
  reviser(): Campaign['calculate'];
}

/** `documents` lists them all. It is called at most once, and only when something is not in its own document. */
export function createCampaign(documents: () => Iterable<DocumentSource>, options: OptionsInput = {}): Campaign {
  const collection = new Collection(documents, options);
  const open: DocumentOpener = (source) => collection.directoryFor(source);
  const calculate = (document: DocumentSource): Block[] => calculateAll(open, document);
  const named = new NamedBlocks(collection, (directory) => withCheckedFixes(open, directory, finishAll(directory)));
  return {
    calculate,
    annotator: (document) => annotateIn.bind(undefined, collection.directoryFor(document)),
    editor: (document) => editorIn.bind(undefined, open, open(document)),
    applyHaul: (document, index) => applyHaul(open, document, index),
    named: (name) => named.find(name),
    ruleFigures: (document) => new RuleFigures(open, document),
    update: (document) => named.forget(document.file, collection.update(document)),
    filesInOptions: () => collection.library.filesBehind(collection.directoryFor({ file: '', blocks: [] }).home.header),
    checkOptions() {
      const { home } = collection.directoryFor({ file: '', blocks: [] });
      const messages = collection.library.importsOf(home.header).problems.map(({ message }) => message);
      resolve(home.shared.defaults, home.shared, { line: 1, column: 1 }, messages);
      return messages;
    },
    reviser() {
      const earlier = new EarlierBlocks();
      return (document) => {
        const directory = collection.directoryFor(document);
        const blocks = earlier.revise(directory.home.header, collection.library, (known) =>
          finishAll(directory, known),
        );
        return withCheckedFixes(open, directory, blocks);
      };
    },
  };
}

function calculateAll(open: DocumentOpener, source: DocumentSource): Block[] {
  const directory = open(source);
  return withCheckedFixes(open, directory, finishAll(directory));
}

/** Finishes each block before reading the next, so that only one block's intermediate data is in memory. */
function finishAll(directory: Directory, known: ReadonlyArray<Block | undefined> = []): Block[] {
  const links = new Links(directory);
  return directory.home.source.blocks.map((_, index) => known[index] ?? finish(links.at(index)));
}
