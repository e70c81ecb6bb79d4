// How a load is rounded for a reader.
import { exact } from '../basics/numbers.js';
import { countsPounds, type Unit, type Wording } from '../model/display.js';

/** How many hundredths of each unit there are in a pound. */
const HUNDREDTHS_PER_POUND = { lb: 100, kg: 50, 'gp wt': 1000 };
const GREATEST_DENOMINATOR = 20;
/** How far a fraction may be from the real load, as a share of that load. The tighter tolerance is tried first. */
const FRACTION_TOLERANCES = [0.001, 0.06];

/**
 * Rounds a load so that it has at most two decimals in the block's measures. It is never rounded to 0 or onto one of
 * the `limits`, so a load that is just over a limit does not look as if it were within it.
 */
export function roundLoad(load: number, unit: Unit, { weightUnit }: Wording, limits: readonly number[] = []): number {
  const scale = countsPounds(unit) ? HUNDREDTHS_PER_POUND[weightUnit] : 100;
  const steps = exact(load * scale);
  const nearest = Math.round(steps);
  const isMisleading =
    nearest === 0 || limits.some((limit) => Math.round(limit * scale) === nearest && exact(limit) !== load);
  return (isMisleading ? nearest + Math.sign(steps - nearest) : nearest) / scale;
}

/** Part of a slot as players count it: `1/5`, `2/3`. Undefined for a whole slot or more, and for less than 1/20. */
export function asFraction(load: number): string | undefined {
  if (load >= 1 || isNegligible(load)) return undefined;
  for (const tolerance of FRACTION_TOLERANCES) {
    for (let parts = 2; parts <= GREATEST_DENOMINATOR; parts++) {
      const taken = Math.round(load * parts);
      if (taken < parts && Math.abs(taken / parts - load) <= load * tolerance) return `${taken}/${parts}`;
    }
  }
  return load < 0.5 ? `1/${Math.round(1 / load)}` : undefined;
}

/** Whether a part of a slot is too small to mean anything to a player. */
export function isNegligible(load: number): boolean {
  return load < 1 / GREATEST_DENOMINATOR;
}
