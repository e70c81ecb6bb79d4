// The sheet of `slots`, and of a system that is based on it: a line for each slot worn, in easy access and in the pack.
import { flatMap } from '../../basics/lists.js';
import { counted, exact, formatNumber } from '../../basics/numbers.js';
import { firstFew } from '../../basics/text.js';
import type { Wording } from '../../model/display.js';
import type { Result, Row, RowItem } from '../../model/result.js';
import { slotsRules as RULES } from '../../systems/slots/rules.js';
import { titled } from '../../words/names.js';
import { BLANK, row, tableClasses } from '../cells.js';
import type { TablePart, TableRow } from '../parts.js';

/** Deeper than anyone can carry. A quantity can be a billion, and each slot is a line. */
const MOST_DEPTHS = 8;
const MOST_SLOTS = 20;
const MOST_NAMES = 60;
const LEAST_DEPTHS = 3;
const LOOSE_PLACES = [
  ['coin', 'Coin pouch'],
  ['tiny', 'Tiny, 1d4+1 actions to reach'],
] as const;

/** An item, with the actions that its row says it takes to reach. */
type Placed = RowItem & { actions?: number };

interface Slot {
  starting: string[];
  /** What runs on into this slot from another. */
  continuing: string[];
}

const actionsOf = ({ id }: Row): number => Number(/^stored-(\d+)$/.exec(id)?.[1] ?? 0);

export function hasPlaces(result: Result): boolean {
  return (
    result.hasPlaces ??
    (result.system === 'slots' || result.rows.some((each) => each.id === 'easy-access' || actionsOf(each) > 0))
  );
}

export function placeParts(result: Result, wording: Wording): TablePart[] {
  const { rows, free, unit, capacity } = result;
  const table = (kind: string, title: string, lines: readonly TableRow[], cost = ''): TablePart => ({
    type: 'table',
    classes: [...tableClasses(result, 'sheet'), `encumbrance-${kind}`],
    align: ['left', 'right'],
    rows: [row([title, kind === 'place' ? 'Slot' : cost]), ...lines],
  });
  const place = (id: string, title: string, least: number, slotless: string): TablePart => {
    const items = flatMap(rows, (each) => (each.id === id ? each.items : []));
    const { slots, beyond } = fill(items, MOST_SLOTS);
    const others = items.filter(({ amount }) => !amount);
    return table('place', title, [...linesOf(slots, least), ...note(slotless, others), ...beyond]);
  };

  const { slotsPerAction } = RULES;
  const stored = flatMap(rows.filter(actionsOf), (each) =>
    each.items.map((item) => ({ ...item, actions: actionsOf(each) })),
  );
  const { slots, beyond } = fill(stored, MOST_DEPTHS * slotsPerAction);
  const length = Math.min(
    MOST_DEPTHS,
    Math.max(LEAST_DEPTHS, Math.ceil(Math.max(capacity ?? 0, slots.length) / slotsPerAction)),
  );
  const depths = Array.from({ length }, (_, depth) =>
    table('place', `Pack, ${counted(depth + 1, 'action')} deep`, [
      ...linesOf(slots.slice(depth * slotsPerAction, (depth + 1) * slotsPerAction), slotsPerAction),
      ...note(
        'Stacked with these',
        stored.filter(({ amount, actions }) => !amount && actions === depth + 1),
      ),
      ...(depth === length - 1 ? beyond : []),
    ]),
  );

  const others = rows.filter((each) => !actionsOf(each) && each.id !== 'worn' && each.id !== 'easy-access');
  const loose = (title: string, items: readonly RowItem[], cost = ''): TablePart =>
    table('loose', title, [row([names(items) || BLANK, ''])], cost);
  return [
    place('worn', 'Worn', RULES.wornArmour.heavy + RULES.notProficient, 'In no slot'),
    ...others.map(({ label, amount, items }) => loose(label, items, wording.amount(amount, unit))),
    ...LOOSE_PLACES.filter(([id]) => !others.some((each) => each.id === id)).map(([, title]) => loose(title, [])),
    ...(free.length > 0 ? [loose('Free', free)] : []),
    place('easy-access', 'Easy access', RULES.easyAccess, 'Stacked with these'),
    ...depths,
  ];
}

/**
 * Lays items end to end. One that lies across two depths is reached at the deeper, so it is named there.
 * `beyond` is a note of what lies past the last slot.
 */
function fill(items: readonly Placed[], most: number): { slots: Slot[]; beyond: TableRow[] } {
  const slots: Slot[] = [];
  const undrawn: Placed[] = [];
  let used = 0;
  for (const item of items.filter(({ amount }) => amount)) {
    const { amount, actions = 1 } = item;
    const name = titled(item.name);
    const first = Math.floor(used);
    const reached = Math.max(first, (actions - 1) * RULES.slotsPerAction);
    used = exact(used + (amount ?? 0));
    if (used > most) undrawn.push(item);
    for (let index = first; index < Math.min(Math.ceil(used), most); index++) {
      const slot = slots[index] ?? { starting: [], continuing: [] };
      if (index === reached) slot.starting.push(name);
      else slot.continuing.push(index < reached ? `↓ ${counted(actions, 'action')}: ${name}` : `… ${name}`);
      slots[index] = slot;
    }
  }
  return { slots, beyond: note(`${formatNumber(used - most)} more slots, not drawn`, undrawn) };
}

function linesOf(slots: readonly Slot[], least: number): TableRow[] {
  return Array.from({ length: Math.max(least, slots.length) }, (_, index) => {
    const { starting = [], continuing = [] } = slots[index] ?? {};
    const state = starting.length > 0 ? 'starts' : continuing.length > 0 ? 'continues' : 'empty';
    return row([[...continuing, ...starting].join(', ') || BLANK, `${index + 1}`], `encumbrance-slot-${state}`);
  });
}

function names(items: readonly RowItem[]): string {
  // Not `firstFew` alone, which would drop a line that is listed twice.
  const all = items.map(({ name }) => titled(name));
  return all.length > MOST_NAMES ? firstFew(all, MOST_NAMES) : all.join(', ');
}

function note(lead: string, items: readonly RowItem[]): TableRow[] {
  return items.length > 0 ? [row([`${lead}: ${names(items)}.`, ''], 'encumbrance-slotless')] : [];
}
