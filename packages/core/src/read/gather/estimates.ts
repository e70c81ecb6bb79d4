// A heavy item whose weight is only our estimate gets a warning, with a fix that writes the weight down.
import { type Doubt, LARGE_GUESS, located } from '../../model/doubt.js';
import type { Entry } from '../../model/entry.js';
import { after, nameSpan } from '../resolve/phrase.js';
import { isTableRow, type Listing } from './listing.js';

/** The edit only marks where the weight goes. Scoring adds the weight, in the block's own unit. */
export function doubtEstimate(listing: Listing, entry: Entry, contents: readonly Listing[] = []): Doubt[] {
  const { item, poundsEach, weightStated, pack } = entry;
  if (!item.estimated || item.contents || weightStated || pack || poundsEach < LARGE_GUESS.pounds) return [];
  const { phrase, locate } = listing;
  const at = nameSpan(phrase);
  const estimate = { code: 'large-estimate', at, name: phrase.name } as const;
  // In `Keg of ale`, brackets after the first word would cut the name in two.
  const end = phrase.extras.some(({ runsOn }) => !runsOn) ? phrase : at;
  if (phrase.words.length > 0) return [located({ edits: [after(end, '')], ...estimate }, locate)];
  // In `Mace (in the crate)` the crate has no line of its own, so the fix adds one.
  const [inside] = contents;
  const edits = inside && !isTableRow(inside) ? [after(inside.phrase, `, ${phrase.name}`)] : [];
  return [located({ edits, ...estimate }, locate)];
}
