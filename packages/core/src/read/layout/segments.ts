import { flatMap } from '../../basics/lists.js';
import { type Phrase, withExtras } from '../resolve/phrase.js';
import { type Piece, piecesOf } from '../resolve/separators.js';
import type { Lexicon } from '../tokens/lexicon.js';
import { isCapitalised, type Tokens, trimmed } from '../tokens/token.js';
import type { Label } from './label.js';
import { isLabelFor } from './label-shape.js';
import { readLabel } from './labels.js';

/** A label with the items after it. Most lines are a single segment with no label. */
export interface Segment {
  label?: Label;
  /** Undefined for a label with no items after it on the line. */
  phrases?: readonly Phrase[];
  listsHolder?: boolean;
  endsInOr?: boolean;
  isLettered?: boolean;
}

/** Every phrase of a line, including those that are named inside another. */
export function phrasesOfLine(segments: readonly Segment[]): Phrase[] {
  return flatMap(segments, ({ phrases = [] }) => flatMap(phrases, withExtras));
}

/** Cuts a line before each further label: `Worn: plate. Stored: tent`. */
export function segmentsOf(tokens: Tokens, lexicon: Lexicon): Tokens[] {
  if (!tokens[0]?.bold && !tokens.some(({ key }) => key === ':')) return [tokens];
  const segments: Tokens[] = [];
  let from = 0;
  for (const piece of piecesOf(tokens).slice(1)) {
    if (!startsLabel(piece, () => trimmed(tokens.slice(from, piece.from)), lexicon)) continue;
    segments.push(tokens.slice(from, piece.from));
    from = piece.from;
  }
  return [...segments, tokens.slice(from)];
}

function startsLabel({ tokens, separator }: Piece, before: () => Tokens, lexicon: Lexicon): boolean {
  // A label ends at its colon, or where its bold type ends.
  const isBold = tokens[0]?.bold && separator !== 'comma';
  const end = tokens.slice(0, 5).findIndex(({ key, bold }) => key === ':' || (isBold && !bold));
  if (end <= 0 || separator === 'and') return false;
  const followsLabel = before().some(({ key }) => key === ':');
  if (separator === 'comma' && !followsLabel) return false;
  const label = readLabel(tokens.slice(0, end), lexicon);
  const { item } = label.phrase;
  if (label.lists === 'notes' || label.lists === 'contents' || item?.kind === 'coin') return false;
  if (label.known) return !item || Boolean(label.holder ?? label.facts.place ?? item.vague);
  // After an item, `Price: 5 gp` is a detail and not a new label. Unknown words start a new label only if they have a
  // capital, and follow an earlier label or a full stop.
  const right = tokens.slice(end + 1);
  const isAlike = (followsLabel || separator === 'stop') && isCapitalised(tokens[0]) && tokens[end]?.key === ':';
  return isAlike && isLabelFor(label, right, true, !label.isPlace, lexicon);
}
