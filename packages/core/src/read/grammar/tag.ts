import { weaponProperties } from '../../catalogue/item.js';
import { FILLERS } from '../english/figures.js';
import { AFTER_PLACE, ON_PERSON } from '../english/places.js';
import { ARTICLES } from '../english/sentences.js';
import { TAGS, TRAILING_TAGS } from '../english/tags.js';
import { isKey, textOf } from '../tokens/token.js';
import type { Rule } from './rule.js';

/** Reads a tag: `worn`, `not proficient`, `requires attunement by a wizard`, `worn on the left hand`. */
export const tag: Rule = ({ tokens, at, inDetail }) => {
  if (!inDetail && (at === 0 || !TRAILING_TAGS.has(tokens[at]))) return undefined;
  // In `Amulet of the Lost` the last word is part of the name, not a tag.
  if (!inDetail && isKey(tokens[at - 1], 'of', 'the')) return undefined;
  // Skip an article, so that `on my belt` matches `on belt`.
  const hasArticle = ARTICLES.has(tokens[at + 1]);
  const found = TAGS.at(hasArticle ? tokens.slice(0, at + 6).toSpliced(at + 1, 1) : tokens, at);
  if (!found) return undefined;
  const { meaning: facts } = found;
  const end = hasArticle && found.end > at + 1 ? found.end + 1 : found.end;
  const next = tokens[end]?.key ?? '';
  const runsOn = facts.attunement
    ? next === 'by'
    : facts.place &&
      facts.place !== 'stored' &&
      !(tokens[at]?.key === 'traded' && next === 'for') &&
      AFTER_PLACE.has(next);
  // What is `stashed in my boot` is still carried.
  if (inDetail && runsOn)
    return { end: tokens.length, facts: facts.lies && ON_PERSON.has(tokens.at(-1)) ? { carried: true } : facts };
  return inDetail || end === tokens.length ? { end, facts } : undefined;
};

/** A tag that some system declares. */
export const systemTag: Rule = ({ tokens, at, inDetail, lexicon }) => {
  if (!inDetail || lexicon.tags.size === 0) return undefined;
  const typed = textOf(tokens.slice(at)).toLowerCase();
  // If a system has a count called `paws`, `(in paw)` refers to it.
  const bare = typed.replace(/^(?:in|on) (?:the |my )?/, '');
  const text = [typed, ...[bare, `${bare}s`].filter((name) => lexicon.counts?.has(name))].find((name) =>
    lexicon.tags.has(name),
  );
  if (!text) return undefined;
  const usual = TAGS.at(tokens, at);
  return { end: tokens.length, facts: { ...(usual?.end === tokens.length && usual.meaning), tags: [text] } };
};

/** Reads words that describe an unknown weapon: `weapon`, `heavy`, `two-handed`. */
export const weaponWord: Rule = ({ tokens, at, inDetail }) => {
  if (!inDetail) return undefined;
  const key = tokens[at]?.key;
  if (key === 'weapon') return { end: at + 1, facts: { weapon: true } };
  const handed = key === 'two' ? [at + 1, at + 2].find((index) => tokens[index]?.key === 'handed') : undefined;
  if (handed) return { end: handed + 1, facts: { properties: ['two-handed'] } };
  const property = weaponProperties.find((candidate) => candidate === key && candidate !== 'ammunition');
  return property && { end: at + 1, facts: { properties: [property] } };
};

/** Claims filler words next to a figure, and a final `x` that ticks an item off. */
export const filler: Rule = ({ tokens, at, inDetail }) =>
  (inDetail && FILLERS.has(tokens[at])) || (at > 0 && at === tokens.length - 1 && tokens[at]?.text === 'x')
    ? { end: at + 1, facts: {} }
    : undefined;
