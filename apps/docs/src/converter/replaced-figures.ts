import { findBlocks } from '@encumbrance/document';

const MOST_NAMED = 3;

/** A table's lines as a reader sees them, in Markdown or HTML. */
function linesOf(table = ''): string[] {
  return table.split(/[\r\n]|<\/tr>/).map((line) =>
    line
      .replace(/<[^<>]*>|&nbsp;/g, ' ')
      .replace(/&#\d+;|[*\\]|\.$/g, '')
      .replace(/[\s|>#]+/g, ' ')
      .trim(),
  );
}

const lettersOf = (line: string): string => line.replace(/\P{L}/gu, '');

function changesBetween(old: readonly string[], fresh: readonly string[]): string[] {
  const [had, has] = [new Set(old), new Set(fresh)];
  const added = new Map(fresh.filter((line) => !had.has(line)).map((line) => [lettersOf(line), line]));
  added.delete('');
  return old.flatMap((line) => {
    const now = !has.has(line) && added.get(lettersOf(line));
    return now ? `“${line}” is now “${now}”` : [];
  });
}

/**
 * Returns a sentence for each table in which a conversion changed only numbers. Markers do not record numbers, so we
 * cannot know whether the author edited the table or the list, and the sentence must suit both cases.
 */
export function replacedFigures(before: string, after: string, names: ReadonlyArray<string | null>): string[] {
  const converted = findBlocks(after).blocks;
  return findBlocks(before).blocks.flatMap(({ kept, firstLine }, index) => {
    const changes = kept ? changesBetween(linesOf(kept.table), linesOf(converted[index]?.kept?.table)) : [];
    if (changes.length === 0) return [];
    const rest = changes.length > MOST_NAMED ? `; and ${changes.length - MOST_NAMED} more` : '';
    const table = `the table ${names[index] ? `of ${names[index]}, ` : ''}at line ${firstLine}`;
    return `In ${table}, ${changes.slice(0, MOST_NAMED).join('; ')}${rest}.`;
  });
}
