import { type Block, escapeHtml, present, type TablePart, type TableRow } from '@encumbrance/core';

const has = ({ classes }: TablePart | TableRow, name: string): boolean => classes.includes(`encumbrance-${name}`);
const textOf = ({ cells }: TableRow, column = 0): string => escapeHtml(cells[column]?.text.trim() ?? '');

/**
 * Draws the sections of a block's `layout: sheet`, with a box for each slot. Returns an empty string if the system has
 * no slots.
 */
export function equipmentSheet(block: Block): string {
  const tables = present({ ...block, display: { ...block.display, layout: 'sheet' } }).filter(
    (part) => part.type === 'table',
  );
  const isUsed = ({ rows: [, ...body] }: TablePart): boolean => body.some((row) => textOf(row) !== '');
  // Easy access and the top of the pack are drawn even when they are empty.
  const places = tables
    .filter((table) => has(table, 'place'))
    .filter((table, index) => isUsed(table) || index === 1 || index === 2);
  if (places.length === 0) return '';
  const loose = tables.filter((table) => has(table, 'loose')).flatMap(looseSections);
  return `<div class="sheet">${places.map(place).join('')}<div class="sheet-loose">${loose.join('')}</div></div>`;
}

function place({ rows }: TablePart): string {
  const [header, ...body] = rows as [TableRow, ...TableRow[]];
  const lines = body.filter((row) => !has(row, 'slotless'));
  // A heavy load has two slots on each line. The right-hand column continues the left-hand one.
  const boxes = [0, 1].flatMap((side) => lines.map((row) => box(row.classes[side], textOf(row, 2 * side))));
  const notes = body.filter((row) => has(row, 'slotless')).map((row) => `<p class="sheet-note">${textOf(row)}</p>`);
  return `<div class="sheet-place"><p class="sheet-title"><strong>${textOf(header)}</strong></p><ol class="sheet-slots">${boxes.join('')}</ol>${notes.join('')}</div>`;
}

function box(className: string | undefined, text: string): string {
  if (!className) return '';
  if (text === '') return '<li aria-hidden="true"></li>';
  const state = className === 'encumbrance-slot-starts' ? 'starts' : 'continues';
  return `<li class="sheet-${state}" title="${text}"><span>${text}</span></li>`;
}

/** The table's rows come in pairs: a title with its cost, and then the names under it. */
function looseSections({ rows }: TablePart): string[] {
  return rows.flatMap((title, index) => {
    const names = rows[index + 1];
    if (index % 2 === 1 || !names || textOf(names) === '') return [];
    return `<div><p class="sheet-title"><strong>${textOf(title)}</strong> <span>${textOf(title, 1)}</span></p><p>${textOf(names)}</p></div>`;
  });
}
