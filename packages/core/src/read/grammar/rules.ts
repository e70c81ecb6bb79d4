import { PLACE_FIELDS } from '../english/columns.js';
import {
  ABOUT,
  BUNDLES,
  CRITICAL,
  DAYS_IN,
  FIGURE_NAMES,
  FILLERS,
  MULTIPLIERS,
  NUMBER_WORDS,
  PACKAGING,
  PINTS_IN,
  STATISTICS,
  USED,
  VAGUE_COUNTS,
  WORTH,
} from '../english/figures.js';
import { AT, HANDED_TO, LEFT } from '../english/places.js';
import { ARTICLES } from '../english/sentences.js';
import { TAGS } from '../english/tags.js';
import { type Terms, terms } from '../english/terms.js';
import type { Token } from '../tokens/token.js';
import { cost } from './cost.js';
import {
  bareCount,
  days,
  leadingCount,
  numberTimes,
  packaged,
  remaining,
  timesNumber,
  used,
  uses,
  vagueCount,
} from './count.js';
import { namedFigure, namedFlag } from './field.js';
import { HOLDS, holds } from './holds.js';
import { dimensions, length } from './length.js';
import { money, ownMoney } from './money.js';
import type { Rule } from './rule.js';
import { bonus, critical, statistic, trailingDice } from './statistic.js';
import { filler, systemTag, tag, weaponWord } from './tag.js';
import { volume } from './volume.js';
import { gauge, weight } from './weight.js';
import { whereabouts } from './whereabouts.js';

type Openers = ReadonlyArray<Pick<Terms, 'keys'>>;

const AMOUNTS: Openers = [ABOUT, NUMBER_WORDS, MULTIPLIERS, terms('a an half')];

/**
 * Each rule, with the words that can start its match. Every rule is also tried at a number or a mark. If two rules
 * match, the earlier one wins.
 */
const OPENED_BY: ReadonlyArray<readonly [Rule, ...Openers]> = [
  [systemTag],
  [holds, HOLDS],
  [ownMoney, ...AMOUNTS],
  [namedFigure, FIGURE_NAMES],
  [namedFlag, PLACE_FIELDS, TAGS],
  [critical, CRITICAL],
  [dimensions, ...AMOUNTS],
  [gauge],
  [weight, ...AMOUNTS, terms('weigh weighing')],
  [length, ...AMOUNTS],
  [volume, ...AMOUNTS, PINTS_IN],
  [cost, ...AMOUNTS],
  [money, ...AMOUNTS, WORTH, terms('each at')],
  [used, ...AMOUNTS, USED],
  [uses],
  [remaining, terms('now rolled')],
  [days, ...AMOUNTS, DAYS_IN, terms('x for')],
  [bonus],
  [timesNumber, terms('x')],
  [numberTimes],
  [packaged, ...AMOUNTS, BUNDLES, PACKAGING],
  [weaponWord, terms('weapon two light heavy thrown')],
  [trailingDice],
  [statistic, ...AMOUNTS, STATISTICS],
  [whereabouts, LEFT, AT, HANDED_TO, terms('with')],
  [tag, TAGS],
  [vagueCount, ARTICLES, VAGUE_COUNTS],
  [leadingCount, ...AMOUNTS, ARTICLES, terms('pair')],
  [bareCount, ...AMOUNTS],
  [filler, FILLERS, terms('x')],
];

export const RULES: readonly Rule[] = OPENED_BY.map(([rule]) => rule);

/** A system's tags may be any words. */
const AT_ANY_WORD = [systemTag];

let byWord: Map<string, Rule[]> | undefined;

/** The rules that are worth trying at a token, in order. */
export function rulesAt({ kind, key }: Token): readonly Rule[] {
  if (kind === 'number' || kind === 'mark' || kind === 'dice') return RULES;
  byWord ??= indexRules();
  return byWord.get(key) ?? AT_ANY_WORD;
}

function indexRules(): Map<string, Rule[]> {
  const index = new Map<string, Rule[]>();
  for (const [rule, ...openers] of OPENED_BY) {
    for (const words of openers) {
      for (const word of words.keys()) {
        const rules = index.get(word) ?? [...AT_ANY_WORD];
        if (!rules.includes(rule)) rules.push(rule);
        index.set(word, rules);
      }
    }
  }
  return index;
}
