import { sum } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { Result } from '../../model/result.js';
import { figureOf, NO_FIGURE, row, tableClasses, unitHeading } from '../cells.js';
import type { Part } from '../parts.js';
import { partyParts } from '../party.js';
import { fullName, goodsIn, isShownLoad, loadCell, underHeadings } from './goods.js';
import { adviceOf, type Drawing, type Scored, underEach } from './layout.js';

/** The table marks each unpriced thing with a dash, so a long list of them is only counted. */
const MOST_NAMED = 6;

/** Each thing with its worth and its load, and both totals. A party's shares follow. */
export function treasure(block: Scored): Drawing {
  const { name, results, wording } = block;
  const parts = underEach(results, (result) => [...hoard(result, wording), ...partyParts(result, wording)]);
  const { things } = goodsIn(results[0]);
  const unpriced = things.filter(({ worth }) => worth === null).map((thing) => fullName(thing, wording));
  return {
    title: name ?? 'Treasure',
    parts: [...parts, ...adviceOf(block)],
    notes: [
      unpriced.length > MOST_NAMED
        ? `The worth leaves out the ${unpriced.length} things that have no price`
        : unpriced.length > 0
          ? `The worth leaves out what has no price: ${unpriced.join(', ')}`
          : '',
      results.every(addsUp) ? '' : 'The total load is for everything packed together',
    ],
  };
}

function addsUp(result: Result): boolean {
  const { things, load } = goodsIn(result);
  return Math.abs(sum(things, (thing) => (isShownLoad(thing.load, result.unit) ? thing.load : 0)) - load) < 0.005;
}

function hoard(result: Result, wording: Wording): Part[] {
  const { things, load, worth } = goodsIn(result);
  const rows = underHeadings(
    things,
    (thing) => [
      fullName(thing, wording),
      thing.worth === null ? NO_FIGURE : (thing.worth >= 1 ? wording.worth : wording.price)(thing.worth),
      loadCell(thing.load, result, wording),
    ],
    'Elsewhere',
  );
  return [
    {
      type: 'table',
      classes: tableClasses({ ...result, status: null }, 'treasure'),
      align: ['left', 'right', 'right'],
      rows: [
        row(['Item', 'Worth', unitHeading(result.unit, wording)]),
        ...rows,
        row(['Total', wording.worth(worth), figureOf(load, result.unit, wording)], 'encumbrance-total', true),
      ],
    },
  ];
}
