import { nearest } from '../catalogue/suggest.js';

export const sizes = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof sizes)[number];

export const traits = ['powerful build', 'quadruped'] as const;
export type Trait = (typeof traits)[number];

/** Whoever carries the inventory. */
export interface Character {
  readonly strength: number | undefined;
  /** Exceptional Strength, from 1 to 100 (`18/00`). */
  readonly percentile: number | undefined;
  readonly size: Size;
  /** In lower case, and without a subrace where it is known: `dwarf` for `Hill Dwarf`. */
  readonly race: string | undefined;
  readonly traits: ReadonlySet<Trait>;
  readonly speed: number | undefined;
  readonly swimming: boolean;
}

interface Race {
  name: string;
  size?: Size;
  trait?: Trait;
}

function races(names: string, facts: Omit<Race, 'name'> = {}): Array<[string, Race]> {
  return names.split(' ').flatMap((spellings) => {
    const [name = '', ...others] = spellings.split('|');
    return [name, ...others].map((spelling): [string, Race] => [spelling.replace('-', ''), { name, ...facts }]);
  });
}

const RACES: ReadonlyMap<string, Race> = new Map([
  ...races('half-orc half-elf dwarf|dwarven|dwarves|duergar orc|orcish human elf|drow tiefling dragonborn hobgoblin'),
  ...races('halfling|hobbit gnome|svirfneblin goblin kobold', { size: 'small' }),
  ...races('goliath firbolg bugbear loxodon', { trait: 'powerful build' }),
  ...races('mule donkey pony mastiff', { trait: 'quadruped' }),
  ...races('horse warhorse camel ox', { size: 'large', trait: 'quadruped' }),
  ...races('elephant', { size: 'huge', trait: 'quadruped' }),
]);

function raceWords(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\bhalf\W*/g, 'half')
      .match(/[a-z]+/g) ?? []
  );
}

export function findRace(text: string): Race | undefined {
  return raceWords(text)
    .map((word) => RACES.get(word))
    .find(Boolean);
}

export function misspeltRace(text: string): string | undefined {
  const key = raceWords(text)
    .slice(0, 5)
    .map((word) => nearest(word, RACES.keys()))
    .find(Boolean);
  return key && RACES.get(key)?.name;
}

/** The size's place in `sizes`, one further with Powerful Build. */
export function carryingSize({ size, traits: own }: Character): number {
  return sizes.indexOf(size) + (own.has('powerful build') ? 1 : 0);
}
