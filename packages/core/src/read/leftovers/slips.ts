import { capitalise } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import { keyOf } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import { ADJECTIVES, STUFFS } from '../english/descriptions.js';
import { NO_SLIPS, TAGS, WORDS_THAT_MATTER } from '../english/tags.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, type Offsets, spanOf, type Tokens, textOf } from '../tokens/token.js';

/** Finds a typo for one of a system's own tags or counts, such as `(pety)`. */
export function tagTypo(words: Tokens, { tags, counts = tags, catalogue }: Lexicon): Doubt<Offsets> | undefined {
  const [at, text] = [spanOf(words), textOf(words)];
  const meant = tags.size > 0 && !TAGS.has(words[0]) ? nearest(text.toLowerCase(), [...tags, ...counts]) : undefined;
  if (!meant || meant === text.toLowerCase() || catalogue.get(keyOf(text))) return undefined;
  return {
    code: 'word-slip',
    at,
    text,
    meant,
    edits: [{ at, text: isCapitalised(words[0]) ? capitalise(meant) : meant }],
  };
}

/** Finds a typo for a word that changes the load: `Mithrl plate`, `(droped)`. */
export function slipAmong(words: Tokens, { catalogue }: Lexicon): Doubt<Offsets> | undefined {
  for (const word of words) {
    const isKnown =
      word.key.length < 5 ||
      WORDS_THAT_MATTER.has(word) ||
      ADJECTIVES.has(word) ||
      STUFFS.has(word) ||
      TAGS.has(word) ||
      catalogue.get(word.key);
    const meant = isKnown || NO_SLIPS.has(word) ? undefined : nearest(word.key, WORDS_THAT_MATTER.keys());
    const text = meant && (isCapitalised(word) ? meant.charAt(0).toUpperCase() + meant.slice(1) : meant);
    if (text)
      return { code: 'word-slip', at: spanOf([word]), text: word.text, meant, edits: [{ at: spanOf([word]), text }] };
  }
  return undefined;
}
