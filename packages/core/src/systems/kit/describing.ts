// Helpers for a system's `describe`, which writes its handout.

import { formatNumber } from '../../basics/numbers.js';
import { capitalise, groupBy } from '../../basics/text.js';
import type { Size } from '../../model/character.js';
import { sizes } from '../../model/character.js';
import type { Wording } from '../../model/display.js';
import type { RuleContext } from '../../model/rule.js';
import type { Context, Status } from '../../model/system.js';

/** The context of a Medium character who carries nothing, and whose speed is not known. */
export function blankContext({ rules, wording }: RuleContext): Context {
  const character = {
    strength: undefined,
    percentile: undefined,
    size: 'medium',
    race: undefined,
    traits: new Set<never>(),
    speed: undefined,
    swimming: false,
  } as const;
  return { entries: [], character, rules, wording, warn: () => {}, assume: () => {} };
}

/** A row for each status, with its limits in `words` and its effects. `counts` has the label of each count. */
export function statusTable(
  statuses: readonly Status[],
  words: (limit: number) => string,
  counts: Readonly<Record<string, string>> = {},
): string[][] {
  const hasEffects = statuses.some(({ effects = [] }) => effects.length > 0);
  const bound = (limit: number, exclusive?: boolean): string => `${exclusive ? 'under' : 'up to'} ${words(limit)}`;
  const rows = statuses.map(({ label, limit, exclusive, countLimits = [], effects = [] }) => {
    const bounds = countLimits.map(
      (each) => `${counts[each.count] ?? each.count} ${bound(each.limit, each.exclusive)}`,
    );
    if (limit !== undefined) bounds.unshift(bound(limit, exclusive));
    return [label, capitalise(bounds.join('; ')) || 'More than that', capitalise(effects.join('; ')) || '–'];
  });
  return [['Status', 'Load', 'Effects'], ...rows].map((cells) => (hasEffects ? cells : cells.slice(0, 2)));
}

/** A row for each size with its capacity in words. Sizes with the same capacity share a row. */
export function sizeTable(capacityOf: (size: Size, index: number) => string): string[][] {
  const same = groupBy(sizes, (size) => capacityOf(size, sizes.indexOf(size)));
  return [['Size', 'Capacity'], ...[...same].map(([capacity, some]) => [some.map(capitalise).join(' or '), capacity])];
}

/** A sentence on the weight of coins, such as `50 coins of any kind weigh 1 lb.`, in a block's measures. */
export function coinRate(coinsPerPound: number, { weight, isMetric }: Wording): string {
  const pounds = isMetric ? 2 : 1;
  return `${formatNumber(coinsPerPound * pounds)} coins of any kind weigh ${weight(pounds)}.`;
}

/** Names of armour as one cell: `Padded, leather, hide`. */
export function armourNames(names: readonly string[]): string {
  return capitalise(names.map((name) => name.toLowerCase().replace(/ armour$/, '')).join(', '));
}
