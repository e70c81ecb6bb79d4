import type { Ability, Score } from '../model/character.js';

const NAMES: Readonly<Record<Ability | 'level', string>> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  level: 'level',
};

/** Removes the ` mod` suffix: `con mod` becomes `con`. */
export function plainScore(score: Score): Ability | 'level' {
  return score.replace(' mod', '') as Ability | 'level';
}

/** Returns a score's full name, such as `Strength` or `Constitution modifier`. */
export function nameOfScore(score: Score): string {
  return NAMES[plainScore(score)] + (score.endsWith(' mod') ? ' modifier' : '');
}
