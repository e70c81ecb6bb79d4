import { quote } from '../text.js';
import { mergeTags, readDetail } from './details.js';
import { readLabel } from './labels.js';
import type { Line } from './lines.js';
import { readPhrase } from './phrase.js';
import type { Doubt, Lexicon, Phrase, Tags } from './reading.js';

import type { Cell } from './tables.js';

/** Reads a row by its header. A table with several name columns has an item under each. */
export function readRow(line: Line, cells: readonly Cell[], lexicon: Lexicon): Phrase[] {
  const phrases: Phrase[] = [];
  const names = cells.filter(({ heading }) => heading.column === 'name');
  for (const { text, offset, heading } of cells) {
    if (heading.column === 'coin') phrases.push({ reading: readPhrase(`${text} ${heading.text}`, lexicon), offset });
  }
  for (const [index, name] of names.entries()) {
    const quantityFirst = cells[0]?.heading.column === 'quantity';
    const [from, to] = quantityFirst
      ? [names[index - 1]?.offset ?? -1, names[index + 1] ? name.offset : Infinity]
      : [index > 0 ? name.offset : -1, names[index + 1]?.offset ?? Infinity];
    const tags: Tags = {};
    const details: string[] = [];
    const doubts: Doubt[] = [];
    for (const cell of cells) {
      if (cell.offset > from && cell.offset < to) readCell(cell, name.text, { tags, details, doubts }, lexicon);
    }
    const end = name.offset + name.text.length;
    const bold = line.bold
      .filter(([start]) => start >= name.offset && start < end)
      .map((range) => line.text.slice(...range));
    const reading = readPhrase(name.text, lexicon, { tags, details, bold });
    if (
      cells.some(({ heading }) => heading.looksEach) &&
      reading.quantity > 1 &&
      tags.weight &&
      tags.weight.value !== reading.item?.pounds &&
      !reading.item?.bundle
    ) {
      const reason = `The weight of ${quote(reading.name)} is taken as the total, though other rows give the weight of one. Head the column “Weight each” or “Total weight”.`;
      doubts.push({ ruleId: 'guessed-quantity', reason });
    }
    reading.doubts.push(...doubts);
    phrases.push({ reading, offset: name.offset });
  }
  return phrases;
}

function readCell(
  { text, heading }: Cell,
  name: string,
  row: { tags: Tags; details: string[]; doubts: Doubt[] },
  lexicon: Lexicon,
): void {
  const { column, unit } = heading;
  if (column === 'flag') {
    if (/^carried/i.test(heading.text) && /^(?:n|no|false)$/i.test(text)) row.tags.place = 'dropped';
    if (/^(?:y|yes|x|true|✓|✔|\[x\])$/i.test(text)) mergeTags(row.tags, readDetail(heading.text, lexicon) ?? {});
  } else if (column === 'place') mergeTags(row.tags, readLabel(text, lexicon).tags);
  else if (column === 'notes') {
    // A number among the notes is never the quantity.
    if (!/^[\d.,\s]+$/.test(text)) row.details.push(text);
  } else if (column && /quantity|weight|each|total|cost/.test(column)) {
    const detail = readDetail(
      column !== 'quantity' && /[\d.]$/.test(text) && !/[a-z]/i.test(text) ? `${text} ${unit}` : text,
      lexicon,
    );
    for (const count of detail?.counts ?? []) count.bare = false;
    if (detail?.weight && column !== 'weight') detail.weight.each = column === 'each';
    if (detail) mergeTags(row.tags, detail);
    else
      row.doubts.push({
        ruleId: 'unread-detail',
        reason: `${quote(text)} under ${quote(heading.text)} is not read for ${quote(name)}. Write a plain number.`,
      });
  }
}
