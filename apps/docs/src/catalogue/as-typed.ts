import { calculate, type Item, type RowItem } from '@encumbrance/core';
import { figure } from '../figures.ts';
import { problemsIn } from '../problems.ts';
import { costIn, costsOf, type ShownCost, withRevisions } from './listing.ts';

/** How the calculator reads a search query, if the query is treated as a line of a block. */
export interface AsTyped {
  /** What it was read as, and anything assumed or doubted. */
  facts: string;
  /** The same costs as a catalogue listing has, without the price. */
  costs: ShownCost[];
}

function nameOf({ item, label, name, quantity }: RowItem): string {
  return (item ?? label ?? name) + (quantity === 1 ? '' : ` ×${figure(quantity)}`);
}

/** Returns undefined if the query names no gear, or costs the same as the `plain` item. */
export function asTyped(query: string, plain: Item | undefined): AsTyped | undefined {
  const { results = [], messages } = calculate(query, { system: 'all' });
  const last = results.at(-1);
  if (!last || messages.some(({ ruleId }) => ruleId === 'unknown-item')) return undefined;
  const items = [...last.rows.flatMap((row) => row.items), ...last.free];
  const costs = results.map((result) => costIn(result));
  const plainCosts = plain ? costsOf(plain, '2014').slice(1) : [];
  if (items.length === 0 || costs.every((cost, index) => cost.figure === plainCosts[index]?.figure)) return undefined;

  const names = new Set(items.map((item) => item.pack ?? nameOf(item)));
  const doubts = problemsIn(messages).map(({ reason }) => reason);
  const revised = calculate(query, { system: 'all', edition: '2024' }).results?.map((result) => costIn(result));
  return {
    facts: [`As typed, read as ${[...names].join(', ')}.`, ...doubts].join(' '),
    costs: [{ figure: '', why: '' }, ...withRevisions(costs, revised ?? [])],
  };
}
