import { calculate, type InventoryInput, type Result } from '@encumbrance/core';

/** A table's cells. The first row is the header. */
export type Grid = Array<Array<string | number>>;

/** What the calculator makes of a sample, which must give it no doubts. */
export function scored(system: string, { items = [], ...settings }: Partial<InventoryInput>): Result {
  const { results, messages } = calculate({ system, items, ...settings });
  if (!results?.[0] || messages[0]) throw new Error(`A rule table's sample has a problem: ${messages[0]?.reason}`);
  return results[0];
}

/** Armours' names as one cell: `Padded, leather, hide`. */
export function armourNames(names: readonly string[]): string {
  return names.map((name, index) => (index > 0 ? name.toLowerCase() : name).replace(/ armour$/, '')).join(', ');
}
