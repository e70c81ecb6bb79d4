// The part of a phrase before its details: a name, the figures around it, and perhaps what it holds.

import { clip } from '../../basics/text.js';
import type { Item } from '../../catalogue/item.js';
import { merged, NO_FACTS } from '../english/facts.js';
import { parse } from '../grammar/index.js';
import { lookUp, named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isKey, isWord, type Tokens, textOf, trimmed } from '../tokens/token.js';
import { withoutContents } from './contents.js';
import { identify } from './name.js';
import { unpack } from './packaging.js';
import type { Phrase, ReadPart } from './phrase.js';

const LONGEST_NAME = 200;

export function readHead(phrase: Phrase, tokens: Tokens, lexicon: Lexicon, read: ReadPart, noun?: Item): void {
  const isOneName = tokens.every(isWord) && named(tokens, lexicon.catalogue) !== undefined;
  const own = isOneName ? tokens : withoutContents(phrase, tokens, lexicon, read);
  const { facts, claimed, rest, shown } = isOneName
    ? { facts: NO_FACTS, claimed: [], rest: own, shown: own }
    : parse(own, false, lexicon);
  // Drop the `of` that is left once the figure in `50 gp worth of` or `10 lb of` is claimed.
  const link = claimed.length > 0 && isKey(trimmed(rest)[0], 'of', 'in') ? trimmed(rest).slice(0, 1) : [];
  phrase.facts = merged(facts, phrase.facts);
  phrase.claimed.push(...claimed, ...link);
  phrase.words = trimmed(rest).slice(link.length);
  phrase.name = clip(nameOf(facts.pints ? shown : shown.filter((token) => token !== link[0])), LONGEST_NAME);
  if (!isOneName && unpack(phrase, own, lexicon, read)) return;
  identify(phrase, lexicon, noun);
  // `Old coins worth 50 gp today`: a figure may end the name.
  const figure = claimed.find(({ start }) => start > (phrase.words[0]?.start ?? start));
  const before = phrase.words.filter(({ start }) => start < (figure?.start ?? 0));
  if (phrase.item || before.length === phrase.words.length || !lookUp(wordsIn(before), lexicon.catalogue)) return;
  Object.assign(phrase, { words: before, name: nameOf(before) });
  identify(phrase, lexicon, noun);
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
