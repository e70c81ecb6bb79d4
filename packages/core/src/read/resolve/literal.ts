// Whether a name is taken literally, because it is in quotes and has a stated weight or cost, or says what it counts
// as: `"Rope, 50 ft (cursed)" x2 (3 lb each)`.

import { clip } from '../../basics/text.js';
import { isTransport } from '../../catalogue/item.js';
import { statesLoad } from '../english/facts.js';
import { parse, readDetail } from '../grammar/index.js';
import { lookUp, named, wordsIn } from '../names/look-up.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { type Tokens, textOf } from '../tokens/token.js';
import type { Phrase } from './phrase.js';
import { piecesOf } from './separators.js';

export function isLiteral(head: Tokens, details: readonly Tokens[], lexicon: Lexicon): boolean {
  if (!head.some(({ kind }) => kind === 'quote') || parse(head, false, lexicon).rest.length !== 1) return false;
  return details.some((detail) =>
    piecesOf(detail).some(
      ({ tokens }) => statesLoad(readDetail(tokens, lexicon)) || named(wordsIn(tokens), lexicon.catalogue),
    ),
  );
}

export function readLiteral(phrase: Phrase, head: Tokens, lexicon: Lexicon): void {
  const { facts, rest } = parse(head, false, lexicon);
  const inner = rest[0]?.inner ?? [];
  const { item } = lookUp(wordsIn(inner), lexicon.catalogue) ?? {};
  // It is one item of the stated weight, even if its name mentions a pack, coins or a mount.
  const isThing = item && !isTransport(item) && !item.contents && item.kind !== 'coin' && !item.bagged && !item.holds;
  Object.assign(phrase, {
    name: clip(textOf(inner), 200),
    words: rest,
    item: isThing ? item : undefined,
    facts,
    isLiteral: true,
    claimed: [...head],
  });
}
