// The lines that are indented under an item and only describe it.
import type { Line } from '../../read/lines/line.js';
import type { BlockLayout, Outline } from '../../read/outline.js';
import type { Phrase } from '../../read/resolve/phrase.js';
import { textOf } from '../../read/tokens/token.js';

export interface Description {
  /** The item that it describes. */
  phrase: Phrase;
  text: string;
}

/** The description under each line that has just one item, by the index of that line. */
export function descriptionsIn({ lines, tables }: BlockLayout, { readings }: Outline): Map<number, Description> {
  const descriptions = new Map<number, Description>();
  /** The indexes of the lines that the current line is indented under. */
  const parents: number[] = [];
  const phrasesAt = (index: number): readonly Phrase[] =>
    readings[index]?.segments.flatMap(({ phrases = [] }) => phrases) ?? [];
  for (const [index, line] of lines.entries()) {
    while ((lines[parents.at(-1) ?? -1]?.indent ?? -1) >= line.indent) parents.pop();
    if (readings[index]?.segments.length || tables.has(line)) {
      parents.push(index);
      continue;
    }
    const owner = parents.at(-1) ?? -1;
    const [phrase, another] = phrasesAt(owner);
    if (!phrase || another) continue;
    const before = descriptions.get(owner)?.text;
    descriptions.set(owner, { phrase, text: before ? joined(before, line) : textOf(line.marked().content) });
  }
  return descriptions;
}

/** A bullet starts a new point, and any other line continues the text. */
function joined(text: string, line: Line): string {
  return `${text}${line.bulleted && /[\p{L}\d)]$/u.test(text) ? ';' : ''} ${textOf(line.marked().content)}`;
}
