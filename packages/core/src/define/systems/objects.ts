import * as v from 'valibot';
import { quote } from '../../basics/text.js';
import { isMap, listSchema, parsed, scalar } from '../../settings/schemas.js';
import { attempt, Fault } from '../fault.js';
import { fieldNamed, isListField } from './fields.js';
import { LONGEST_LINE, MOST_NAMES, MOST_SYSTEMS } from './limits.js';
import type { SystemDraft, TextLine } from './outline.js';

/** A rule system as data, with the fields of a block's `define system:`. */
export interface SystemDefinition {
  /** @default its id, with a capital */
  name?: string;
  /** The id of a system that gives whatever this one does not. */
  basedOn?: string;
  /** House rules of its base that are always in force: `variant`. */
  rules?: string | readonly string[];
  /** What it counts in: `slot`. */
  unit?: string | { one: string; many: string };
  /** Words for an item's brackets, which `costs` and `counts` can match. */
  tags?: string | readonly string[];
  /** Numbers that a block may give, which formulas can use. */
  settings?: string | readonly string[];
  /** Named numbers, and tables of them: `{ stack: 5, 'bonus by str': { '3-7': -2, '8+': 0 } }`. */
  values?: Readonly<Record<string, string | number | Readonly<Record<string, string | number>>>>;
  /** A formula, `max(str, 10)`, or one for each size, race or trait: `{ large: '3 * str', 'anyone else': 'str' }`. */
  capacity?: string | number | Readonly<Record<string, string | number>> | readonly string[];
  /** The parts of the total: `{ readied: 'worn, easy access', stowed: 'anything else' }`. */
  counts?: Readonly<Record<string, string | readonly string[]>> | readonly string[];
  /** What things cost, read from the top: `{ coins: '1 per 100', attunement: '+1' }`. */
  costs?: Readonly<Record<string, string | number>> | readonly string[];
  /** Lightest first: `{ Burdened: 'up to capacity + 5; speed -10' }`. */
  statuses?: Readonly<Record<string, string | number | null>> | readonly string[];
  /** The status that an item brings, whatever the load: `{ 'worn heavy armour': 'Laden' }`. */
  atLeast?: Readonly<Record<string, string>> | readonly string[];
}

/** The systems in a `systems` option: a list, or a map from each id. */
export function systemDrafts(systems: unknown): SystemDraft[] {
  if (systems === undefined || systems === null) return [];
  const named: Array<[unknown, unknown]> =
    isMap(systems) && !isCode(systems)
      ? Object.entries(systems)
      : [systems].flat().map((system) => [Object(system).id, system]);
  // Keep one system over the limit, so that the error can name it.
  return named.slice(0, MOST_SYSTEMS + 1).map(([id, system]) => {
    const title = parsed(scalar(LONGEST_LINE), id) ?? '';
    const head = { text: title, children: [] };
    if (isCode(system)) return { title, head, code: system };
    const children = attempt(() => fieldLines(system));
    return children instanceof Fault ? { title, head, fault: children } : { title, head: { ...head, children } };
  });
}

function isCode(system: unknown): system is object {
  const { rows, capacity } = Object(system);
  return typeof rows === 'function' || typeof capacity === 'function';
}

/** An object's fields, as the lines that a block would give. */
function fieldLines(system: unknown): TextLine[] {
  if (!isMap(system)) throw new Fault('there must be fields, such as “unit”, “capacity” and “costs”.');
  const word = scalar(LONGEST_LINE);
  const unit = v.pipe(
    v.object({ one: word, many: word }),
    v.transform(({ one, many }) => `${one}, ${many}`),
  );
  const text = v.nullish(
    v.union([
      word,
      unit,
      v.pipe(
        listSchema(word, 20),
        v.transform((parts) => parts.join('; ')),
      ),
    ]),
    '',
  );
  const lineOf = ([key, value]: [string, unknown]): TextLine => {
    const written = key.length > LONGEST_LINE ? undefined : parsed(text, value);
    if (written === undefined)
      throw new Fault(`${quote(key)} must be one line of text, of at most ${LONGEST_LINE} characters.`);
    return { text: `${key}: ${written}`, children: [], isNumber: typeof value === 'number' };
  };
  const valueLine = ([key, value]: [string, unknown]): TextLine =>
    typeof value === 'object' && value !== null
      ? { ...lineOf([key, '']), children: linesOf('rows', [value].flat().slice(0, MOST_NAMES + 1)) }
      : lineOf([key, value]);
  const linesOf = (key: string, parts: readonly unknown[]): TextLine[] => {
    const lines: TextLine[] = [];
    for (const part of parts) {
      const entries = isMap(part) ? Object.entries(part) : undefined;
      if (lines.length + (entries?.length ?? 1) > MOST_NAMES)
        throw new Fault(`${quote(key)} is over the limit of ${MOST_NAMES} lines.`);
      lines.push(
        ...(entries?.map(fieldNamed(key) === 'values' ? valueLine : lineOf) ?? [
          { text: lineOf([key, part]).text.slice(key.length + 2), children: [] },
        ]),
      );
    }
    return lines;
  };
  return Object.entries(system)
    .filter(([key, value]) => key !== 'id' && value !== undefined && value !== null)
    .slice(0, 15)
    .map(([key, value]) =>
      typeof value === 'object' && isListField(fieldNamed(key))
        ? { text: `${key}:`, children: linesOf(key, [value].flat().slice(0, MOST_NAMES + 1)) }
        : lineOf([key, value]),
    );
}
