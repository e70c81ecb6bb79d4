// Warns about words that suggest that an item is not carried, such as `Bram has it`.

import { MAYBE_ELSEWHERE } from '../english/places.js';
import { OWNERS } from '../english/sentences.js';
import { isProperName } from '../grammar/whereabouts.js';
import { after, doubt, type Phrase } from '../resolve/phrase.js';
import { isCapitalised, isKey, spanOf, type Tokens, textOf } from '../tokens/token.js';

export function mayBeElsewhere(words: Tokens): boolean {
  const isOnAnother =
    words.length === 3 &&
    isKey(words[0], 'worn', 'held', 'wielded') &&
    words[1]?.key === 'by' &&
    isCapitalised(words[2]);
  return (
    isOnAnother ||
    words.some((_, at) => {
      const end = MAYBE_ELSEWHERE.at(words, at)?.end;
      return end !== undefined && !OWNERS.has(words[end]) && !words.slice(end).some(({ key }) => key === 'by');
    })
  );
}

/** Whether a note seems to name a person or a beast that has the item: `on Bess`, `with Bram`, `on Bess's back`. */
export function namesBearer([link, name, ...rest]: Tokens): boolean {
  if (!name || (link?.text !== 'on' && link?.text !== 'with' && link?.text !== 'w/')) return false;
  return (
    isProperName(name) && (rest.length === 0 || (link.text === 'on' && rest.length === 1 && /['’]s$/.test(name.text)))
  );
}

export function doubtPlace(phrase: Phrase, tokens: Tokens): boolean {
  const { carried, place, within } = phrase.facts;
  if (carried || place || within) return false;
  return doubt(phrase, 'maybe-elsewhere', {
    at: spanOf(tokens),
    text: textOf(tokens),
    edits: [after(phrase, ' (carried)'), after(phrase, ' (not carried)')],
  });
}
