import type { System } from './system.js';

/** The house rules of every system, described by id. */
const COMMON_RULES: Readonly<Record<string, string>> = {
  'weightless-coins': 'Coins count for nothing.',
};

/** A system's own house rules, and then those of every system. */
export function houseRulesOf({ houseRules }: Pick<System, 'houseRules'>): Readonly<Record<string, string>> {
  return { ...houseRules, ...COMMON_RULES };
}

/** The house rules in force: those that a block chose, and those that the system always has. */
export function rulesUnder({ rules }: Pick<System, 'rules'>, chosen: ReadonlySet<string>): ReadonlySet<string> {
  return rules?.length ? new Set([...chosen, ...rules]) : chosen;
}
