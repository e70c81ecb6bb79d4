// Looks up the values of a formula's variables for one character.
import { scoreOf } from '../../model/character.js';
import type { Context, Score } from '../../model/system.js';
import { exact, formatNumber } from '../../systems/kit/index.js';
import { nameOfScore, plainScore } from '../../words/scores.js';
import { isScore, type Lookup, nameOfVariable, type Value, type Variable } from './formula.js';
import { PERCENTILE } from './values.js';

/**
 * `known` gives the variables that do not come from the character's block, such as `base`. Each variable is worked out
 * once, or a chain of `base + base` would double the work at each link.
 */
export function lookupIn(
  context: Context,
  known: (variable: Variable) => number | undefined = () => undefined,
): Lookup {
  const found = new Map<Variable, number>();
  const workOut = (variable: Variable): number => {
    if (typeof variable === 'object') return valueFor(variable, lookup, context);
    return isScore(variable) ? scoreIn(context, variable) : settingIn(context, nameOfVariable(variable));
  };
  const lookup: Lookup = (variable) => {
    const figure = found.get(variable) ?? known(variable) ?? workOut(variable);
    found.set(variable, figure);
    return figure;
  };
  return lookup;
}

/**
 * Returns a score, or a default with a warning. Only costs need the default: a capacity's scores are checked earlier.
 */
function scoreIn({ character, warn }: Context, score: Score): number {
  const given = scoreOf(character, score);
  if (given !== undefined) return given;
  const usual = score === 'level' ? 1 : 10;
  const name = plainScore(score);
  const reason = `A cost depends on ${nameOfScore(name)}, which is taken as ${usual}. Add a line such as “${name}: ${usual}”.`;
  warn({ setting: 'system' }, 'missing-score', reason);
  return name === score ? usual : 0;
}

/** A setting that the block does not give is 0. */
function settingIn({ settings, warn }: Context, setting: string): number {
  const text = settings?.get(setting)?.replace(/[−–]/, '-') ?? '0';
  const [, figure] = /^([+-]?\d{1,6}(?:\.\d+)?)\.?(?: ?\([^)]*\))?$/.exec(text) ?? [];
  if (figure) return Number(figure);
  if (/^(?:yes|true)$/i.test(text)) return 1;
  const reason = `“${setting}” must be a number, so it is taken as 0. Write it like “${setting}: 2”.`;
  if (!/^(?:no|none|false|-)$/i.test(text)) warn({ setting }, 'invalid-setting', reason);
  return 0;
}

/** A score that no row covers takes the nearest row, with a warning. */
function valueFor({ name, by, rows }: Value, lookup: Lookup, { character, warn }: Context): number {
  const score = by ? exact(lookup(by)) : 0;
  const hasPercentiles = by === 'str' && score === 18 && rows.some(({ text }) => text.includes('/'));
  const key = hasPercentiles ? score + (character.percentile ?? 0) * PERCENTILE : score;
  const distance = ({ from, to }: Value['rows'][number]): number => Math.max(0, from - key, key - to);
  const row = rows.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  if (by && distance(row) > 0) {
    const setting = isScore(by) ? plainScore(by).replace('str', 'strength') : nameOfVariable(by);
    const what = `${isScore(by) ? nameOfScore(by) : setting} ${formatNumber(score)}`;
    const reason = `The table “${name}” has no row for ${what}, so its row for “${row.text}” is used. Add a row to the system.`;
    warn({ setting }, 'strength-range', reason);
  }
  return row.formula.value(lookup);
}
