// Protects stored tables and figures that cannot be recalculated because another file is not being read. They may still
// be right.
import type { Message } from '@encumbrance/core';
import { findBlocks } from './find.js';
import { type FoundFigure, findFigures } from './find-figures.js';
import type { FoundBlock } from './found.js';

type Stored = Pick<FoundBlock, 'kept' | 'firstLine' | 'lastLine'>;

/** Whether a table or a figure has been written into a document. */
export function hasStoredTables(source: string, blocks: readonly Stored[] = findBlocks(source).blocks): boolean {
  if (blocks.some(({ kept }) => kept)) return true;
  return source.includes('data-encumbrance') && findFigures(source, blocks).some(({ shown }) => shown !== undefined);
}

/**
 * Returns the `unchecked-table` error, if a document has stored tables or figures and names something that is missing
 * or ambiguous. `messages` are those of its blocks and figures.
 */
export function uncheckedTables(
  blocks: readonly FoundBlock[],
  figures: readonly FoundFigure[],
  messages: readonly Message[],
): Message | undefined {
  const lack = messages.find(({ unresolved }) => unresolved);
  const table = blocks.find(({ kept }) => kept);
  const at = table ? { line: table.line, column: 1 } : figures.find(({ shown }) => shown !== undefined)?.at;
  if (!lack || !at) return undefined;
  const reason = `The tables and figures stored in this file cannot be checked, and are left as they are. Line ${lack.line}: ${lack.reason}`;
  return {
    severity: 'error',
    ruleId: 'unchecked-table',
    endLine: at.line,
    endColumn: at.column,
    ...at,
    reason,
    fixes: [],
  };
}
