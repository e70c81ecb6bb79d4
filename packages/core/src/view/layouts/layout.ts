import { flatMap } from '../../basics/lists.js';
import type { Wording } from '../../model/display.js';
import type { Block, Result } from '../../model/result.js';
import { paragraph } from '../cells.js';
import type { Part } from '../parts.js';
import { adviceParts } from '../party-advice.js';

/** A block that has no error, and so at least one result. */
export interface Scored extends Block {
  results: [Result, ...Result[]];
  wording: Wording;
}

export interface Drawing {
  /** The title to use if the block gives none. If this is undefined too, there is no title. */
  title?: string;
  parts: Part[];
  /** Sentences that a reader needs to make sense of the parts. They open the footnote, whatever `footnotes` says. */
  notes?: string[];
  /** Sentences that are only for the author, shown with `footnotes: all`. */
  working?: string[];
  /** What the parts already show, so that the footnote can leave it out: the uncounted items, or everything. */
  tells?: 'omissions' | 'everything';
}

/** Makes a block's parts. `present` puts the title and the list before them, and the footnote and problems after. */
export type Layout = (block: Scored) => Drawing;

/** Draws each result, under its system's name if there are several. */
export function underEach(results: readonly Result[], draw: (result: Result) => Part[]): Part[] {
  return flatMap(results, (result) => [
    ...(results.length > 1 ? [paragraph(['encumbrance-subtitle'], result.systemName, '')] : []),
    ...draw(result),
  ]);
}

/** The title of a table of what someone carries. */
export function loadTitle({ name, results: [{ capacity }] }: Scored): string {
  return name === null ? 'Carried weight' : capacity === null ? name : `${name}'s carried weight`;
}

/** What to leave behind, where the block asks for advice. */
export function adviceOf({ results, wording }: Scored): Part[] {
  return flatMap(results, (result) => (result.advice ? adviceParts(result, wording, results.length > 1) : []));
}
