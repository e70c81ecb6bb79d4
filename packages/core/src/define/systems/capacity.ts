// The part of a defined system that judges a load: its capacity and its statuses.
import { flatMap } from '../../basics/lists.js';
import { remembering } from '../../basics/remembering.js';
import { type Character, type Score, scoreOf } from '../../model/character.js';
import {
  type Context,
  capitalise,
  exact,
  quote,
  type Standing,
  type Status,
  type System,
} from '../../systems/kit/index.js';
import { plainScore } from '../../words/scores.js';
import { isForAnyone, linesFor } from './capacity-lines.js';
import { type Formula, isScore, type Lookup } from './formula.js';
import { lookupIn } from './lookup.js';
import type { DataRule } from './rule.js';
import { formulasOfStatus, statusFor } from './statuses.js';

export function capacityAndStatusesOf(
  rule: DataRule,
): Pick<System, 'needs' | 'needsOf' | 'capacity' | 'statuses' | 'verdict'> {
  const { id, capacities, statuses, base } = rule;
  const baseNeeds = base?.needs ?? ['str'];
  const scoresIn = (formulas: readonly Formula[], ofBase = baseNeeds): Score[] =>
    flatMap(formulas, ({ uses }) => flatMap(uses, (name) => (name === 'base' ? ofBase : isScore(name) ? [name] : [])));
  const statusNeeds = scoresIn(statuses.flatMap(formulasOfStatus));
  const ownNeeds = scoresIn(capacities.map(({ formula }) => formula));
  const needs = [...new Set([...ownNeeds, ...(capacities.some(isForAnyone) ? [] : baseNeeds), ...statusNeeds])];

  const applying = remembering((character: Character) => linesFor(capacities, character));
  const needsOf = (character: Character): readonly Score[] => {
    const { whole, changes } = applying(character);
    const ofBase = base?.needsOf?.(character) ?? baseNeeds;
    const own = scoresIn(
      (whole ? [whole, ...changes] : changes).map(({ formula }) => formula),
      ofBase,
    );
    return [...new Set([...(whole ? [] : ofBase), ...own, ...statusNeeds])];
  };
  const lookupFor = (context: Context, strength: number, capacity?: number): Lookup =>
    lookupIn(context, (variable) => {
      if (variable === 'base') return base?.capacity(strength, context);
      return variable === 'capacity' ? capacity : variable === 'str' ? strength : undefined;
    });

  const own = {
    needs: capacities[0] || statusNeeds[0] ? needs : base?.needs,
    needsOf,
    capacity(strength: number, context: Context): number {
      const lookup = lookupFor(context, strength);
      const { whole, changes } = applying(context.character);
      if (whole && !context.quiet) doubtSize(rule, strength, context);
      let [capacity, added] = [whole?.formula.value(lookup) ?? lookup('base'), 0];
      for (const { change, formula } of changes) {
        if (change === 'multiply') capacity *= formula.value(lookup);
        else added += formula.value(lookup);
      }
      return whole || changes[0] ? Math.max(0, exact(capacity + added)) : capacity;
    },
  };
  if (statuses.length === 0) return own;
  return {
    ...own,
    // This replaces the base's verdict, which refers to the base's own statuses.
    verdict(standing, context) {
      if (!context.quiet) doubtOrder(standing, rule, context);
      return {};
    },
    statuses(capacity, context) {
      // If the block states its capacity, the scores have not been checked yet, so check them here.
      const missing = statusNeeds.find((score) => scoreOf(context.character, score) === undefined);
      if (missing) {
        const reason = `The statuses of “${id}” need a score. Add a line such as “${plainScore(missing)}: 10”.`;
        context.warn('strength', 'missing-score', reason);
        return [];
      }
      const lookup = lookupFor(context, context.character.strength ?? 0, capacity);
      return statuses.map((status) => statusFor(status, lookup, context));
    },
  };
}

/**
 * Warns if a load is within one status's limit but over a heavier status's limit. That can happen when one limit is
 * fixed and another depends on the character.
 */
function doubtOrder({ total, statuses, status }: Standing, { unit }: DataRule, { warn, wording }: Context): void {
  const passed = statuses
    .slice(statuses.indexOf(status as Status) + 1)
    .find(({ limit }) => limit !== undefined && limit < total);
  if (!status || !passed) return;
  const problem = `This load is within the limit of ${quote(status.label)}, but past the ${wording.amount(passed.limit ?? 0, unit)} at which ${quote(passed.label)} ends for this character.`;
  warn(
    { setting: 'system' },
    'unclear-definition',
    `${problem} In the system, keep the limits in order, as in “up to min(${status.limit ?? 10}, capacity)”.`,
  );
}

/** Warns a character whose size would have mattered under the base, where one plain formula has replaced its capacity. */
function doubtSize({ id, base, capacities: [only, other] }: DataRule, strength: number, context: Context): void {
  const { character } = context;
  if (!base || !only || other || character.size === 'medium' || only.formula.uses.has('base')) return;
  if (!/^capacity/i.test(only.line.text)) return;
  const ofBase = (size: Character['size']): number =>
    base.capacity(strength || 10, {
      ...context,
      character: { ...character, size, carriesAs: undefined },
      quiet: true,
      warn: () => {},
    });
  if (ofBase(character.size) === ofBase('medium')) return;
  const formula = only.line.text.replace(/^.*?: */, '');
  const problem = `Unlike ${quote(base.id)}, ${quote(id)} no longer scales its capacity by size, so this ${capitalise(character.size)} character has the same capacity as a Medium one.`;
  const advice = `In the system, indent a line such as “${character.size}: x2” under “capacity”, or write “capacity: any size: ${formula}” if that is meant.`;
  context.warn({ setting: 'system' }, 'unclear-definition', `${problem} ${advice}`);
}
