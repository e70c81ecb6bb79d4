import { isPlural } from '../../catalogue/words.js';
import type { Doubt } from '../../model/doubt.js';
import { EVERYDAY_NOUNS } from '../english/descriptions.js';
import { OPENS_ELSEWHERE } from '../english/places.js';
import type { Label } from '../layout/labels.js';
import { wordsIn } from '../names/look-up.js';
import { thingsIn } from '../names/things.js';
import { after } from '../resolve/phrase.js';
import { likelyTypo } from '../resolve/slips.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, type Span, spanOf, textOf } from '../tokens/token.js';
import { mayBeElsewhere } from './places.js';
import { slipAmong } from './slips.js';

/** A label in somebody's own words may name an item, or a place that is not known. */
export function doubtLabel(
  { tokens, known, phrase, holder, lists }: Label,
  isAlone: boolean,
  lexicon: Lexicon,
): Array<Doubt<Span>> {
  // `Choose two:` does not say which.
  if (isKey(tokens[0], 'choose', 'pick', 'select') && lists !== 'options')
    return [{ code: 'wide-choice', at: spanOf(tokens), text: textOf(tokens) }];
  const subtotal = holder ? undefined : phrase.facts.weight?.value;
  if (known)
    return subtotal ? [{ code: 'weight-includes', at: spanOf(tokens), name: phrase.name, amount: subtotal }] : [];
  const [at, text, words] = [spanOf(tokens), textOf(tokens), wordsIn(tokens)];
  const { item, name } = phrase;
  const slip = words.length <= 2 ? slipAmong(words, lexicon) : undefined;
  const meant = item ?? (words.length > 1 ? likelyTypo(words, lexicon.catalogue)?.item : undefined);
  if (slip) return [slip];
  if (meant?.holds && !item)
    return [{ code: 'word-slip', at, text, meant: meant.name, edits: [{ at, text: meant.name }] }];
  // An empty place on a form names what could fill it.
  const isPlace = phrase.plain && /clothing|jewellery|shield/.test(item?.kind ?? '');
  if (isAlone && item && item.pounds > 0 && !isPlural(name) && !isPlace && !EVERYDAY_NOUNS.has(words.at(-1)))
    return [{ code: 'label-item', at, text }];
  const [thing] = isAlone && !item ? thingsIn(words, lexicon) : [];
  if (thing && thing.words[0] === words[0] && thing.words.length > 1 && !thing.item.vague)
    return [{ code: 'label-item', at, text }];
  const isHinted =
    mayBeElsewhere(words) ||
    OPENS_ELSEWHERE.has(words[0]) ||
    (isKey(words[0], 'in', 'inside', 'with') && words.length > 1);
  return isHinted && !phrase.facts.carried
    ? [{ code: 'maybe-elsewhere', at, text, edits: [after(at, ' (carried)'), after(at, ' (not carried)')] }]
    : [];
}
