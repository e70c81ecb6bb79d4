import type { Lexicon } from '../lexicon.js';
import { piecesOf } from '../resolve/separators.js';
import { type Tokens, trimmed } from '../tokens/token.js';
import { readLabel } from './labels.js';

/** Cuts a line before each further label: `Worn: plate. Stored: tent`. */
export function segmentsOf(tokens: Tokens, lexicon: Lexicon): Tokens[] {
  const segments: Tokens[] = [];
  let from = 0;
  for (const piece of tokens[0]?.bold || tokens.some(({ key }) => key === ':') ? piecesOf(tokens).slice(1) : []) {
    // A label ends at its colon, or where its bold type does.
    const isBold = piece.tokens[0]?.bold && piece.separator !== 'comma';
    const colon = piece.tokens.slice(0, 5).findIndex(({ key, bold }) => key === ':' || (isBold && !bold));
    const label =
      colon > 0 &&
      piece.separator !== 'and' &&
      trimmed(tokens.slice(from, piece.from)).some(({ key }) => key === ':' || piece.separator !== 'comma')
        ? readLabel(piece.tokens.slice(0, colon), lexicon)
        : undefined;
    if (
      !label?.known ||
      label.lists === 'notes' ||
      label.lists === 'contents' ||
      label.phrase.item?.kind === 'coin' ||
      (label.phrase.item && !label.holder && !label.facts.place && !label.phrase.item.vague)
    )
      continue;
    segments.push(tokens.slice(from, piece.from));
    from = piece.from;
  }
  return [...segments, tokens.slice(from)];
}
