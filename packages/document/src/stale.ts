// Checks whether a file's stored tables still match its blocks.
import type { Block, Message } from '@encumbrance/core';
import { GAP } from './brew-table.js';
import { contentOfTable } from './formatted.js';
import type { FoundBlock } from './found.js';
import { keepBeside, type Style, tableFor } from './in-place.js';
import { error } from './messages.js';
import { columnAt } from './source-lines.js';

/** An earlier release may have spaced or escaped a table differently, which does not make it out of date. */
function unspaced(table: string): string {
  return contentOfTable(table.replaceAll(GAP, '').replace(/<\/?span>/g, '')).replace(/[ \xa0]/g, '');
}

function saysTheSame(stored: string, fresh: string): boolean {
  return stored.trim() === fresh || unspaced(stored) === unspaced(fresh);
}

/** An error, with the fix, if a block's table is out of date or not there. */
export function checkTable(source: string, found: FoundBlock, block: Block, style: Style): Message | undefined {
  const { kept, firstLine, lastLine } = found;
  if (kept && saysTheSame(kept.table, tableFor(source, found, block, style).table)) return undefined;
  const { start, end, text } = keepBeside(source, found, block, style);
  const [column, endColumn] = [columnAt(source, start), columnAt(source, end)];
  const title = kept ? 'Update the table' : 'Write the table';
  const fixes = [{ title, line: firstLine, column, endLine: lastLine, endColumn, text }];
  const at = { line: found.line, column: found.margin.length + 1, endLine: lastLine, endColumn };
  const advice = 'Run “encumbrance render --write” on the file.';
  return kept
    ? error('stale-table', at, `This table is out of date. ${advice}`, fixes)
    : error('missing-table', at, `This block has no table yet. ${advice}`, fixes);
}
