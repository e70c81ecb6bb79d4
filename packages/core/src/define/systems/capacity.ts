import type { Score } from '../../model/system.js';
import type { Context, System } from '../../systems/kit/index.js';
import type { Formula, Values } from './formula.js';
import { type StatusLine, statusFor } from './statuses.js';

/** The part of a system that judges a load: its own capacity and statuses, as far as it has them. */
export function capacityAndStatusesOf(
  id: string,
  formula: Formula | undefined,
  statuses: readonly StatusLine[],
  base: System | undefined,
): Pick<System, 'needs' | 'capacity' | 'statuses' | 'verdict'> {
  const baseNeeds = base?.needs ?? ['str'];
  const scoresIn = (used: Formula | undefined): Score[] =>
    [...(used?.uses ?? [])].flatMap((name) => (name === 'base' ? baseNeeds : name === 'capacity' ? [] : name));
  const statusNeeds = statuses.flatMap(({ limit }) => scoresIn(limit));
  const needs = [...new Set([...(formula ? scoresIn(formula) : baseNeeds), ...statusNeeds])];

  const valuesIn = (context: Context, strength: number, capacity = 0): Values => {
    // Asked for once, or a chain of `base + base` would double the work at each link.
    let ofBase: number | undefined;
    return (variable) => {
      if (variable === 'capacity') return capacity;
      if (variable === 'str') return strength;
      if (variable !== 'base') return context.character.scores?.[variable] ?? 0;
      ofBase ??= base?.capacity(strength, context);
      return ofBase ?? 0;
    };
  };
  const own = {
    needs: formula || statusNeeds.length > 0 ? needs : base?.needs,
    capacity(strength: number, context: Context): number {
      const values = valuesIn(context, strength);
      return formula ? Math.max(0, formula.value(values)) : values('base');
    },
  };
  if (statuses.length === 0) return own;
  return {
    ...own,
    // Drop the base's verdict, which refers to statuses that these replace.
    verdict: undefined,
    statuses(capacity, context) {
      const { strength, scores } = context.character;
      // With a stated capacity, nothing has yet asked for the scores.
      const missing = statusNeeds.find((score) => (score === 'str' ? strength : scores?.[score]) === undefined);
      if (missing) {
        const reason = `The statuses of “${id}” need a score. Add a line such as “${missing}: 10”.`;
        context.warn('strength', 'missing-score', reason);
        return [];
      }
      const values = valuesIn(context, strength ?? 0, capacity);
      return statuses.map((status) => statusFor(status, values, context));
    },
  };
}
