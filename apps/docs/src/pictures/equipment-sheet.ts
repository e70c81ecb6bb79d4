import { type Block, escapeHtml, present, type TablePart, type TableRow } from '@encumbrance/core';

const has = ({ classes }: TablePart | TableRow, name: string): boolean => classes.includes(`encumbrance-${name}`);
const textOf = ({ cells }: TableRow, column = 0): string => escapeHtml(cells[column]?.text.trim() ?? '');

/** The places of a block's `layout: sheet`, with a box for each slot. It is empty under a system that has no slots. */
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
  const loose = tables.filter((table) => has(table, 'loose') && isUsed(table));
  return `<div class="sheet">${places.map(place).join('')}<div class="sheet-loose">${loose.map(line).join('')}</div></div>`;
}

function place({ rows }: TablePart): string {
  const [header, ...body] = rows as [TableRow, ...TableRow[]];
  const boxes = body
    .filter((row) => !has(row, 'slotless'))
    .map((row) => {
      if (has(row, 'slot-empty')) return '<li aria-hidden="true"></li>';
      const text = textOf(row);
      return `<li class="sheet-${has(row, 'slot-starts') ? 'starts' : 'continues'}" title="${text}"><span>${text}</span></li>`;
    });
  const notes = body.filter((row) => has(row, 'slotless')).map((row) => `<p class="sheet-note">${textOf(row)}</p>`);
  return `<div class="sheet-place"><p class="sheet-title"><strong>${textOf(header)}</strong></p><ol class="sheet-slots">${boxes.join('')}</ol>${notes.join('')}</div>`;
}

function line({ rows }: TablePart): string {
  const [header, names] = rows as [TableRow, TableRow];
  return `<div><p class="sheet-title"><strong>${textOf(header)}</strong> <span>${textOf(header, 1)}</span></p><p>${textOf(names)}</p></div>`;
}
