import type { Text } from '@codemirror/state';
import type { EditorBlock } from './editor-block.ts';

/**
 * Returns the edit that adds a setting as a block's first line. It uses the block's quote marks and smallest indent,
 * since a more deeply indented line is not read as a setting.
 */
export function settingLine(text: Text, source: EditorBlock, setting: string): { from: number; insert: string } {
  if (source.line >= text.lines) return { from: text.length, insert: `\n${setting}` };
  const lines = source.text.split('\n');
  const first = Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );
  const { from, text: whole } = text.line(source.line + 1 + first);
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((a, b) => Math.min(a, b), indents[0] ?? 0);
  const lead = (source.margins?.[first] ?? 0) + least;
  return { from, insert: `${whole.slice(0, lead)}${setting}\n` };
}
