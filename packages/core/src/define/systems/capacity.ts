import { type Character, type Score, scoreOf } from '../../model/character.js';
import type { Context, System } from '../../systems/kit/index.js';
import { plainScore } from '../../words/scores.js';
import { lineFor } from './capacity-lines.js';
import type { Formula, Values, Variable } from './formula.js';
import type { Rule } from './rule.js';
import { statusFor } from './statuses.js';

/** The part of a system that judges a load: its own capacity and statuses, as far as it has them. */
export function capacityAndStatusesOf({
  id,
  capacities,
  statuses,
  base,
}: Rule): Pick<System, 'needs' | 'needsOf' | 'capacity' | 'statuses' | 'verdict'> {
  const baseNeeds = base?.needs ?? ['str'];
  const scoresIn = (formula: Formula | undefined, ofBase = baseNeeds): readonly Score[] =>
    formula ? [...formula.uses].flatMap((name) => (name === 'base' ? ofBase : isScore(name) ? name : [])) : ofBase;
  const statusNeeds = statuses.flatMap(({ limits }) => limits.flatMap(({ formula }) => scoresIn(formula)));
  const isForAll = capacities.some(({ bearers }) => bearers.length === 0);
  const needs = [
    ...new Set([
      ...capacities.flatMap(({ formula }) => scoresIn(formula)),
      ...(isForAll ? [] : baseNeeds),
      ...statusNeeds,
    ]),
  ];
  const needsOf = (character: Character): Score[] => [
    ...new Set([...scoresIn(lineFor(capacities, character)?.formula, base?.needsOf?.(character)), ...statusNeeds]),
  ];

  const valuesIn = (context: Context, strength: number, capacity = 0): Values => {
    // Asked for once, or a chain of `base + base` would double the work at each link.
    let ofBase: number | undefined;
    return (variable) => {
      if (variable === 'capacity') return capacity;
      if (variable === 'str') return strength;
      if (isScore(variable)) return scoreOf(context.character, variable) ?? 0;
      if (variable !== 'base') return settingIn(context, variable.slice('setting '.length));
      ofBase ??= base?.capacity(strength, context);
      return ofBase ?? 0;
    };
  };
  const own = {
    needs: capacities[0] || statusNeeds[0] ? needs : base?.needs,
    needsOf,
    capacity(strength: number, context: Context): number {
      const values = valuesIn(context, strength);
      const formula = lineFor(capacities, context.character)?.formula;
      return formula ? Math.max(0, formula.value(values)) : values('base');
    },
  };
  if (statuses.length === 0) return own;
  return {
    ...own,
    // Drop the base's verdict, which refers to statuses that these replace.
    verdict: undefined,
    statuses(capacity, context) {
      // With a stated capacity, nothing has yet asked for the scores.
      const missing = statusNeeds.find((score) => scoreOf(context.character, score) === undefined);
      if (missing) {
        const reason = `The statuses of “${id}” need a score. Add a line such as “${plainScore(missing)}: 10”.`;
        context.warn('strength', 'missing-score', reason);
        return [];
      }
      const values = valuesIn(context, context.character.strength ?? 0, capacity);
      return statuses.map((status) => statusFor(status, values, context));
    },
  };
}

function isScore(variable: Variable): variable is Score {
  return !/^(?:base$|capacity$|setting )/.test(variable);
}

/** A setting that the block does not give is 0. */
function settingIn({ settings, warn }: Context, setting: string): number {
  const text = settings?.get(setting)?.replace(/[−–]/, '-') ?? '0';
  const [, figure] = /^([+-]?\d{1,6}(?:\.\d+)?)\.?(?: ?\([^)]*\))?$/.exec(text) ?? [];
  if (figure) return Number(figure);
  if (/^(?:yes|true)$/i.test(text)) return 1;
  if (!/^(?:no|none|false|-)$/i.test(text))
    warn(
      { setting },
      'invalid-setting',
      `“${setting}” must be a number, so it is taken as 0. Write it like “${setting}: 2”.`,
    );
  return 0;
}
