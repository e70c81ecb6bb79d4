// The facts about a block that a sentence can quote but that are not in its results.
import { formatNumber } from '../../basics/numbers.js';
import { abilities, type Character, scoreOf } from '../../model/character.js';
import type { Entry } from '../../model/entry.js';
import { priceOf } from '../../party/goods.js';
import { carriedIn, thingsOf } from '../../party/worth.js';
import type { Carrier } from '../../sheets/carrier.js';

/** The numbers among a block's settings, as a sentence prints them: `strength`, `con mod`, `level`, `fatigue`. */
export function numbersIn({ given, settings: { character, own } }: Carrier): Record<string, string> {
  const numbers = scoresOf(character);
  // A modifier given without its score is stored on the character only if the system uses modifiers.
  for (const ability of abilities.filter((each) => each !== 'str' && !numbers[each])) {
    const text = given.get(ability)?.text ?? '';
    if (/^[-+−]\d\d?$/.test(text)) Object.assign(numbers, { [ability]: text, [`${ability} mod`]: text });
  }
  for (const [key, text] of own) if (/^[-+−]?\d[\d,]*(?:\.\d+)?$/.test(text)) numbers[key] = text;
  return numbers;
}

function scoresOf(character: Character): Record<string, string> {
  const scores: Record<string, string> = {};
  for (const ability of abilities) {
    const modifier = scoreOf(character, `${ability} mod`);
    if (modifier === undefined) continue;
    const key = ability === 'str' ? 'strength' : ability;
    const signed = `${modifier < 0 ? '−' : '+'}${Math.abs(modifier)}`;
    scores[`${key} mod`] = signed;
    scores[key] = String(scoreOf(character, ability) ?? signed);
  }
  if (character.percentile) scores.strength += `/${String(character.percentile % 100).padStart(2, '0')}`;
  if (character.scores?.level !== undefined) scores.level = formatNumber(character.scores.level);
  return scores;
}

/** Returns the names of the unpriced things that a block's worth leaves out, including those of its riders. */
export function unpricedIn({ inventory, riders }: Carrier): string[] {
  return [...unpricedAmong(carriedIn(inventory)), ...riders.flatMap(unpricedIn)];
}

export function unpricedAmong(entries: readonly Entry[]): string[] {
  const isUnpriced = (entry: Entry): boolean => priceOf(entry) === undefined;
  if (!entries.some(isUnpriced)) return [];
  const things = entries.some(({ pack }) => pack) ? thingsOf(entries).map(({ entry }) => entry) : entries;
  return things.filter(isUnpriced).map(({ name }) => name);
}
