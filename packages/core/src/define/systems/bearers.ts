// Reads the kind of character that a line of `capacity` applies to: a size, a race or a trait.
import { oneOf } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import { wordsOf } from '../../catalogue/words.js';
import { type Character, type Size, sizes, type Trait, traits } from '../../model/character.js';
import { CHARACTER_WORDS } from '../../read/english/labels.js';
import { findRace, misspeltRace } from '../../settings/races.js';
import { keyOf } from '../../systems/kit/index.js';
import { TokenCursor } from '../cursor.js';
import type { Fault } from '../fault.js';
import { type Scope, variableAt } from './formula-grammar.js';
import { shouldRead, split, type TextLine, wrongLine, wrongWord } from './outline.js';

/** A kind of character that a `capacity` line applies to. A character must match every field that is set. */
export interface Bearer {
  text: string;
  sizes?: readonly Size[];
  traits: readonly Trait[];
  /** The words that a block's `race` must have. */
  race: readonly string[];
}

const WAYS = { 'or|and larger|bigger|up|above': 1, 'or|and smaller|below': -1 };

export function readBearers(text: string, line: TextLine, scope: Scope, doubts: Fault[]): Bearer[] {
  const cursor = new TokenCursor(text);
  const score = cursor.attempt(() =>
    variableAt(cursor, scope) && /\d/.test(text) ? cursor.slice(0, cursor.at) : undefined,
  );
  if (/\d/.test(text)) throw rowOfTable(line, score?.toLowerCase() ?? 'str', cursor.slice(cursor.at));
  const bearers: Bearer[] = [];
  while (cursor.next) if (!cursor.take(',|;|/|and|or')) bearers.push(bearerAt(cursor, line, doubts));
  return bearers;
}

/** The error for a line such as `str 10: 100`, which belongs in a table under `values`. */
function rowOfTable(line: TextLine, score: string, range: string): Fault {
  const table = `“limit by ${score}:”, with rows such as “${range.replace(/^of /, '')}: ${split(line)[1]}” indented under it`;
  return wrongLine(line, `is a row of a table. Under “values:”, write ${table}. Then write “capacity: limit”.`);
}

function bearerAt(cursor: TokenCursor, line: TextLine, doubts: Fault[]): Bearer {
  const start = cursor.at;
  const [own, words]: [Trait[], string[]] = [[], []];
  let range: readonly Size[] | undefined;
  let isMarked = false;
  while (cursor.next && !cursor.sees(',|;|/|and|or')) {
    const word = cursor.name([...sizes, ...traits]);
    if (traits.includes(word as Trait)) own.push(word as Trait);
    else if (word) range = sizesFrom(word as Size, cursor.choose(WAYS));
    else if (cursor.take('race|species')) isMarked = true;
    else if (!cursor.take('a|an|creature|character|size|sized|with')) words.push(cursor.slice(cursor.at, ++cursor.at));
  }
  const bearer = { text: cursor.slice(start, cursor.at), sizes: range, traits: own, race: raceWords(words.join(' ')) };
  if (bearer.race[0] && !isMarked) checkRace(wordsOf(words.join(' ')).join(' '), bearer.text, line, doubts);
  return bearer;
}

function sizesFrom(size: Size, way = 0): readonly Size[] {
  return sizes.filter((other) => other === size || Math.sign(sizes.indexOf(other) - sizes.indexOf(size)) === way);
}

/** Whether every character that matches `narrower` also matches `wider`. */
export function includesAll(wider: Bearer, narrower: Bearer): boolean {
  const { sizes: own = sizes, traits, race } = narrower;
  return (
    own.every((size) => wider.sizes?.includes(size) ?? true) &&
    wider.traits.every((trait) => traits.includes(trait)) &&
    wider.race.every((word) => race.includes(word))
  );
}

/** Normalises a race to keys: `Hill dwarves` gives `hill` and `dwarf`. `Half-orc` is one key, so it is not `orc`. */
function raceWords(text: string): string[] {
  const words = wordsOf(text.replace(/\b(el|dwar)ve[sn]?\b/gi, '$1f'))
    .join(' ')
    .replace(/\bhalf /g, 'half')
    .split(' ');
  return words.filter(Boolean).map((word) => (/horse/.test(word) ? word : keyOf(findRace(word)?.name ?? word)));
}

/** Any word may be a race, but one that we do not know is more likely a typo, or a class. */
function checkRace(words: string, typed: string, line: TextLine, doubts: Fault[]): void {
  if (raceWords(words).some((word) => findRace(word) || CHARACTER_WORDS.get(word) === 'race')) return;
  const meant = nearest(words, [...sizes, ...traits, 'anyone else']) ?? misspeltRace(words);
  if (meant) throw wrongWord(line, typed, 'is not a size, race or trait.', meant, '');
  const problem = `does not name a size, trait (${oneOf(traits)}) or known race, so it applies only to a block with “race: ${words}”.`;
  doubts.push(shouldRead(line, problem, [line.text.replace(typed, `${typed} race`), 'if that is meant']));
}

export function fits({ sizes, traits, race }: Bearer, character: Character): boolean {
  const isOfRace = (word: string): boolean =>
    word === keyOf(character.race ?? '') ||
    (!isOtherRace(word, character) && raceWords(character.raceText ?? '').includes(word));
  return (
    (sizes?.includes(character.size) ?? true) &&
    traits.every((trait) => character.traits.has(trait)) &&
    race.every(isOfRace)
  );
}

/** Whether a character matches a bearer only through the size and traits that come with their race. */
export function comesWithRace(
  { sizes, traits, race }: Bearer,
  { raceText = '', race: name, size }: Character,
): boolean {
  const usual = findRace(raceText) ?? findRace(name ?? '');
  const hasUsualSize = !sizes || size === (usual?.size ?? 'medium');
  return race.length === 0 && hasUsualSize && traits.every((trait) => trait === usual?.trait);
}

/** In `Dwarf (raised by elves)` and `a mule and a pony`, only one race is this character's. */
function isOtherRace(word: string, { race }: Character): boolean {
  const named = findRace(word)?.name;
  return named !== undefined && named !== race;
}
