import { escapeHtml, type Result, type Row, type RowItem, slotsRules as RULES } from '@encumbrance/core';
import { counted, figure } from '../figures.ts';

/** Deeper than anyone can carry. A quantity can be a billion, and each slot is a box. */
const MOST_DEPTHS = 8;
const MOST_BOXES = 20;
const MOST_NAMES = 12;

interface Box {
  starting: string[];
  continuing?: string;
}

/** A `slots` result as an equipment sheet: a box for each slot worn, in easy access, and at each depth of the pack. */
export function equipmentSheet({ rows, unit }: Result): string {
  const isStored = ({ id }: Row): boolean => id.startsWith('stored-');
  const itemsOf = (wanted: string): RowItem[] => rows.find(({ id }) => id === wanted)?.items ?? [];
  const others = rows.filter((row) => !isStored(row) && row.id !== 'worn' && row.id !== 'easy-access');
  return `<div class="sheet">${[
    place('Worn', itemsOf('worn'), 0),
    place('Easy access', itemsOf('easy-access'), RULES.easyAccess),
    pack(rows.filter(isStored).flatMap(({ items }) => items)),
    ...others.map(({ label, amount }) => `<p><strong>${escapeHtml(label)}:</strong> ${counted(amount, unit)}</p>`),
  ].join('')}</div>`;
}

function place(title: string, items: readonly RowItem[], least: number): string {
  if (items.length === 0 && least === 0) return '';
  const { boxes, beyond } = fill(items, MOST_BOXES);
  return `<div>${section(title, boxes, least)}${notes(items, beyond)}</div>`;
}

function pack(items: readonly RowItem[]): string {
  const { slotsPerAction } = RULES;
  const { boxes, beyond } = fill(items, MOST_DEPTHS * slotsPerAction);
  const depths = Array.from({ length: Math.max(1, Math.ceil(boxes.length / slotsPerAction)) }, (_, depth) => {
    const title = `Pack, ${counted(depth + 1, { one: 'action', many: 'actions' })} deep`;
    return section(title, boxes.slice(depth * slotsPerAction, (depth + 1) * slotsPerAction), slotsPerAction);
  });
  return `<div>${depths.join('')}${notes(items, beyond)}</div>`;
}

/** Lays items end to end. `beyond` is how many slots there are past the last box. */
function fill(items: readonly RowItem[], most: number): { boxes: Box[]; beyond: number } {
  const boxes: Box[] = [];
  // Stated costs may be fractions, whose sums are inexact.
  const exact = (slots: number): number => Number(slots.toFixed(6));
  let used = 0;
  for (const { name, amount } of items) {
    if (!amount) continue;
    const first = Math.floor(used);
    used = exact(used + amount);
    for (let slot = first; slot < Math.min(Math.ceil(used), most); slot++) {
      const box = boxes[slot] ?? { starting: [] };
      if (slot === first) box.starting.push(name);
      else box.continuing = name;
      boxes[slot] = box;
    }
  }
  return { boxes, beyond: Math.max(0, exact(used - most)) };
}

function section(title: string, boxes: readonly Box[], least: number): string {
  const filled = boxes.map(({ starting, continuing }) => {
    const names = escapeHtml([...(continuing === undefined ? [] : [`… ${continuing}`]), ...starting].join(', '));
    return `<li class="sheet-${starting.length > 0 ? 'starts' : 'continues'}" title="${names}"><span>${names}</span></li>`;
  });
  const empty = '<li aria-hidden="true"></li>'.repeat(Math.max(0, least - boxes.length));
  return `<p class="sheet-title"><strong>${title}</strong></p><ol class="sheet-slots">${filled.join('')}${empty}</ol>`;
}

function notes(items: readonly RowItem[], beyond: number): string {
  const slotless = items.filter(({ amount }) => !amount).map(({ name }) => name);
  const names = slotless.slice(0, MOST_NAMES).join(', ') + (slotless.length > MOST_NAMES ? ' and more' : '');
  return [beyond > 0 && `Slots not drawn: ${figure(beyond)}.`, names && `In no slot of their own: ${names}.`]
    .map((note) => (note ? `<p class="sheet-note">${escapeHtml(note)}</p>` : ''))
    .join('');
}
