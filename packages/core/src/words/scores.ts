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

/** `con` for `con mod`. */
export function plainScore(score: Score): Ability | 'level' {
  return score.replace(' mod', '') as Ability | 'level';
}

/** `Strength`, `Constitution modifier`. */
export function nameOfScore(score: Score): string {
  return NAMES[plainScore(score)] + (score.endsWith(' mod') ? ' modifier' : '');
}
