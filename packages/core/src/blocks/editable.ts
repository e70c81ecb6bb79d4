// Lets the writer reread a block with edited text, and uses that to check each message's fixes.
import { type Fix, type Message, type Position, withLazyFixes } from '../model/messages.js';
import type { Block } from '../model/result.js';
import { checkedFixes, isGuess } from '../write/fixes.js';
import { overrulesFor } from '../write/overrules.js';
import type { Overrule } from '../write/question.js';
import { startOf, targetAt, targetName } from '../write/target.js';
import { type Tidied, tidyBlock } from '../write/tidy.js';
import { type Editable, rowsIn, type Version, withInner } from '../write/typed.js';
import type { Directory } from './directory.js';
import { finish } from './finish.js';
import type { DocumentSource } from './header.js';
import { Links } from './links.js';

/** Each check rereads the whole block. This limit means that a huge block gets fixes only for its first warnings. */
const MOST_LINES_READ_AGAIN = 50_000;

/** Opens a document, or an edited version of it, among the same other documents and with the same options. */
export type DocumentOpener = (source: DocumentSource) => Directory;

/** The edits that can be made to one block. Each has been checked by reading the block again. */
export interface BlockEditor {
  /** Rewrites the list in the plain form. */
  tidy(): Tidied;
  /**
   * Returns the item at a position, or the nearest on that line, or else the whole line. Returns undefined on a setting
   * or a comment.
   */
  itemAt(at: Position): EditableItem | undefined;
}

interface EditableItem {
  name: string;
  at: Position;
  /** No other item is on its line. */
  isAlone: boolean;
  overrules(): Overrule[];
}

export function editorIn(open: DocumentOpener, directory: Directory, index: number): BlockEditor {
  const block = editableIn(open, directory, index);
  return {
    tidy: () => tidyBlock(block),
    itemAt(at) {
      const target = targetAt(block, at);
      if (!target) return undefined;
      const isAlone = withInner(target.typed.items).length <= 1;
      return { name: targetName(target), at: startOf(target), isAlone, overrules: () => overrulesFor(block, target) };
    },
  };
}

export function editableIn(open: DocumentOpener, directory: Directory, index: number): Editable {
  const { source } = directory.home;
  const current = versionIn(directory, index);
  return {
    current,
    reread: (text) =>
      versionIn(open({ ...source, blocks: source.blocks.with(index, { ...current.source, text }) }), index),
    destination: { settings: current.settings, read: (text) => directory.home.document.readEdited(index, text) },
  };
}

function versionIn(directory: Directory, index: number): Version {
  const carrier = new Links(directory).at(index);
  const { inventory, settings, parsed } = carrier;
  // Skip advice, which needs a slow search and changes no figure.
  const { messages, results } = finish({ ...carrier, settings: { ...settings, advice: false } });
  return {
    source: directory.home.source.blocks[index] ?? { text: '' },
    inventory,
    settings,
    parsed,
    messages,
    results,
  };
}

/** Fixes are checked when they are first asked for, so a site build that never asks pays nothing for them. */
export function withCheckedFixes(open: DocumentOpener, directory: Directory, blocks: readonly Block[]): Block[] {
  return blocks.map((block, index) => withFixesChecked(block, () => editableIn(open, directory, index)));
}

function withFixesChecked(block: Block, openBlock: () => Editable): Block {
  const needsCheck = (message: Message): boolean =>
    message.ruleId !== 'advice' && (isGuess(message) || Boolean(message.fixes?.length));
  if (!block.messages.some(needsCheck)) return block;
  let editable: Editable | undefined;
  let budget = MOST_LINES_READ_AGAIN;
  const check = (message: Message): Fix[] => {
    if (budget <= 0) return [];
    editable ??= openBlock();
    const { reread, current } = editable;
    const lines = Math.max(rowsIn(current.source).length, current.inventory.entries.length);
    const counting = (text: string): Version => {
      budget -= lines;
      return reread(text);
    };
    return checkedFixes({ ...editable, reread: counting }, message);
  };
  const messages = block.messages.map((each) => (needsCheck(each) ? withLazyFixes(each, () => check(each)) : each));
  return { ...block, messages };
}
