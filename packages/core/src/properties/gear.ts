// Writes a property's gear out as the lines of a list, for the reader that reads a block's own.
import { limits } from '../model/limits.js';
import type { PropertyPath } from '../model/note.js';
import { isMap } from '../settings/schemas.js';
import { isWeight, namesItem } from './names.js';

export interface GearLine {
  /** Its indent and bullet. */
  lead: string;
  text: string;
  /** The property that it is written from. */
  path: PropertyPath;
  /** Which of its lines this is, if that property is text of several. */
  row?: number;
}

/** Undefined if there is more than a block may hold. YAML's aliases can make a short text endless. */
export function gearLines(name: string, gear: unknown): GearLine[] | undefined {
  const lines: GearLine[] = [];
  let [steps, length] = [0, 0];
  const isOver = (): boolean => steps + lines.length > 2 * limits.lines || length > limits.characters;
  const add = (lead: string, text: string, path: PropertyPath, row?: number): void => {
    lines.push({ lead, text, path, row });
    length += text.length;
  };

  function write(value: unknown, path: PropertyPath, indent: string, bullet: string): void {
    steps += path.length > limits.nesting ? Number.POSITIVE_INFINITY : 1;
    if (isOver() || value === null || value === undefined || typeof value === 'boolean') return;
    if (Array.isArray(value)) {
      const link = linkIn(value);
      if (link) add(indent + bullet, link, path);
      else for (const [index, entry] of value.entries()) write(entry, [...path, index], indent, '- ');
    } else if (isMap(value)) writeMap(value, path, indent, bullet);
    else {
      const rows = String(value)
        .trimEnd()
        .split(/\r\n?|\n/);
      if (rows.length === 1) add(indent + bullet, rows[0] ?? '', path);
      else for (const [row, text] of rows.entries()) add(indent, text, path, row);
    }
  }

  function writeMap(map: Readonly<Record<string, unknown>>, path: PropertyPath, indent: string, bullet: string): void {
    const own = Object.keys(map).find((key) => namesItem(key) && oneLine(map[key]));
    if (own) add(`${indent}- `, `${oneLine(map[own])}:`, [...path, own]);
    const margin = own ? `${indent}  ` : indent;
    for (const [key, value] of Object.entries(map)) {
      steps++;
      if (isOver()) return;
      if (key === own || (own && value === null)) continue;
      const [lead, at] = [own ? margin : margin + bullet, [...path, key]];
      const text = oneLine(value);
      // Beside a quantity, a bare weight is that of one.
      if (isWeight(key) && typeof value === 'number') add(lead, `${key}: ${value} each`, at);
      else if (typeof value === 'boolean' && !own && path.length === 1) add(lead, `${key}: ${Number(value)}`, at);
      else if (text !== undefined) add(lead, text ? `${key}: ${text}` : key, at);
      else {
        add(lead, `${key}:`, at);
        write(value, at, `${margin}  `, '');
      }
    }
  }

  write(gear, [name], '', '');
  return isOver() ? undefined : lines;
}

/** YAML takes a `[[Mace]]` with no quotes for a list in a list. */
function linkIn(list: readonly unknown[]): string | undefined {
  const [inner] = list;
  const isLink = list.length === 1 && Array.isArray(inner) && inner.every((part) => typeof part === 'string');
  return isLink && inner.length > 0 && inner.length < 10 ? `[[${inner.join(', ')}]]` : undefined;
}

/** A value that fits after its key. Undefined for a list, a map, or text of several lines. */
function oneLine(value: unknown): string | undefined {
  if (Array.isArray(value)) return linkIn(value);
  if (value instanceof Date) return value.toJSON()?.slice(0, 10);
  const text = isMap(value) ? undefined : String(value ?? '').trim();
  return text === undefined || /[\r\n]/.test(text) ? undefined : text;
}
