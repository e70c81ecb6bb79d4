// The sheet of a system whose rows have places, such as `slots`: a numbered line for each slot.
import { flatMap } from '../../basics/lists.js';
import { counted, exact, formatNumber } from '../../basics/numbers.js';
import type { Wording } from '../../model/display.js';
import type { Result, RowItem } from '../../model/result.js';
import type { SheetPlace } from '../../model/system.js';
import { titled } from '../../words/names.js';
import { amountText, BLANK, row, tableClasses } from '../cells.js';
import type { TablePart, TableRow } from '../parts.js';

/** A quantity can be a billion, so slots past these limits are named in a note instead of drawn. */
const MOST_LAYERS = 8;
const MOST_SLOTS = 20;
const LEAST_LAYERS = 3;
/** With more layers than this, each has two slots to a line, which keeps the sheet on one page. */
const ROOMY_LAYERS = 4;

/** An item, with the depth of its layer. A layer is the slots of a pack that take the same time to reach. */
type Placed = RowItem & { depth?: number };

interface Slot {
  starting: string[];
  /** The items that start in another slot and also take up this one. */
  continuing: string[];
}

export function placeTables(scored: Result, wording: Wording): TablePart[] {
  const result = { ...scored, rows: scored.sheetRows ?? scored.rows };
  const boxed = (result.places ?? []).filter(({ slots }) => slots);
  const [first, ...others] = flatMap(boxed, (place) => (place.depth ? layerTables : slotTable)(place, result));
  return [...(first ? [first] : []), looseTable(result, wording), ...others];
}

function itemsIn({ id }: SheetPlace, { rows }: Result): Placed[] {
  return flatMap(rows, ({ place, items }) =>
    place?.id === id ? items.map((item) => ({ ...item, depth: place.depth })) : [],
  );
}

function placeTable(result: Result, title: string, lines: readonly TableRow[], notes: readonly string[]): TablePart {
  const isDouble = lines[0]?.cells.length === 4;
  const header = isDouble ? [title, '', '', 'Slot'] : [title, 'Slot'];
  const padded = (text: string): string[] => header.map((_, column) => (column === 0 ? text : ''));
  return {
    type: 'table',
    classes: [...tableClasses(result, 'sheet'), 'encumbrance-place'],
    align: header.map((_, column) => (column % 2 === 0 ? 'left' : 'right')),
    rows: [row(header), ...lines, ...notes.map((text) => row(padded(text), 'encumbrance-slotless'))],
  };
}

function slotTable(place: SheetPlace, result: Result): TablePart[] {
  const items = itemsIn(place, result);
  const { slots, beyond } = fill(items, MOST_SLOTS, 0);
  const slotless = items.filter(({ amount }) => !amount);
  return [placeTable(result, place.label, slotLines(slots, place.slots), [...note('Also', slotless), ...beyond])];
}

/** A table for each layer, with as many layers as the capacity or the load needs. */
function layerTables(place: SheetPlace, result: Result): TablePart[] {
  const { label, slots: size = 1 } = place;
  const items = itemsIn(place, result);
  const { slots, beyond } = fill(items, MOST_LAYERS * size, size);
  const needed = Math.ceil(Math.max(result.capacity ?? 0, slots.length) / size);
  const length = Math.min(MOST_LAYERS, Math.max(LEAST_LAYERS, needed));
  return Array.from({ length }, (_, index) => {
    const lines = slotLines(slots.slice(index * size, (index + 1) * size), size);
    const stacked = items.filter(({ amount, depth }) => !amount && depth === index + 1);
    const notes = [...note('Also', stacked), ...(index === length - 1 ? beyond : [])];
    const title = `${label}, ${counted(index + 1, 'action')} deep`;
    return placeTable(result, title, length > ROOMY_LAYERS ? twoToALine(lines) : lines, notes);
  });
}

/** One table for all that has no numbered slots: coins, tiny things, what is free, and any rows of a house rule. */
function looseTable(result: Result, wording: Wording): TablePart {
  const { rows, free, unit, places = [] } = result;
  const section = (label: string, items: readonly RowItem[], amount?: number): TableRow[] => [
    row([label, amount ? amountText(amount, unit, wording) : ''], 'encumbrance-subheading', true),
    row([(names(items) !== label && names(items)) || BLANK, '']),
  ];
  const unused = places.filter(({ id, slots }) => !slots && !rows.some(({ place }) => place?.id === id));
  const [header = row([]), ...body] = [
    ...flatMap(rows, ({ label, place, items, amount }) =>
      place?.slots ? [] : section(place?.label ?? label, items, amount),
    ),
    ...flatMap(unused, ({ label }) => section(label, [])),
    ...section('Free', free),
  ];
  return {
    type: 'table',
    classes: [...tableClasses(result, 'sheet'), 'encumbrance-loose'],
    align: ['left', 'right'],
    rows: [row(header.cells.map(({ text }) => text)), ...body],
  };
}

/**
 * Fills the slots with items in order. An item that spans two layers is named in the deeper one, since that is where it
 * is reached. `beyond` is a note of the items past the last slot.
 */
function fill(items: readonly Placed[], most: number, layerSize: number): { slots: Slot[]; beyond: string[] } {
  const slots: Slot[] = [];
  const undrawn: Placed[] = [];
  let used = 0;
  for (const item of items.filter(({ amount }) => amount)) {
    const { amount, depth = 1 } = item;
    const name = titled(item.name);
    const first = Math.floor(used);
    const reached = Math.max(first, (depth - 1) * layerSize);
    used = exact(used + (amount ?? 0));
    if (used > most) undrawn.push(item);
    for (let index = first; index < Math.min(Math.ceil(used), most); index++) {
      const slot = slots[index] ?? { starting: [], continuing: [] };
      if (index === reached) slot.starting.push(name);
      else slot.continuing.push(`${index < reached ? '↓' : '…'} ${name}`);
      slots[index] = slot;
    }
  }
  return { slots, beyond: note(`${formatNumber(used - most)} more slots, not drawn`, undrawn) };
}

function slotLines(slots: readonly Slot[], least = 0): TableRow[] {
  return Array.from({ length: Math.max(least, slots.length) }, (_, index) => {
    const { starting = [], continuing = [] } = slots[index] ?? {};
    const state = starting.length > 0 ? 'starts' : continuing.length > 0 ? 'continues' : 'empty';
    return row([[...continuing, ...starting].join(', ') || BLANK, `${index + 1}`], `encumbrance-slot-${state}`);
  });
}

/** Sets the second half of the lines beside the first. A line then has two classes, one for each of its slots. */
function twoToALine(lines: readonly TableRow[]): TableRow[] {
  const half = Math.ceil(lines.length / 2);
  return lines.slice(0, half).map((left, index) => {
    const right = lines[index + half] ?? row(['', '']);
    return { classes: [...left.classes, ...right.classes], cells: [...left.cells, ...right.cells] };
  });
}

function names(items: readonly RowItem[]): string {
  return items.map(({ name }) => titled(name)).join(', ');
}

function note(lead: string, items: readonly RowItem[]): string[] {
  return items.length > 0 ? [`${lead}: ${names(items)}.`] : [];
}
