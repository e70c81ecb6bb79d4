import type { OptionsInput } from '../define/options.js';
import type { Note } from '../model/note.js';
import type { Block } from '../model/result.js';
import { type AnnotatedBlock, annotateIn } from './annotate.js';
import { Collection } from './collection.js';
import { Directory, type DocumentSource } from './directory.js';
import { EarlierBlocks } from './earlier.js';
import { finish, finishAlone } from './finish.js';
import type { InventoryInput } from './from-object.js';
import { Links } from './links.js';
import { type BlockSource, readObject } from './read-document.js';

export type { Advice, MemberResult, PartyResult, Portion } from '../model/plan.js';
export type { DocumentSource } from './directory.js';

/** Works out one inventory: the text of a block, or an object. Problems are returned as messages, never thrown. */
export function calculate(inventory: string | InventoryInput, options: OptionsInput = {}): Block {
  const isText = typeof inventory === 'string';
  const directory = new Directory({ file: '', blocks: isText ? [{ text: inventory }] : [] }, options);
  return isText
    ? finish(new Links(directory).at(0))
    : finishAlone(readObject(inventory, directory.home.shared), directory);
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
  return finishAll(new Directory({ ...note, file: note.file ?? '', blocks: sources, frontMatter }, options));
}

/** Several documents, whose blocks can name each other as riders and as members of a party, and use each other's definitions. */
export interface Campaign {
  /** As `calculateBlocks`. A name that the document lacks is looked for in the others. */
  calculate(document: DocumentSource): Block[];
  /** Gives a function that annotates the document's block at an index, so that an editor pays only for those in view. */
  annotator(document: DocumentSource): (index: number) => AnnotatedBlock;
  /** The blocks of a name, in any of the documents. */
  named(name: string): Block[];
  /** Takes in a new document, or a new version of one. One with no blocks is forgotten. */
  update(document: DocumentSource): void;
  /** Gives a `calculate` for one version of a document after another, which works out only what may have changed. */
  reviser(): Campaign['calculate'];
}

/** `documents` lists them all. It is called at most once, and only when something is not in its own document. */
export function createCampaign(documents: () => Iterable<DocumentSource>, options: OptionsInput = {}): Campaign {
  const collection = new Collection(documents, options);
  const calculate = (document: DocumentSource): Block[] => finishAll(collection.directoryFor(document));
  const found = new Map<string, Block[]>();
  return {
    calculate,
    annotator: (document) => annotateIn.bind(undefined, collection.directoryFor(document)),
    named(name) {
      const directory = collection.directoryFor({ file: '', blocks: [] });
      // With the rest of its document, so that a block has the same figures here as in its own table.
      const blocks =
        found.get(name) ??
        directory.find(name, directory.home).flatMap((address) => calculate(address.page.source)[address.index] ?? []);
      found.set(name, blocks);
      return blocks;
    },
    update(document) {
      collection.update(document);
      found.clear();
    },
    reviser() {
      const earlier = new EarlierBlocks();
      return (document) => {
        const directory = collection.directoryFor(document);
        return earlier.revise(directory.home, (known) => finishAll(directory, known));
      };
    },
  };
}

/** Finishes each block before reading the next, so that only one block's intermediate data is in memory. */
function finishAll(directory: Directory, known: ReadonlyArray<Block | undefined> = []): Block[] {
  const links = new Links(directory);
  const { source, document } = directory.home;
  const blocks: Block[] = [];
  for (const index of source.blocks.keys()) {
    const block = known[index];
    if (block) {
      blocks.push(block);
      continue;
    }
    const carrier = links.at(index);
    // It has just borrowed definitions, which every block must see.
    if (directory.home.document !== document) return finishAll(directory);
    blocks.push(finish(carrier));
  }
  return blocks;
}
