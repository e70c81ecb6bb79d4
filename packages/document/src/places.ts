// Core counts columns within a block's own text, and ignores the block's margins in its fixes. This file converts both
// for the document.
import { type Fix, type Message, type Position, type Range, withLazyFixes } from '@encumbrance/core';
import type { FoundBlock } from './found.js';
import { ENTITY, hide } from './markers.js';
import { isPortable } from './portable.js';
import { indented } from './splice.js';

/** The fields of a block that say how its text is positioned in the document. */
export type Setting = Pick<FoundBlock, 'line' | 'lastLine' | 'margin' | 'lineEnd' | 'kept'>;

/**
 * Converts a block's messages to document columns, and adds the block's margins, line ends and escapes to their fixes.
 */
export function inDocument(messages: Message[], block: Setting): Message[] {
  if (messages.length === 0 || (!block.kept && block.margin === '' && block.lineEnd === '\n')) return messages;
  const { moved, fitted } = placesIn(block);
  return messages.map((message) => {
    const { line, column, endLine, endColumn } = message;
    const copy = withLazyFixes(message, () => message.fixes?.map(fitted) ?? []);
    return Object.assign(copy, moved({ line, column, endLine, endColumn }));
  });
}

/** Returns the functions that `inDocument` uses to convert one range and one fix. */
export function placesIn(block: Setting): {
  moved<Place extends Position & Partial<Range>>(place: Place): Place;
  fitted(fix: Fix): Fix;
} {
  const { kept } = block;
  const columnOf = columnsIn(kept?.hidden ?? '', block.line);
  const moved = <Place extends Position & Partial<Range>>(place: Place): Place => ({
    ...place,
    column: columnOf(place.line, place.column),
    ...(place.endColumn && { endColumn: columnOf(place.endLine ?? place.line, place.endColumn) }),
  });
  const fitted = (fix: Fix): Fix =>
    fix.line < block.line || fix.line > block.lastLine
      ? fix
      : { ...moved(fix), text: indented(kept ? hide(fix.text, isPortable(block)) : fix.text, block) };
  return { moved, fitted };
}

/** In the comment of a rewritten block, an entity takes several columns for one character. */
function columnsIn(hidden: string, firstLine: number): (line: number, column: number) => number {
  const lines = hidden.includes('&#') ? hidden.split(/\r\n?|\n/) : [];
  const tables = new Map<string, number[]>();
  return (line, column) => {
    const text = lines[line - firstLine];
    if (!text?.includes('&#')) return column;
    const starts =
      tables.get(text) ?? Array.from(text.matchAll(new RegExp(`${ENTITY.source}|.|$`, 'gs')), ({ index }) => index + 1);
    tables.set(text, starts);
    return starts[column - 1] ?? column;
  };
}
