import { exactly } from '../catalogue/lookup.js';
import { wordsOf } from '../catalogue/words.js';
import { LETTERS, quote } from '../text.js';
import type { DetailGroup } from './apply-details.js';
import { takeClause, unpack } from './clauses.js';
import { takeLeadingCount, takeMultiplier, takeTrailingCount } from './counts.js';
import { takeMeasures, takeMoney, tidy } from './measures.js';
import { identify } from './name.js';
import type { Lexicon, Reading, ReadPart, Tags } from './reading.js';
import { NUMBER_WORDS, STUFFS } from './vocabulary.js';

const STRAY_PUNCTUATION = new RegExp(String.raw`^[^${LETTERS}\d+."'<&~]+|[ .,;!?@]+$`, 'g');
const LETTER = new RegExp(`[${LETTERS}]`);
const SENTENCE_START = /^(?:(?:I|[Hh]e|[Ss]he|[Tt]hey|[Ww]e) )?(?:also )?(?:ha(?:s|ve)|carr(?:y|ies)|wears?|wields?) /;
const SPELT_LENGTH = /(?<=\w )(\w+)-foot\b/;
const SPACED_THOUSANDS = /^\d{1,3}(?: \d{3})+(?= ?[gscep]p\b)/i;

/** Reads a name and the figures around it. Returns what followed a comma, which is a detail: `Clothes, fine`. */
export function readHead(
  reading: Reading,
  head: string,
  bold: readonly string[],
  lexicon: Lexicon,
  inner: ReadPart,
): DetailGroup[] {
  const isWholeName = (text: string): boolean => exactly(wordsOf(text), lexicon.catalogue) !== undefined;
  let name = tidy(head.replace(/ w\/ ?/gi, ' with '))
    .replace(STRAY_PUNCTUATION, '')
    .replace(/^(["'])([^"]*)\1$/, '$2')
    .replace(SENTENCE_START, '');

  // `Nine Lives Stealer` and `Two-handed sword` start with no count.
  if (name.includes('+') || !isWholeName(name)) {
    name = takeClause(reading, name, lexicon, inner).replace(SPELT_LENGTH, (all, word: string) =>
      NUMBER_WORDS.has(word) ? `${NUMBER_WORDS.get(word)} ft` : all,
    );
    if (/\d/.test(name)) name = takeFigures(name, reading.tags, lexicon);
    if (!isWholeName(name)) name = takeLeadingCount(name, reading.tags);
    name = name.replace(/^(?:of|in|worth of) | (?:weighing|weighs|each|[@.]+)$/gi, '');
    if (/\d|day|week/.test(name) && !isWholeName(name)) name = takeTrailingCount(name, reading.tags);
  }

  const comma = name.indexOf(',');
  const first = name.slice(0, comma);
  const isQualified = comma > 0 && !isWholeName(name) && inner(first).item && !STUFFS.has(first.toLowerCase());
  reading.name = isQualified ? first : name;
  if (!unpack(reading, lexicon, inner)) identify(reading, bold, lexicon);
  if (/^-\d/.test(head) && reading.item?.kind === 'coin') {
    reading.doubts.push({
      ruleId: 'guessed-quantity',
      reason: `${quote(head.trim())} is added, not taken away. Write what is left.`,
    });
  }
  return isQualified ? [{ text: name.slice(comma + 1), bracketed: false }] : [];
}

function takeFigures(name: string, tags: Tags, lexicon: Lexicon): string {
  const unspaced = name.replace(SPACED_THOUSANDS, (number) => number.replaceAll(' ', ''));
  const rest = takeMultiplier(takeMeasures(unspaced, tags, lexicon), tags);
  const priced: Tags = {};
  const unpriced = takeMoney(rest, priced);
  // A sum with nothing beside it is the item itself.
  if (!LETTER.test(unpriced)) return rest;
  tags.money = priced.money;
  return unpriced;
}
