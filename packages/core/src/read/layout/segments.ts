import type { Phrase } from '../resolve/phrase.js';
import { piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { type Tokens, trimmed } from '../tokens/token.js';
import { type Label, readLabel } from './labels.js';

/** A label with the items after it. Most lines are one, with no label. */
export interface Segment {
  label?: Label;
  /** A label that stands alone has none. */
  phrases?: readonly Phrase[];
  listsHolder?: boolean;
  endsInOr?: boolean;
  isLettered?: boolean;
}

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
