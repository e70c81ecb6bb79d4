import { builtInSystems, type Context, calculate, type Edition, type Entry, type System } from '../index.js';

/** How some lines are read under `5e`. */
export interface ReadBack {
  name: string | null;
  total: number | undefined;
  capacity: number | null | undefined;
  entries: readonly Entry[];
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
  const fifth = builtInSystems.find(({ id }) => id === '5e') as System;
  let entries: readonly Entry[] = [];
  const rows = (context: Context) => {
    entries = context.entries;
    return fifth.rows(context);
  };
  const system = { ...fifth, id: 'read-back', rows };
  const { name, results, messages } = calculate(lines.join('\n'), {
    systems: [system],
    system: system.id,
    edition,
    race,
  });
  const [result] = results ?? [];
  // An overfull bag is a problem in the imported file, not a misreading.
  const problems = messages.filter(({ severity, ruleId }) => severity !== 'info' && ruleId !== 'overfull');
  return {
    name,
    total: result?.total,
    capacity: result?.capacity,
    entries,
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
