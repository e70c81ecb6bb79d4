import type { Wording } from '../model/display.js';
import type { Result } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';
import { gold, inReadingOrder } from './party-words.js';

/** What to leave, to reach the next lighter status. */
export function adviceParts({ advice, systemName }: Result, _wording: Wording, isCompared: boolean): Part[] {
  if (!advice) return [];
  const { statusLabel, leave, value } = advice;
  const things = allOf(inReadingOrder(leave).map(({ label }) => label));
  const text =
    statusLabel === null
      ? 'No lighter status is in reach without leaving what is worn, has no price or is marked to keep.'
      : leave.length === 0
        ? 'Nothing need be left.'
        : `Leave ${things}, a loss of ${gold(value)}, to be ${statusLabel.charAt(0).toLowerCase()}${statusLabel.slice(1)}.`;
  return [paragraph(['encumbrance-advice'], isCompared ? `Advice (${systemName}):` : 'Advice:', text)];
}
