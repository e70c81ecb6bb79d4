// Caches readings, so that a line that comes again in the same context is read once.
import type { Line } from './lines/line.js';
import { spend } from './lines/memory.js';
import { type LineContext, type LineReading, readLine } from './reading.js';
import type { Lexicon } from './tokens/lexicon.js';

interface Remembered extends LineContext {
  /** An id, since a reference to the lexicon would keep all of its document's items in memory. */
  lexiconId: number;
  reading: LineReading;
}

const MOST_READINGS = 4;

const lexiconIds = new WeakMap<Lexicon, number>();
let lexicons = 0;

/** A line that came from data, such as a record in a note's properties, and so needs no reading. */
interface ReadLine extends Line {
  reading: LineReading;
}

export function withReading(line: Line, reading: LineReading): ReadLine {
  return { ...line, reading };
}

export function hasReading(line: Line): line is ReadLine {
  return 'reading' in line;
}

export function recallReading(line: Line, context: LineContext, lexicon: Lexicon): LineReading {
  if (hasReading(line)) return line.reading;
  const { placement, about, noun, stock } = context;
  const lexiconId = lexiconIds.get(lexicon) ?? ++lexicons;
  for (const known of line.readings as Remembered[]) {
    const isSamePosition = known.placement === placement && known.stock === stock;
    if (isSamePosition && known.lexiconId === lexiconId && known.about === about && known.noun === noun)
      return known.reading;
  }
  lexiconIds.set(lexicon, lexiconId);
  // Claims are not cached: only the ledger needs them, and it bypasses this cache.
  const reading: LineReading = { ...readLine(line, context, undefined, lexicon), claims: [] };
  if (line.readings.push({ placement, about, noun, stock, lexiconId, reading }) > MOST_READINGS) line.readings.shift();
  else spend(line.raw, 1);
  return reading;
}
