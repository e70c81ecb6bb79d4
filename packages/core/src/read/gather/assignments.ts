// Gives each item of a haul the member that its own details name, as in `Idol (to Bo)`.
import { groupBy } from '../../basics/text.js';
import { type Line, rangeIn } from '../lines/line.js';
import { mentionsIn } from '../lines/members.js';
import { type Listing, revise } from './listing.js';

export function assignListings(listings: readonly Listing[], lines: readonly Line[]): void {
  const mentions = lines.flatMap((line) => mentionsIn(line).map((mention) => ({ line, mention })));
  if (mentions.length === 0) return;
  const byLine = groupBy(listings, ({ locate }) => locate({ start: 0, end: 0 }).line);
  for (const { line, mention } of mentions) {
    const before = (byLine.get(rangeIn(line, { start: 0, end: 0 }).line) ?? []).filter(
      ({ phrase }) => phrase.start <= mention.start,
    );
    // Anything named as part of the item goes with it, such as the arrows in `Longbow with 20 arrows (to Bo)`.
    const owner = (before.find(({ phrase }) => mention.start < phrase.end) ?? before.at(-1))?.phrase;
    for (const listing of before) {
      const { start, facts } = listing.phrase;
      if (owner && start >= owner.start) revise(listing, { facts: { ...facts, assignedTo: mention.member } });
    }
  }
}
