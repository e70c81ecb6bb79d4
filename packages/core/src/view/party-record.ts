import type { Wording } from '../model/display.js';
import type { PartyResult, Portion } from '../model/plan.js';
import type { Result } from '../model/result.js';
import { NO_FIGURE, paragraph, row, tableClasses } from './cells.js';
import type { Part } from './parts.js';
import { inReadingOrder, pasteable } from './party-words.js';

/** The table of a haul that has been applied: who took what, and what was left. */
export function recordParts(result: Result, { members, leaves, taken, left }: PartyResult, wording: Wording): Part[] {
  const shareRow = (name: string, portions: readonly Portion[], value: number) =>
    row([
      name,
      inReadingOrder(portions)
        .map((portion) => pasteable(portion, wording))
        .join(', '),
      value > 0 ? wording.worth(value) : NO_FIGURE,
    ]);
  const rows = [
    row(['Taken by', 'Share', 'Worth']),
    ...members.map(({ name, takes, value }) => shareRow(name, takes, value)),
    ...(leaves.length > 0 ? [shareRow('Left behind', leaves, left)] : []),
  ];
  return [
    { type: 'table', classes: tableClasses(result, 'record'), align: ['left', 'left', 'right'], rows },
    paragraph(
      ['encumbrance-haul'],
      taken > 0 ? `The party took ${wording.worth(taken)}.` : 'This haul has been handed out.',
      '',
    ),
  ];
}
