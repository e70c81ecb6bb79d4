import { nearest } from '../../catalogue/suggest.js';
import type { Doubt } from '../../model/doubt.js';
import { ADJECTIVES, STUFFS } from '../english/descriptions.js';
import { NO_SLIPS, TAGS, WORDS_THAT_MATTER } from '../english/tags.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, type Span, spanOf, type Tokens } from '../tokens/token.js';

/** A near miss of a word that changes the load: `Mithrl plate`, `(droped)`. */
export function slipAmong(words: Tokens, { catalogue }: Lexicon): Doubt<Span> | undefined {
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
