import type { Wording } from '../model/display.js';
import type { Way } from '../model/plan.js';
import type { Result } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';
import { gold, inReadingOrder } from './party-words.js';

const OUT_OF_REACH = 'No lighter status is in reach without leaving what is worn, has no price or is marked to keep.';

/** What to leave, to reach the next lighter status. */
export function adviceParts({ advice, systemName }: Result, _wording: Wording, isCompared: boolean): Part[] {
  if (!advice) return [];
  const { statusLabel, leave, essentials, otherwise } = advice;
  const sentences =
    statusLabel === null
      ? [otherwise ? `Leave ${told(otherwise)}.` : OUT_OF_REACH]
      : [
          leave.length === 0 ? 'Nothing need be left.' : `Leave ${told(advice)}.`,
          essentials && `That takes ${allOf(essentials)}, since nothing else will do.`,
          otherwise && `Or leave ${told(otherwise, otherwise.statusLabel !== statusLabel)}.`,
        ];
  const lead = isCompared ? `Advice (${systemName}):` : 'Advice:';
  return [paragraph(['encumbrance-advice'], lead, sentences.filter(Boolean).join(' '))];
}

/** `Bedroll, a loss of 1 gp, to be unencumbered`. */
function told({ statusLabel, leave, value }: Way, namesStatus = true): string {
  const things = inReadingOrder(leave).map((each) => (each.value === null ? `${each.label} (no price)` : each.label));
  const loss = leave.some((each) => each.value !== null) ? `, a loss of ${gold(value)}` : '';
  const status = statusLabel && `${loss && ','} to be ${statusLabel.charAt(0).toLowerCase()}${statusLabel.slice(1)}`;
  return allOf(things) + loss + (namesStatus ? status : '');
}
