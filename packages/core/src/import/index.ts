import * as v from 'valibot';
import { firstFew, quote } from '../basics/text.js';
import { readBeyond } from './beyond.js';
import { beyondShape } from './beyond-file.js';
import { foundryShape, readFoundry } from './foundry.js';
import { FileFault, poundsHeld } from './sheet.js';
import { writeBlock } from './write.js';

export type Program = 'foundry' | 'dndbeyond';

export interface Imported {
  ok: true;
  program: Program;
  name: string | undefined;
  /** The whole fenced block, with a line break at its end. */
  block: string;
  /** The lines between its fences. */
  text: string;
  /** The sum of the file's own weights and coins, which is the block's total under `5e`. */
  pounds: number;
  /** Notes about what was left out or assumed. They are not errors. */
  notes: string[];
}

export interface Refused {
  ok: false;
  code: 'not-json' | 'not-a-character' | 'invalid-character';
  /** What was found, and what was expected. */
  reason: string;
}

const EXPECTED =
  'Expected the JSON of a Foundry dnd5e actor (with “system.abilities” and “items”) or of a D&D Beyond character (with “stats” and “inventory”).';

const PROGRAMS = [
  { program: 'foundry', title: 'Foundry actor', shape: foundryShape, read: readFoundry },
  { program: 'dndbeyond', title: 'D&D Beyond character', shape: beyondShape, read: readBeyond },
] as const;

/**
 * The keys that a character may be nested under: `actor` in a macro's export, and `data` or the older `character` from
 * D&D Beyond.
 */
const WRAPPERS = ['actor', 'data', 'character'];

/** Turns the text of a Foundry dnd5e actor or a D&D Beyond character into a block. Problems are returned, never thrown. */
export function importCharacter(json: string): Imported | Refused {
  let data: unknown;
  try {
    data = JSON.parse(json.trim());
  } catch {
    return { ok: false, code: 'not-json', reason: `${whyNotJson(json.trim())} ${EXPECTED}` };
  }
  const bodies = [data, ...WRAPPERS.map((key) => (isRecord(data) ? data[key] : undefined))];
  for (const { program, title, shape, read } of PROGRAMS) {
    const body = bodies.find((candidate) => v.is(shape, candidate));
    if (!body) continue;
    try {
      const sheet = read(body);
      const { name, notes } = sheet;
      const text = writeBlock(sheet, notes);
      return {
        ok: true,
        program,
        name: name || undefined,
        block: fenced(text),
        text,
        pounds: poundsHeld(sheet, true),
        notes,
      };
    } catch (fault) {
      if (!(fault instanceof FileFault)) throw fault;
      return { ok: false, code: 'invalid-character', reason: `This ${title} cannot be imported. ${fault.message}` };
    }
  }
  return { ok: false, code: 'not-a-character', reason: `${whatItIs(data)} ${EXPECTED}` };
}

/** Whether a text looks like a character file, whole or cut off. It is quick, and does not check the file. */
export function isCharacterFile(text: string): boolean {
  return (
    /^\s*\{\s*"/.test(text) &&
    /"(?:prototypeToken|readonlyUrl|bonusStats)"\s*:|"abilities"\s*:\s*\{\s*"(?:str|dex|con|int|wis|cha)"|"stats"\s*:\s*\[\s*\{/.test(
      text,
    )
  );
}

function fenced(text: string): string {
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}encumbrance\n${text}\n${fence}\n`;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function whyNotJson(text: string): string {
  if (text === '') return 'This file is empty.';
  if (text.startsWith('%PDF')) return 'This is a PDF.';
  if (text.startsWith('<')) return 'This is a web page, not the data behind it.';
  return /^[{[]/.test(text) ? 'This JSON is cut off or damaged, so save it again in full.' : 'This is not JSON.';
}

function whatItIs(data: unknown): string {
  if (!isRecord(data)) return `This JSON is ${Array.isArray(data) ? 'a list' : 'a single value'}, not one character.`;
  if (data.success === false) return 'This is an error from D&D Beyond. Make the character public, and save it again.';
  if (isRecord(data.system)) return 'This is from Foundry, but it is not a dnd5e character or NPC.';
  const keys = Object.keys(data).map(quote);
  return `This JSON is not a character: it has ${keys.length > 0 ? firstFew(keys, 4) : 'no fields'}.`;
}
