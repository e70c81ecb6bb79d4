// Tidying a folder, and listing the fixes for one line.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { analyse, menuAt } from '@encumbrance/editing';
import { documentOf, itemLines } from './documents.mjs';

/** Writes 100 notes of 5 blocks each to a folder called `notes`. */
export function writeNotes(parent) {
  const folder = join(parent, 'notes');
  mkdirSync(folder);
  for (let note = 0; note < 100; note++) writeFileSync(join(folder, `${note}.md`), documentOf(5, note * 5));
}

/** A block of 100 lines. The middle one has several items and a typo, so it has a warning's fixes and all four overrules. */
export function longBlock(seed) {
  const lines = [itemLines(50, seed), '* Backpack (rope, 10 torches), 2 longswrods', itemLines(49, seed + 1)];
  return `\`\`\`encumbrance 5e\n${lines.join('\n')}\n\`\`\`\n`;
}

export function readingOf(text) {
  return () => analyse(text).messages;
}

export function fixesOf(text) {
  const line = text.split('\n').findIndex((each) => each.includes('longswrods')) + 1;
  return () => {
    const analysis = analyse(text);
    return menuAt(
      analysis,
      { line, column: 34 },
      analysis.messages.filter((message) => message.line === line),
    );
  };
}
