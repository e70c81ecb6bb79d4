// Equal lines in equal situations share one reading.
import type { Line } from './lines/line.js';
import { spend } from './lines/memory.js';
import { type Reading, readLine, type Situation } from './reading.js';
import type { Lexicon } from './tokens/lexicon.js';

interface Remembered extends Situation {
  /** A number stands for the lexicon, which would keep all of its document's items in memory. */
  lexiconId: number;
  reading: Reading;
}

const MOST_READINGS = 4;

const lexiconIds = new WeakMap<Lexicon, number>();
let lexicons = 0;

export function recallReading(line: Line, situation: Situation, lexicon: Lexicon): Reading {
  const { stance, about, noun } = situation;
  const lexiconId = lexiconIds.get(lexicon) ?? ++lexicons;
  for (const known of line.readings as Remembered[]) {
    if (known.stance === stance && known.lexiconId === lexiconId && known.about === about && known.noun === noun)
      return known.reading;
  }
  lexiconIds.set(lexicon, lexiconId);
  // Only the ledger asks for claims, and it reads afresh.
  const reading: Reading = { ...readLine(line, situation, undefined, lexicon), claims: [] };
  if (line.readings.push({ stance, about, noun, lexiconId, reading }) > MOST_READINGS) line.readings.shift();
  else spend(line.raw, 1);
  return reading;
}
