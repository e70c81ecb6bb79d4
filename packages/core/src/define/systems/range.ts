// Reads ranges such as `up to 5`, `6-10`, `11+` and `2 lb or less`. Statuses, table rows and weights all use them.
import type { TokenCursor } from '../cursor.js';

export interface End<Figure> {
  side: 'from' | 'to';
  figure: Figure;
  /** Whether the figure itself is outside the range, as in `under 5`. */
  exclusive: boolean;
  /** Whether it is just a figure, with no word to say which end of the range it is. */
  isBare?: boolean;
}

type Side = Pick<End<never>, 'side' | 'exclusive'>;

const FROM: Side = { side: 'from', exclusive: false };
const TO: Side = { side: 'to', exclusive: false };
/** The words that come before a figure. */
export const LEADING_WORDS: Readonly<Record<string, Side>> = {
  'up_to|upto and_including?': TO,
  'within|at_most|<_=|≤': TO,
  'no|not more_than|heavier_than|over': TO,
  'under|below|less_than|fewer_than|lighter_than|<': { ...TO, exclusive: true },
  'at_least|from|>_=|≥': FROM,
  'over|above|more_than|greater_than|heavier_than|beyond|past|exceeds|exceeding|>': { ...FROM, exclusive: true },
};
export const TRAILING_WORDS: Readonly<Record<string, Side>> = {
  'or|and less|fewer|under|below|lower|lighter': TO,
  'or|and more|over|above|up|higher|heavier|greater': FROM,
};

/** One end of a range, or both. `figureAt` reads a figure. */
export function rangeAt<Figure>(cursor: TokenCursor, figureAt: () => Figure | undefined): End<Figure>[] | undefined {
  const both = (first: Figure, last: Figure, start = FROM): End<Figure>[] => [
    { ...start, figure: first },
    { ...TO, figure: last },
  ];
  return cursor.attempt(() => {
    const isBetween = cursor.take('between');
    const lead = cursor.choose(LEADING_WORDS);
    const isExact = !lead && cursor.take('exactly|at');
    const figure = figureAt();
    if (figure === undefined) return undefined;
    const last = lead?.side === 'to' ? undefined : cursor.around(isBetween ? 'and #' : 'up_to|to|- #', figureAt);
    if (last !== undefined) return both(figure, last, lead);
    if (isBetween) return undefined;
    const side = lead ?? trailingAt(cursor, figureAt);
    if (side) return [{ ...side, figure }];
    return isExact ? both(figure, figure) : [{ ...TO, figure, isBare: true }];
  });
}

function trailingAt(cursor: TokenCursor, figureAt: () => unknown): Side | undefined {
  if (cursor.take('+')) return FROM;
  // In `4 or over 10` and `4 and up to 10` the words belong to the next figure.
  return cursor.attempt(() => {
    const side = cursor.choose(TRAILING_WORDS);
    return cursor.sees('to|than') || figureAt() !== undefined ? undefined : side;
  });
}
