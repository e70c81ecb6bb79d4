// The part of a phrase before its details: a name, the figures around it, and perhaps what it holds.

import { clip } from '../../basics/text.js';
import type { Item } from '../../catalogue/item.js';
import { merged, NO_FACTS } from '../english/facts.js';
import { ARTICLES } from '../english/sentences.js';
import { parse } from '../grammar/index.js';
import { lookUp, named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, spanOf, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { withoutContents } from './contents.js';
import { identify } from './name.js';
import { unpack } from './packaging.js';
import type { Phrase, ReadPart } from './phrase.js';
import { after, doubt } from './phrase.js';

const LONGEST_NAME = 200;

export function readHead(phrase: Phrase, tokens: Tokens, lexicon: Lexicon, read: ReadPart, noun?: Item): void {
  const isOneName = tokens.every(isWord) && named(tokens, lexicon.catalogue) !== undefined;
  const own = isOneName ? tokens : withoutContents(phrase, tokens, lexicon, read);
  const { facts, claimed, rest, shown } = isOneName
    ? { facts: NO_FACTS, claimed: [], rest: own, shown: own }
    : parse(own, false, lexicon);
  // Drop the `of` that remains after the figure in `50 gp worth of` or `10 lb of` has been claimed.
  const link = claimed.length > 0 && isKey(trimmed(rest)[0], 'of', 'in') ? trimmed(rest).slice(0, 1) : [];
  phrase.facts = merged(facts, phrase.facts);
  // `50 gp in his boot` and `20 gp on ale` are coins with a note, while `50 gp in gems` is what the gems are worth.
  const [next, article] = trimmed(rest);
  if (facts.sums && (isKey(next, 'on', 'to') || (link[0]?.key === 'in' && ARTICLES.has(article)))) {
    phrase.claimed.push(...claimed);
    return;
  }
  phrase.claimed.push(...claimed, ...link);
  phrase.words = trimmed(rest).slice(link.length);
  phrase.name = clip(nameOf(facts.pints ? shown : shown.filter((token) => token !== link[0])), LONGEST_NAME);
  if (!isOneName && unpack(phrase, own, lexicon, read)) return;
  identify(phrase, lexicon, noun);
  endNameAtFigure(phrase, claimed, lexicon, noun);
}

/**
 * Cuts a name at a figure. The figure may end the name, as in `Old coins worth 50 gp today`, or start another item, as
 * in `5 rations 50 ft of rope`.
 */
function endNameAtFigure(phrase: Phrase, claimed: Tokens, lexicon: Lexicon, noun?: Item): void {
  const figure = claimed.find(({ start }) => start > (phrase.words[0]?.start ?? start));
  const before = phrase.words.filter(({ start }) => start < (figure?.start ?? 0));
  const first = before.length < phrase.words.length ? lookUp(wordsIn(before), lexicon.catalogue) : undefined;
  if (!first) return;
  if (!phrase.item) {
    Object.assign(phrase, { words: before, name: nameOf(before) });
    identify(phrase, lexicon, noun);
    return;
  }
  const rest = phrase.words.slice(before.length);
  if (
    figure?.kind === 'number' &&
    rest[0]?.key === 'of' &&
    first.tail.length === 0 &&
    named(wordsIn(rest.slice(1)), lexicon.catalogue)?.pounds
  )
    doubt(phrase, 'two-items', { meant: phrase.item.name.toLowerCase(), edits: [after(spanOf(before), ',')] });
}

/** The words as typed, without stray punctuation at the ends. */
function nameOf(tokens: Tokens): string {
  const first = tokens.findIndex(({ kind, key }) => kind !== 'mark' || /^(?:[+<{$'\\]|and)$/.test(key));
  const last = tokens.findLastIndex(({ kind, key }) => kind !== 'mark' || !/^(?:\.+|[-,;:!?@—|\t=])$/.test(key));
  const kept = tokens.slice(Math.max(first, 0), last + 1);
  return kept.length === 1 && kept[0]?.kind === 'quote'
    ? textOf(kept[0].inner ?? [])
    : textOf(kept).replace(/^'(.*)'$/, '$1');
}
