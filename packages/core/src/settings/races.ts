import type { Edition } from '../catalogue/item.js';
import { nearest } from '../catalogue/suggest.js';
import { type Character, type Size, sizes, type Trait } from '../model/character.js';

interface Race {
  name: string;
  size?: Size;
  trait?: Trait;
  strength?: number;
  /** The Strength in the 2024 rules, if it differs. */
  strength2024?: number;
  speed?: number;
  carriesAs?: Size;
}

/** A character as its block gives it, before its race fills in the rest. */
export type Stated = Omit<Character, 'size'> & { size: Size | undefined };

function races(names: string, facts: Omit<Race, 'name'> = {}): Array<[string, Race]> {
  return names.split(' ').flatMap((spellings) => {
    const [name = '', ...others] = spellings.split('|');
    return [name, ...others].map((spelling): [string, Race] => [spelling.replace('-', ''), { name, ...facts }]);
  });
}

function beast(size: Size, strength?: number, speed?: number): Omit<Race, 'name'> {
  return { trait: 'quadruped', size, strength, speed };
}

const RACES: ReadonlyMap<string, Race> = new Map([
  ...races('half-orc half-elf dwarf|dwarven|dwarves|duergar orc|orcish human elf|drow tiefling dragonborn hobgoblin'),
  ...races('halfling|hobbit gnome|svirfneblin goblin kobold', { size: 'small' }),
  ...races('goliath firbolg bugbear loxodon', { trait: 'powerful build' }),
  ...races('mule donkey|burro', { ...beast('medium', 14, 40), carriesAs: 'large' }),
  ...races('pony', beast('medium', 15, 40)),
  ...races('mastiff', beast('medium', 13, 40)),
  ...races('horse', beast('large', 16, 60)),
  ['drafthorse', { name: 'horse', ...beast('large', 18, 40) }],
  ...races('warhorse', beast('large', 18, 60)),
  ...races('camel', { ...beast('large', 16, 50), strength2024: 15 }),
  ...races('elephant', beast('huge', 22, 40)),
  // The SRD has no figures for an ox.
  ...races('ox', beast('large')),
]);

const LARGEST_TEAM = 100;
const JOINS = /^(?:and|plus|an?|of|team|[,;&+])$/;
const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

function raceWords(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/\bhalf\W*/g, 'half')
      .replace(/\bhorse\W+(draft|draught|war)\b(?!\W*horse)/g, '$1 horse')
      .replace(/\b(?:draft|draught|cart)\W*horse/g, 'drafthorse')
      .replace(/\bwar\W+horse/g, 'warhorse')
      .match(/[a-z]+|\d+|[×,;&+]/g) ?? []
  );
}

/** The number in `2 mules`, `a pair of pack mules`, `2x mule` or `mule ×2`. */
function countAt(words: readonly string[], index: number): number | undefined {
  const at = words.slice(0, index).findLastIndex((word) => !/^(?:x|×|of|riding|pack|draft|draught|heavy)$/.test(word));
  // `Level 3 mule` is one beast.
  const before = at > 0 && !JOINS.test(words[at - 1] ?? '') ? undefined : words[at];
  const word = /^[x×]$/.test(words[index + 1] ?? '') ? words[index + 2] : before;
  if (word === 'pair') return 2;
  return /^\d/.test(word ?? '') ? Number(word) : COUNTS.indexOf(word ?? '') + 1 || undefined;
}

/** The race that a text names or, for a team, each of its beasts. */
function racesIn(text: string): Race[] {
  const words = raceWords(text.slice(0, 200));
  const team: Race[] = [];
  for (const [index, word] of words.entries()) {
    const count = countAt(words, index);
    // Accept a plural only after a number. Without one, it gets the warning for a misspelt race.
    const race = RACES.get(word) ?? (count ? RACES.get(word.replace(/ies$/, 'y').replace(/s$|en$/, '')) : undefined);
    if (race && race.trait !== 'quadruped' && team.length === 0) return [race];
    // `Mule (half donkey, half horse)` is one beast.
    const isJoined = count !== undefined || JOINS.test(words[index - 1] ?? '');
    if (race?.trait !== 'quadruped' || (team.length > 0 && !isJoined)) continue;
    if (team.length + (count ?? 1) > LARGEST_TEAM) return [];
    team.push(...Array<Race>(count ?? 1).fill(race));
  }
  return team;
}

export function findRace(text: string): Race | undefined {
  return racesIn(text)[0];
}

/**
 * Fills in the traits and figures that come from a character's race. `defaults` lists the settings that came from front
 * matter or options when the race did not. Those are meant for people, so a beast's own figures override them.
 */
export function embody(stated: Stated, edition: Edition, defaults: readonly string[] = []): Character {
  const as = (race: Race | undefined): Character => {
    const given = <Key extends 'strength' | 'percentile' | 'size' | 'speed'>(key: Key): Stated[Key] | undefined =>
      race?.strength && defaults.includes(key === 'percentile' ? 'strength' : key) ? undefined : stated[key];
    const size = given('size') ?? race?.size ?? 'medium';
    return {
      strength: given('strength') ?? (edition === '2024' ? race?.strength2024 : undefined) ?? race?.strength,
      percentile: given('percentile'),
      size,
      race: race?.name ?? stated.race?.toLowerCase(),
      raceText: stated.race,
      traits: race?.trait ? new Set([race.trait, ...stated.traits]) : stated.traits,
      speed: given('speed') ?? race?.speed,
      swimming: stated.swimming,
      scores: stated.scores,
      modifiers: stated.modifiers,
      bearsArmour: race?.name === 'dwarf' && edition !== '2024',
      edition,
      carriesAs: sizes.indexOf(size) < sizes.indexOf('medium') ? undefined : race?.carriesAs,
    };
  };
  if (!stated.race) return as(undefined);
  const team = racesIn(stated.race).map(as);
  // A team moves at the speed of its slowest beast, and has no Strength if one of its beasts has none.
  const [slowest = as(undefined)] = team.toSorted((a, b) => (a.speed ?? 0) - (b.speed ?? 0));
  return team.length > 1 ? { ...slowest, team } : slowest;
}

export function misspeltRace(text: string): string | undefined {
  const key = raceWords(text)
    .slice(0, 5)
    .map((word) => nearest(word.replace(/(?<=pon)ies$/, 'y').replace(/^oxen$/, 'ox'), RACES.keys()))
    .find(Boolean);
  return key === 'drafthorse' ? 'draft horse' : key && RACES.get(key)?.name;
}
