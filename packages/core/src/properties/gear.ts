// Writes a property's gear out as the lines of a list, for the reader that reads a block's own.
import { limits } from '../model/limits.js';
import type { PropertyPath } from '../model/note.js';
import { isMap } from '../settings/schemas.js';
import { holdsContents, isBookkeeping, isItemField, isPlace, isWeight, namesItem } from './names.js';

type Fields = Readonly<Record<string, unknown>>;

const BARE_CONTAINER = /^(?!(?:in|on|at|with|left) ).*(?:pack|bag|sack|pouch|chest|quiver|case)/i;
const BARE_WEIGHT = /^[\d.,/]+ ?(?:lbs?|pounds?|kg)?\.?$/i;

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

  function writeMap(map: Fields, path: PropertyPath, indent: string, bullet: string): void {
    const own = Object.keys(map).find((key) => namesItem(key) && oneLine(map[key]));
    if (own) writeRecord(oneLine(map[own]) ?? '', map, path, [...path, own], indent);
    else for (const key of Object.keys(map)) writeEntry(key, map[key], [...path, key], indent, bullet);
  }

  function writeEntry(key: string, value: unknown, path: PropertyPath, indent: string, bullet: string): void {
    steps += path.length > limits.nesting ? Number.POSITIVE_INFINITY : 1;
    if (isOver()) return;
    const text = oneLine(typeof value === 'boolean' ? Number(value) : value);
    if (text !== undefined) add(indent + bullet, text ? `${key}: ${text}` : key, path);
    else if (isMap(value) && Object.entries(value).some(isField)) writeRecord(key, value, path, path, indent);
    else {
      add(indent + bullet, `${key}:`, path);
      write(value, path, `${indent}  `, '');
    }
  }

  /** An item with its fields in brackets, and what it holds below it. */
  function writeRecord(item: string, map: Fields, path: PropertyPath, at: PropertyPath, indent: string): void {
    const entries = Object.entries(map);
    steps += entries.length;
    const details = entries.filter(isField).flatMap(([key, value]) => detailOf(key, oneLine(value) ?? '') ?? []);
    add(`${indent}- `, details.length > 0 ? `${item} (${details.join(', ')})` : item, at);
    // Under an item's own key, any other key may be a thing that it holds.
    const isNamed = at !== path;
    const rest = entries.filter(
      ([key, value]) => !isField([key, value]) && !isBookkeeping(key) && !(isNamed && onlyDescribes(key, value)),
    );
    for (const [key, value] of rest) writeEntry(key, value, [...path, key], `${indent}  `, '');
  }

  write(gear, [name], '', '');
  return isOver() ? undefined : lines;
}

function isField([key, value]: [string, unknown]): boolean {
  return (isItemField(key) || isPlace(key)) && oneLine(value) !== undefined;
}

function detailOf(key: string, text: string): string | undefined {
  if (text === '') return undefined;
  if (isPlace(key) && BARE_CONTAINER.test(text)) return `in ${text}`;
  // Beside a quantity, a bare weight is that of one.
  return isWeight(key) && BARE_WEIGHT.test(text) ? `${key}: ${text} each` : `${key}: ${text}`;
}

/** A record's `rarity: common` or `magic: false`. A number or a list that we do not know is left for the reader to doubt. */
function onlyDescribes(key: string, value: unknown): boolean {
  const isWord = /^(?:string|boolean)$/.test(typeof value) && !holdsContents(key);
  return value === null || isWord;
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
