// Flattens a property's gear into an outline. Text goes to the reader as typed, and a record keeps its fields as data.
import { limits } from '../model/limits.js';
import type { PropertyPath } from '../model/note.js';
import { TAGS } from '../read/english/tags.js';
import { contentOf } from '../read/resolve/fragments.js';
import { isMap } from '../settings/schemas.js';
import { fieldKindOf, holdsContents, isBookkeeping, namesItem, plainKey } from './names.js';

type Fields = Readonly<Record<string, unknown>>;

/** One field of a record, such as `weight: 3`. */
export interface RecordField {
  key: string;
  value: unknown;
  path: PropertyPath;
}

export interface GearLine {
  /** Its indent and bullet. */
  lead: string;
  text: string;
  /** The property that it is written from. */
  path: PropertyPath;
  /** If the property is text of several lines, the index of this line. */
  row?: number;
  /** Set for a record, whose `text` is then only the item's name. */
  fields?: RecordField[];
}

/**
 * Flattens gear into lines. Returns undefined if it is over a block's limits, since YAML aliases can expand without
 * end.
 */
export function gearLines(name: string, gear: unknown): GearLine[] | undefined {
  const lines: GearLine[] = [];
  let [steps, length] = [0, 0];
  const isOver = (): boolean => steps + lines.length > 2 * limits.lines || length > limits.characters;
  const add = (lead: string, text: string, path: PropertyPath, more?: Partial<GearLine>): void => {
    lines.push({ lead, text, path, ...more });
    length += text.length;
  };

  function write(value: unknown, path: PropertyPath, indent: string, bullet: string): void {
    steps += path.length > limits.nesting ? Number.POSITIVE_INFINITY : 1;
    if (isOver() || value === null || value === undefined || typeof value === 'boolean') return;
    if (Array.isArray(value)) writeList(value, path, indent, bullet);
    else if (isMap(value)) writeMap(value, path, indent);
    else writeText(String(value), path, indent, bullet);
  }

  function writeList(list: readonly unknown[], path: PropertyPath, indent: string, bullet: string): void {
    const link = linkIn(list);
    if (link) add(indent + bullet, link, path);
    else for (const [index, entry] of rejoined(list)) write(entry, [...path, index], indent, '- ');
  }

  function writeText(text: string, path: PropertyPath, indent: string, bullet: string): void {
    const rows = text.trimEnd().split(/\r\n?|\n/);
    if (rows.length === 1) add(indent + bullet, rows[0] ?? '', path);
    else for (const [row, line] of rows.entries()) add(indent, line, path, { row });
  }

  function writeMap(map: Fields, path: PropertyPath, indent: string): void {
    const own = Object.keys(map).find((key) => namesItem(key) && oneLine(map[key]));
    if (own) writeRecord(oneLine(map[own]) ?? '', map, path, [...path, own], indent);
    else for (const key of Object.keys(map)) writeEntry(key, map[key], [...path, key], indent, '- ');
  }

  function writeEntry(key: string, value: unknown, path: PropertyPath, indent: string, bullet: string): void {
    steps += path.length > limits.nesting ? Number.POSITIVE_INFINITY : 1;
    if (isOver()) return;
    const text = oneLine(typeof value === 'boolean' ? Number(value) : value);
    if (text !== undefined) add(indent + bullet, text ? `${key}: ${text}` : key, path);
    else if (isMap(value) && isRecord(value)) writeRecord(key, value, path, path, indent);
    else {
      add(indent + bullet, `${key}:`, path);
      write(value, path, `${indent}  `, '');
    }
  }

  /** Adds an item with its fields, and then what it holds. `at` is where its name is. */
  function writeRecord(item: string, map: Fields, path: PropertyPath, at: PropertyPath, indent: string): void {
    const hasNameField = at !== path;
    const all = Object.entries(map).map(([key, value]): RecordField => ({ key, value, path: [...path, key] }));
    steps += all.length;
    const others = all.filter(({ key }) => !hasNameField || key !== at.at(-1));
    // When the item's name is the record's key, any unknown key under it may name a thing that it holds.
    const isHeld = ({ key, value }: RecordField): boolean =>
      holdsContents(key) || (!isField(key, value) && (!hasNameField || oneLine(value) === undefined));
    add(`${indent}- `, item, at, { fields: others.filter((field) => !isHeld(field)) });
    for (const { key, value, path: inner } of others.filter(isHeld)) {
      if (holdsContents(key)) write(value, inner, `${indent}  `, '- ');
      else writeEntry(key, value, inner, `${indent}  `, '');
    }
  }

  write(gear, [name], '', '');
  return isOver() ? undefined : lines;
}

/** Whether a map under a name describes that item, as opposed to listing things under a label. */
function isRecord(map: Fields): boolean {
  const entries = Object.entries(map).filter(([key]) => !holdsContents(key));
  const isFirm = ([key, value]: [string, unknown]): boolean =>
    !isBookkeeping(key) && isField(key, value) && oneLine(value) !== undefined;
  return entries.some(isFirm) || (entries.length > 0 && entries.every(([key]) => isBookkeeping(key)));
}

function isField(key: string, value: unknown): boolean {
  if (fieldKindOf(key) || isBookkeeping(key) || /^(?:slots|units|lbs?|pounds|kg)$/.test(plainKey(key))) return true;
  const words = contentOf(plainKey(key));
  return /^(?:true|false|yes|no)$/i.test(oneLine(value) ?? '') && TAGS.at(words, 0)?.end === words.length;
}

/**
 * Returns a list's entries with their indexes. YAML splits `[Idol (60 lb, 700 gp), 1,500 sp]` at every comma, so the
 * pieces of a bracket or a number are joined again.
 */
function rejoined(list: readonly unknown[]): Array<[number, unknown]> {
  const entries: Array<[number, unknown]> = [];
  const isText = (value: unknown): boolean => typeof value === 'string' || typeof value === 'number';
  const lastClose = list.findLastIndex((entry) => typeof entry === 'string' && entry.includes(')'));
  for (const [index, entry] of list.entries()) {
    const last = entries.at(-1);
    const before = last && isText(last[1]) && isText(entry) ? String(last[1]).slice(-200) : '';
    const isCutNumber = /(?:^|[(,] ?)\d{1,3}$/.test(before) && /^\d{3}(?!\d)/.test(String(entry));
    const isCutBracket = /\([^)]*$/.test(before) && index <= lastClose;
    if (last && (isCutNumber || isCutBracket)) last[1] = `${last[1]}${isCutNumber ? ',' : ', '}${entry}`;
    else entries.push([index, entry]);
  }
  return entries;
}

/** YAML parses an unquoted `[[Mace]]` as a list inside a list. Returns it as a link. */
function linkIn(list: readonly unknown[]): string | undefined {
  const [inner] = list;
  const isLink = list.length === 1 && Array.isArray(inner) && inner.every((part) => typeof part === 'string');
  return isLink && inner.length > 0 && inner.length < 10 ? `[[${inner.join(', ')}]]` : undefined;
}

/**
 * Returns a value as text that can follow its key on one line. Returns undefined for a list, a map or several lines.
 */
export function oneLine(value: unknown): string | undefined {
  if (Array.isArray(value)) return linkIn(value);
  if (value instanceof Date) return value.toJSON()?.slice(0, 10);
  const text = isMap(value) ? undefined : String(value ?? '').trim();
  return text === undefined || /[\r\n]/.test(text) ? undefined : text;
}
