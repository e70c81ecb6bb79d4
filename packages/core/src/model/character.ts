import type { Edition } from '../catalogue/item.js';

export const sizes = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof sizes)[number];

export const traits = ['powerful build', 'quadruped'] as const;
export type Trait = (typeof traits)[number];

export const abilities = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof abilities)[number];

/** Whoever carries the inventory. */
export interface Character {
  readonly strength: number | undefined;
  /** Exceptional Strength, from 1 to 100 (`18/00`). */
  readonly percentile: number | undefined;
  readonly size: Size;
  /** In lower case, and without a subrace where it is known: `dwarf` for `Hill Dwarf`. */
  readonly race: string | undefined;
  /** The race as it was typed: `Hill Dwarf`. */
  readonly raceText?: string;
  readonly traits: ReadonlySet<Trait>;
  readonly speed: number | undefined;
  readonly swimming: boolean;
  /** The character carries as if it were at least this size, as a mule does. */
  readonly carriesAs?: Size;
  /** Heavy armour never slows the character, whatever its Strength. This is true of dwarves in the 2014 rules. */
  readonly bearsArmour?: boolean;
  /** The edition of the rules that applies to the character. */
  readonly edition?: Edition;
  /** Each beast, where the block is a team of several. Their capacities add up. */
  readonly team?: readonly Character[];
  /** The other abilities and the level, as far as they are given. */
  readonly scores?: Readonly<Partial<Record<Exclude<Ability, 'str'> | 'level', number>>>;
  /** The abilities that are given as a modifier alone: `con: +2`. */
  readonly modifiers?: Readonly<Partial<Record<Ability, number>>>;
}

/** An ability score, modifier or level that a system may ask for. A modifier can be given or derived from its score. */
export type Score = Ability | `${Ability} mod` | 'level';

/** Returns a score, modifier or level, or undefined if the character's block does not give it. */
export function scoreOf(character: Character, score: Score): number | undefined {
  const isModifier = score.endsWith(' mod');
  const name = (isModifier ? score.slice(0, -' mod'.length) : score) as Ability | 'level';
  const value = name === 'str' ? character.strength : character.scores?.[name];
  if (!isModifier) return value;
  return value === undefined ? character.modifiers?.[name as Ability] : Math.floor((value - 10) / 2);
}

/** Whether the character is an animal. A centaur has four legs but counts as a person. */
export function isBeast({ traits: own, race }: Character): boolean {
  return own.has('quadruped') && !race?.includes('centaur');
}

/** Returns the index in `sizes` that is used for carrying. Powerful Build adds one, and a mule counts as Large. */
export function carryingSize({ size, traits: own, carriesAs = size }: Character): number {
  return Math.max(sizes.indexOf(size) + (own.has('powerful build') ? 1 : 0), sizes.indexOf(carriesAs));
}
