import { calculate, type Message } from '@encumbrance/core';
import type { EditorBlock } from './editor-block.ts';

/** A heading, a tag, a brew's command or a sentence. */
const PROSE = /^\s*[#<{\\`~]|[.!?:]["”’*_]*\s*$/;
const MOST_LINES = 50;

function isGear(line: string): boolean {
  if (PROSE.test(line)) return false;
  const { results: [result] = [], messages } = calculate(line, { system: '5e' });
  const items = result ? [...result.rows.flatMap((row) => row.items), ...result.free] : [];
  // One known item is enough to count as gear, unless it is among the unknown words of a sentence.
  const unknown = messages.filter(({ ruleId }) => ruleId === 'unknown-item').length;
  return items.length > 2 * unknown;
}

/**
 * Warns about gear in the paragraph under a block's closing fence. People put it there by typing at the end of a file.
 */
export function strayGear(text: string, sources: readonly EditorBlock[]): Message[] {
  const lines = text.split('\n');
  return sources.flatMap(({ line: opening, text: list, lastLine }, index): Message[] => {
    const closing = opening + 1 + (list === '' ? 0 : list.split('\n').length);
    const fence = lines[closing - 1] ?? '';
    // Text after a stored table, or after a block in a quote or a list, is ordinary prose.
    if (closing !== lastLine || !/^[`~]/.test(fence)) return [];
    const below = lines.slice(lastLine, (sources[index + 1]?.firstLine ?? lines.length + 1) - 1);
    const start = below.findIndex((line) => line.trim() !== '');
    // The paragraph also ends at another fence, whose contents are not stray gear.
    const blank = below.findIndex((line, at) => at >= start && /^\s*(?:$|```|~~~)/.test(line));
    const paragraph = start < 0 ? [] : below.slice(start, blank < 0 ? undefined : blank);
    if (!paragraph.slice(0, MOST_LINES).some(isGear)) return [];

    const end = { endLine: lastLine + start + paragraph.length, endColumn: (paragraph.at(-1)?.length ?? 0) + 1 };
    const moved = [...paragraph, fence].join('\n');
    return [
      {
        severity: 'warning',
        ruleId: 'uncounted-line',
        reason: 'This gear is below the end of its block, so it is not counted.',
        line: lastLine + start + 1,
        column: 1,
        ...end,
        fixes: [{ title: 'Move it into the block', line: closing, column: 1, ...end, text: moved }],
      },
    ];
  });
}
