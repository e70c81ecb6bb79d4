import { capitalise } from '../basics/text.js';
import type { Wording } from '../model/display.js';
import type { Stowing, Way } from '../model/plan.js';
import type { Result } from '../model/result.js';
import { allOf } from '../words/names.js';
import { paragraph } from './cells.js';
import type { Part } from './parts.js';
import { inReadingOrder, withArticle } from './party-words.js';

const OUT_OF_REACH =
  'No lighter status can be reached without leaving something that is worn, has no price or is marked to keep.';

/** What to leave, to reach the next lighter status. */
export function adviceParts({ advice, systemName }: Result, wording: Wording, isCompared: boolean): Part[] {
  if (!advice) return [];
  const { statusLabel, leave, essentials, otherwise, stow } = advice;
  const [first = '', ...rest] =
    statusLabel === null
      ? [otherwise && `leave ${told(otherwise, wording)}.`]
      : [
          leave.length === 0 ? 'nothing need be left.' : `leave ${told(advice, wording)}.`,
          essentials && `That includes ${allOf(essentials)}, since nothing else ${stow ? 'can be left' : 'is enough'}.`,
          otherwise && `Or leave ${told(otherwise, wording, otherwise.statusLabel !== statusLabel)}.`,
        ];
  const sentences = stow
    ? [stowed(stow), first && `Or ${first}`, ...rest]
    : [capitalise(first) || OUT_OF_REACH, ...rest];
  const lead = isCompared ? `Advice (${systemName}):` : 'Advice:';
  return [paragraph(['encumbrance-advice'], lead, sentences.filter(Boolean).join(' '))];
}

/** Describes one way to lighten the load, as in `Bedroll, a loss of 1 gp, to be unencumbered`. */
function told({ statusLabel, leave, value }: Way, wording: Wording, namesStatus = true): string {
  const things = inReadingOrder(leave).map((each) => (each.value === null ? `${each.label} (no price)` : each.label));
  const loss = leave.some((each) => each.value !== null) ? `, a loss of ${wording.worth(value)}` : '';
  const status = (loss && ',') + toBe(statusLabel);
  return allOf(things) + loss + (namesStatus ? status : '');
}

function stowed({ things, statusLabel }: Stowing): string {
  const into = things[0]?.into;
  const names = allOf(things.map(({ label }) => label));
  return `Stow ${names}${into ? ` in ${withArticle(into)}` : ''}${toBe(statusLabel)}, and lose nothing.`;
}

function toBe(statusLabel: string | null): string {
  return statusLabel ? ` to be ${statusLabel.charAt(0).toLowerCase()}${statusLabel.slice(1)}` : '';
}
