import type { Wording } from '../model/display.js';
import type { Portion } from '../model/plan.js';

/** `Idol (700 gp, 60 lb)`, as it can be pasted into a list. Coins get no price, since their label is one. */
export function pasteable({ text, label, value, isCoin }: Portion, { worth }: Wording): string {
  if (text !== undefined || value === null || isCoin) return text ?? label;
  return label.endsWith(')') ? `${label.slice(0, -1)}, ${worth(value)})` : `${label} (${worth(value)})`;
}

/** Sorts portions: unpriced items, then priced ones from the most valuable down, then coins. */
export function inReadingOrder(portions: readonly Portion[]): Portion[] {
  const worth = ({ value }: Portion): number => value ?? Number.MAX_VALUE;
  return portions.toSorted((a, b) => Number(a.isCoin) - Number(b.isCoin) || worth(b) - worth(a));
}

/** The total to put after some portions, such as `: 1,450 gp in all`. Empty if they already show it. */
export function inAll(portions: readonly Portion[], value: number, { worth }: Wording): string {
  const [only, other] = portions.filter((portion) => portion.value !== null);
  if (!only || (!other && (!only.isCoin || only.quantity === value))) return '';
  return other ? `: ${worth(value)} in all` : `, worth ${worth(value)}`;
}

/** Adds `the` to a name, unless it has an article or an owner, as `Ada's bag` does. */
export function withArticle(name: string): string {
  return /^(?:the|an?) |['’]s /i.test(name) ? name : `the ${name}`;
}
