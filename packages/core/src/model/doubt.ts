import type { Range } from './messages.js';

/** What the reader can be unsure of. `words/doubt-sentences.ts` has the sentence and severity for each. */
export type DoubtCode =
  // What the item is.
  | 'unknown'
  | 'slip'
  | 'word-slip'
  | 'vague'
  | 'other-sense'
  | 'two-items'
  | 'outsize'
  | 'filled'
  | 'counts-as'
  // How many there are.
  | 'vague-count'
  | 'two-counts'
  | 'bags'
  | 'fraction'
  | 'dotted'
  | 'bare-length'
  | 'bare-count'
  | 'second-number'
  | 'not-a-count'
  | 'number-in-name'
  | 'placeholder'
  | 'no-amount'
  | 'no-worth'
  | 'limit-unread'
  | 'limit-or-contents'
  | 'one-inside'
  | 'used-of-what'
  | 'overdrawn'
  | 'taken'
  | 'average'
  | 'choice'
  | 'wide-choice'
  | 'minus'
  | 'twice'
  | 'starting-money'
  | 'critical'
  | 'armour-class'
  | 'own-weight'
  | 'list-total'
  | 'whose-total'
  | 'whose-cost'
  | 'bundle'
  | 'plural'
  | 'count-inside'
  | 'numbered'
  | 'once'
  // What it weighs or is worth.
  | 'large-estimate'
  | 'each-or-total'
  | 'thousands'
  | 'bag-weight'
  | 'loaded'
  | 'weight-includes'
  | 'cost-includes'
  | 'price-or-coins'
  | 'price-or-contents'
  | 'shop-name'
  | 'price-or-stock'
  | 'sum-is-money'
  | 'sum-is-price'
  | 'sum-is-contents'
  // Where it is.
  | 'maybe-elsewhere'
  | 'nothing-carried'
  | 'shared-place'
  | 'split-places'
  | 'loose-tack'
  | 'runs-on'
  | 'section-ended'
  | 'section-goes-on'
  | 'pack-listed'
  | 'pack-spelt-out'
  // What is taken off the list.
  | 'named-again'
  | 'told-again'
  | 'loss-unread'
  | 'balance'
  | 'used-tool'
  | 'picked-up'
  | 'part-gone'
  // Text that was not read.
  | 'number-unread'
  | 'count-unread'
  | 'unusable'
  | 'figure-unread'
  | 'item-unread'
  | 'lack-unread'
  | 'unread-cell'
  | 'too-long'
  | 'label-item'
  | 'remark-item'
  | 'joined'
  | 'mention'
  | 'large-mention'
  | 'remark'
  // Settings.
  | 'set-twice'
  | 'modifier'
  | 'indented-setting'
  | 'container-capacity'
  | 'sheet-capacity'
  | 'misspelt-setting';

/** A guess about this much weight or money gets a warning. A smaller one is only noted in the working. */
export const LARGE_GUESS = { pounds: 20, gold: 100 } as const;

export interface Edit<Place = Range> {
  readonly at: Place;
  readonly text: string;
}

/** A guess by the reader, as data. It is put into words only after reading. */
export interface Doubt<Place = Range> {
  readonly code: DoubtCode;
  readonly at: Place;
  /** The item that it is about, as typed. */
  readonly name?: string;
  /** The words that caused the doubt. */
  readonly text?: string;
  /** What those words were read as, or may be a typo for. */
  readonly meant?: string;
  readonly amount?: number;
  /** One suggested edit for each possible reading. */
  readonly edits?: ReadonlyArray<Edit<Place>>;
}

export function located<Place>(doubt: Doubt<Place>, locate: (place: Place) => Range): Doubt {
  return { ...doubt, at: locate(doubt.at), edits: doubt.edits?.map(({ at, text }) => ({ at: locate(at), text })) };
}
