// Reads the importer's lines as a block under `5e`, in the form that the writer's check compares.
import { Directory } from '../blocks/directory.js';
import { finishAlone } from '../blocks/finish.js';
import type { Edition } from '../catalogue/item.js';
import type { Checkable } from '../write/check.js';

export interface ReadBack extends Checkable {
  name: string | null;
  total: number | undefined;
  capacity: number | null | undefined;
  /** The first warning or error. */
  problem: string | undefined;
  /** The lines that have a warning or an error. */
  problemLines: readonly number[];
  /** The warning for each bag that has too much in it. */
  overfull: readonly string[];
  /** Whether the table would list an assumption. */
  guesses: boolean;
}

/** The settings that change how an item's line is read. `race` is a beast's, whose cart is part of its load. */
export interface Reader {
  edition: Edition;
  race?: string;
}

/**
 * Reads lines as a block would. Only the reader can say what a line means, so every imported line is checked this way.
 */
export function readBack(lines: readonly string[], { edition = '2014', race }: Partial<Reader> = {}): ReadBack {
  const source = { file: '', blocks: [{ text: lines.join('\n') }] };
  const directory = Directory.alone(source, { system: '5e', edition, race });
  const sheet = directory.home.document.read(0);
  const { name, results, messages } = finishAlone(sheet, directory);
  const [result] = results ?? [];
  // An overfull bag is a problem in the imported file, not a misreading.
  const problems = messages.filter(({ severity, ruleId }) => severity !== 'info' && ruleId !== 'overfull');
  return {
    name,
    total: result?.total,
    capacity: result?.capacity,
    inventory: sheet.inventory,
    messages,
    problem: problems[0]?.reason,
    problemLines: problems.map(({ line }) => line),
    overfull: messages.flatMap(({ ruleId, reason }) => (ruleId === 'overfull' ? reason : [])),
    guesses: Boolean(result?.assumptions.length),
  };
}

/** A line put after the one being tested, to prove that the tested line opens no comment, label or table. */
export const WITNESS = { line: '- Crowbar', pounds: 5 } as const;

/** The container that a tested line is put under, if its item is in one. */
export const HOLDER = { line: '- Chest', pounds: 25 } as const;

export function isSameWeight(read: number | undefined, pounds: number): boolean {
  return read !== undefined && Math.abs(read - pounds) <= Math.max(1.5e-6, pounds * 1e-14);
}
