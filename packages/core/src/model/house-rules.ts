import type { System } from './system.js';

/** The description of each house rule that all systems share, by id. */
const COMMON_RULES: Readonly<Record<string, string>> = {
  'weightless-coins': 'Coins count for nothing.',
};

/** Returns a system's own house rules, followed by the shared ones. */
export function houseRulesOf({ houseRules }: Pick<System, 'houseRules'>): Readonly<Record<string, string>> {
  return { ...houseRules, ...COMMON_RULES };
}

/** The house rules in force: those that a block chose, and those that the system always has. */
export function rulesUnder({ rules }: Pick<System, 'rules'>, chosen: ReadonlySet<string>): ReadonlySet<string> {
  return rules?.length ? new Set([...chosen, ...rules]) : chosen;
}
