import { exactly } from '../catalogue/lookup.js';
import { isPlural, wordsOf } from '../catalogue/words.js';
import { DETAIL_MARK } from './brackets.js';
import type { Line } from './lines.js';
import { readPhrase } from './phrase.js';
import type { Lexicon } from './reading.js';

const DANGLING = /(?:\s(?:of|and|an?|the|with|containing|x|×|\+|&))$/;

/** Joins the lines of a list that was wrapped in the middle of an item. */
export function unwrap(lines: readonly Line[], lexicon: Lexicon): Line[] {
  const joined: Line[] = [];
  let previous: Line | undefined;
  for (const line of lines) {
    const open = joined.at(-1);
    if (open && previous && continues(previous, line, open, lexicon)) {
      const offset = open.text.length + 1;
      open.wrapped ??= [];
      open.wrapped.push({ offset, line });
      for (const [start, end] of line.bold) open.bold.push([start + offset, end + offset]);
      open.struck.push(...line.struck);
      open.text += ` ${line.text}`;
    } else joined.push(line);
    previous = line;
  }
  return joined;
}

/** An item wraps over a line or two. A longer run is cut, which loses nothing but keeps each line short. */
const MOST_JOINED = 2000;

function continues(previous: Line, line: Line, open: Line, lexicon: Lexicon): boolean {
  if (line.bulleted || line.afterBlank || line.heading || open.heading || open.cells || line.cells) return false;
  if (open.text.length > MOST_JOINED && !DANGLING.test(previous.text.slice(-12))) return false;
  if (open.text.length > MOST_JOINED * 5 || /^[^,]*:/.test(line.text)) return false;
  const { text } = previous;
  if (DANGLING.test(text.slice(-12)) || /^(?:of|and|with) /.test(line.text)) return true;
  if (text.lastIndexOf('(') > text.lastIndexOf(')') && /^[^(]*\)/.test(line.text)) return true;
  if (/^\([^()]*\)$/.test(line.text) || (line.text.startsWith('(') && text.includes(','))) return true;
  // The rest of a label's items.
  if (text.endsWith(',')) return open.text.includes(':');
  if (!text.includes(',') && !open.wrapped) return false;

  const end = text
    .slice(Math.max(text.lastIndexOf(','), text.lastIndexOf('; ')) + 1)
    .replace(/^.* (?:and|with|containing|holding) /, '')
    .trim();
  const start = /^[^,;(]{0,60}/.exec(line.text)?.[0].replace(/ and .*/, '') ?? '';
  if (end.length > 60 || DETAIL_MARK.test(end) || /[.;:)]$/.test(end.replace(/\bft\.$/, ''))) return false;
  const [left, right, whole] = [end, start, `${end} ${start}`].map((part) => readPhrase(part, lexicon));
  if (!left || !right || !whole?.item) return false;
  if (/^\d+$/.test(end) && /^(?:days?|weeks?|feet|foot|ft|pairs?|flasks|vials|sheets|sets)\b/.test(start)) return true;
  if (right.counted) return false;
  if (/^(?:[\d,]+|two|three|four|five|six|ten|twenty|a dozen)$/i.test(end))
    return isPlural(right.name) || whole.item.kind === 'coin';
  if (left.tags.feet && !left.item) return whole.item.feet !== undefined;
  // `studded leather` / `armour`, `a set of fine` / `clothes`.
  const starts = /\d$/.test(end) ? [] : [left.name, left.name.replace(/^.* of /, '')];
  if (starts.some((name) => exactly(wordsOf(`${name} ${right.name}`), lexicon.catalogue))) return true;
  // `a rusty` / `longsword`: a wrapped line does not start with a capital.
  return !left.item && !left.tags.weight && /^[a-z]/.test(start) && /^(?:an?|the|\d+) /.test(end) && !isPlural(end);
}
