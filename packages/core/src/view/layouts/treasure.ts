import { sum } from '../../basics/numbers.js';
import { firstFew } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Result } from '../../model/result.js';
import { figureOf, paragraph, roundedUp, row, tableClasses, unitHeading } from '../cells.js';
import type { Part } from '../parts.js';
import { partyParts } from '../party.js';
import { gold } from '../party-words.js';
import { fullName, goodsIn, loadCell, price } from './goods.js';
import { adviceOf, type Drawing, leftOut, type Scored, underEach } from './layout.js';

/** Each thing with its worth and its load, and both totals. A party's shares follow. */
export function treasure(block: Scored): Drawing {
  const { name, results, wording } = block;
  const parts = underEach(results, (result) => [...hoard(result, wording), ...partyParts(result, wording)]);
  return { title: name ?? 'Treasure', parts: [...parts, ...adviceOf(block)] };
}

function hoard(result: Result, wording: Wording): Part[] {
  const { things, load, worth } = goodsIn(result);
  const unpriced = things.filter((thing) => thing.worth === null).map((thing) => fullName(thing, wording));
  const addsUp = Math.abs(sum(things, (thing) => thing.load ?? 0) - load) < 0.005;
  const notes = [
    ...(unpriced.length > 0 ? [`The worth leaves out what has no price: ${firstFew(unpriced, 5)}.`] : []),
    ...(addsUp ? [] : ['The total load is that of everything together, as the rule packs and rounds it.']),
    ...leftOut(result),
  ];
  const rows = things.map((thing) =>
    row([
      fullName(thing, wording),
      (thing.worth ?? 0) >= 1 ? gold(thing.worth ?? 0) : price(thing.worth),
      loadCell(thing.load, result, wording),
    ]),
  );
  return [
    {
      type: 'table',
      classes: tableClasses({ ...result, status: null }, 'treasure'),
      align: ['left', 'right', 'right'],
      rows: [
        row(['Item', 'Worth', unitHeading(result.unit, wording)]),
        ...rows,
        row(['Total', gold(worth), figureOf(roundedUp(load, 2), result.unit, wording)], 'encumbrance-total', true),
      ],
    },
    ...(notes.length > 0 ? [paragraph(['encumbrance-note'], '', notes.join(' '))] : []),
  ];
}
