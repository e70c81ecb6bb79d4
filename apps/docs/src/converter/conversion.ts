import { type Block, type Message, presentWorking } from '@encumbrance/core';
import { type Frame, findBlocks, restore, rewrite } from '@encumbrance/document';
import { counted } from '../figures.ts';
import { replacedFigures } from './replaced-figures.ts';

const BLOCKS = { one: 'block', many: 'blocks' };
const NO_BLOCK = 'There is no block here. A block starts with a line that reads ```encumbrance.';
const FROM_THE_LIST =
  'Each table is worked out from the list above it, so a number that you typed into a table is replaced.';

export interface Conversion {
  /** Empty if the conversion failed. */
  text: string;
  summary: string;
  messages: readonly Message[];
  /** Notes on the numbers that the conversion replaced, followed by each block's working. */
  notes?: readonly string[];
}

/** With no `frame`, each table keeps the one that it has. */
export function putTablesIn(brew: string, frame?: readonly Frame[]): Conversion {
  const { text, blocks, problems, messages } = rewrite(brew, { frame });
  // Show only these problems. A damaged block is not read, so other blocks could wrongly report that it is missing.
  if (problems.length > 0) return { text: '', summary: 'Nothing was converted.', messages: problems };
  if (blocks.length === 0) return { text, summary: NO_BLOCK, messages };
  const done = blocks.filter(({ results }) => results).length;
  const share = done < blocks.length ? `${done} of ` : '';
  const names = blocks.map(({ name }) => name);
  const replaced = replacedFigures(brew, text, names);
  const notes = [...replaced, ...(replaced.length > 0 ? [FROM_THE_LIST] : []), ...blocks.flatMap(workingOf)];
  return { text, summary: `Converted ${share}${counted(blocks.length, BLOCKS)}.`, messages, notes };
}

/** What was assumed or used up in a block. Its warnings are listed with the other messages. */
function workingOf(block: Block): string[] {
  return presentWorking(block).flatMap((part) =>
    part.type === 'paragraph' && part.classes.includes('encumbrance-working')
      ? `${block.name ?? 'The block'} (line ${block.line}). ${part.spans.map(({ text }) => text).join('')}`
      : [],
  );
}

export function takeTablesOut(brew: string): Conversion {
  const { text, restored, problems, messages } = restore(brew);
  if (problems.length > 0) return { text: '', summary: 'Nothing was restored.', messages };
  if (restored > 0) return { text, summary: `Restored ${counted(restored, BLOCKS)}.`, messages };
  const hasBlocks = findBlocks(brew).blocks.length > 0;
  return {
    text,
    summary: hasBlocks ? 'Your brew has no tables in it: its blocks are plain already.' : NO_BLOCK,
    messages,
  };
}
