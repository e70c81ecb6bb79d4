// Doubts about an item that come from the item beside it. Readings are cached, so each doubt goes on a copy.
import { quote } from '../text.js';
import type { Reading } from './reading.js';
import { hides } from './sections.js';

/** `Longsword - my father's, like the shield`. */
export function doubtMention(reading: Reading, mention: Reading): Reading {
  const reason = `${quote(mention.name)} is taken as part of the note on ${quote(reading.name)}, and not counted. Give it a line of its own.`;
  return { ...reading, doubts: [...reading.doubts, { ruleId: 'unread-detail', reason }] };
}

/** In `Tent and bedroll (on the mule)`, the tent may be on the mule too. */
export function doubtSharedPlace(reading: Reading, next: Reading): Reading {
  const { place, within } = next.tags;
  const isAway = hides({ place, holder: within && { reading: within } });
  if (!isAway || reading.tags.place || reading.tags.within) return reading;
  const reason = `${quote(reading.name)} is counted as carried, and not as being where ${quote(next.name)} is. Give each a line of its own.`;
  return { ...reading, doubts: [...reading.doubts, { ruleId: 'guessed-place', reason }] };
}
