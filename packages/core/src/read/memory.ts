// What has been read already. Documents list much the same things, and an editor sends the same lines again and again.
import type { Line, Shape } from './layout/line.js';
import type { Lexicon } from './lexicon.js';
import { type Reading, readLine, type Situation } from './reading.js';

export interface Remembered extends Situation {
  /** A number stands for the lexicon, which would keep all of its document's items in memory. */
  lexiconId: number;
  reading: Reading;
}

/** Once this much has been remembered, what was not used since the last time is forgotten. */
const MOST_BYTES = 24_000_000;
/** About what a shape or a reading takes: so much for the line, and so much more for each of its characters. */
const [LINE_BYTES, CHARACTER_BYTES] = [600, 40];
const MOST_READINGS = 4;

let [recent, older] = [new Map<string, Shape>(), new Map<string, Shape>()];
let bytes = 0;

const lexiconIds = new WeakMap<Lexicon, number>();
let lexicons = 0;

function spend(text: string, copies: number): void {
  bytes += (LINE_BYTES + text.length * CHARACTER_BYTES) * copies;
  if (bytes > MOST_BYTES) [recent, older, bytes] = [new Map(), recent, 0];
}

/** The shape of a line. `read` is given a copy of the key, since a slice would keep its whole document in memory. */
export function recallShape(key: string, read: (key: string) => Shape): Shape {
  const known = recent.get(key);
  if (known) return known;
  const own = ` ${key}`.slice(1);
  const shape = older.get(own) ?? read(own);
  spend(own, 1 + shape.readings.length);
  recent.set(own, shape);
  return shape;
}

export function recallReading(line: Line, situation: Situation, lexicon: Lexicon): Reading {
  const { stance, about, noun } = situation;
  const lexiconId = lexiconIds.get(lexicon) ?? ++lexicons;
  for (const known of line.readings) {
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
