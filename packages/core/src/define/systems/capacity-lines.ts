// The lines of `capacity`: whom each is for, and its formula.
import { oneOf } from '../../basics/text.js';
import { nearest } from '../../catalogue/suggest.js';
import { wordsOf } from '../../catalogue/words.js';
import { type Character, type Size, sizes, type Trait, traits } from '../../model/character.js';
import { CHARACTER_WORDS } from '../../read/english/labels.js';
import { findRace, misspeltRace } from '../../settings/races.js';
import { keyOf } from '../../systems/kit/index.js';
import type { Fault } from '../fault.js';
import { type Formula, formulaOf, readFormula, type Scope, type Term } from './formula.js';
import { MOST_WORDS } from './limits.js';
import { type Line, shouldRead, split, wrongLine, wrongWord } from './outline.js';

/** One sort of character, who must be all that it gives. */
export interface Bearer {
  text: string;
  sizes?: readonly Size[];
  traits: readonly Trait[];
  /** The words that a block's `race` must have. */
  race: readonly string[];
}

export interface CapacityLine {
  /** Empty for anyone. */
  bearers: readonly Bearer[];
  formula: Formula;
}

const ANYONE =
  /^(?:capacity|(?:any|every)(?:one|body|thing)(?: else)?|(?:all )?others?|all|the rest|otherwise|default|else)$/i;
/** No whole capacity is likely to be this small, and many a bonus is. */
const LIKELY_BONUS = 5;

export function readCapacityLines(lines: readonly Line[], scope: Scope, doubts: Fault[]): CapacityLine[] {
  if (lines[MOST_WORDS]) throw wrongLine(lines[MOST_WORDS], `is over the limit of ${MOST_WORDS} lines of “capacity”.`);
  const hasBase = scope.variables.includes('base');
  const partsOf = (line: Line): [who: string, formula: string] =>
    line.text.includes(':') ? split(line) : ['anyone', line.text];
  const isForAnyone = (line: Line): boolean => ANYONE.test(partsOf(line)[0]);
  const usual = lines.find(isForAnyone);
  if (lines[0] && !usual && !hasBase)
    throw wrongLine(
      lines.at(-1) as Line,
      'leaves other characters with no capacity. Add a line such as “anyone else: str” below it.',
    );

  const termOf = (line: Line): Term => {
    const text = partsOf(line)[1];
    const [, times] = /^[x×*] ?(\d.*)$/i.exec(text) ?? [];
    const { term, uses } = readFormula(times ?? text, line, scope);
    if (line.isNumber && (hasBase || line !== usual) && typeof term === 'number' && term > 0 && term <= LIKELY_BONUS)
      doubts.push(
        wrongLine(
          line,
          `is the whole capacity, since YAML drops a plus sign. Put it in quotes: "+${term}" for a bonus, or else "${term}".`,
        ),
      );
    if ((!times && !/^[+−–-]/.test(text)) || uses.has('base')) return term;
    if (hasBase || line !== usual)
      return { apply: times ? '*' : '+', to: [hasBase ? 'base' : termOf(usual as Line), term] };
    // `-5 + 2 * str` is a whole formula.
    if (!times && uses.size > 0) return term;
    throw wrongLine(
      line,
      'has no capacity to change. Add a line such as “based on: slots”, or write the whole, as in “capacity: str + 2”.',
    );
  };

  const read: CapacityLine[] = [];
  for (const line of lines) {
    const bearers = isForAnyone(line) ? [] : readBearers(partsOf(line)[0], line, doubts);
    const isTaken = (bearer?: Bearer): boolean =>
      read.some(
        (above) => above.bearers.length === 0 || (bearer && above.bearers.some((wider) => covers(wider, bearer))),
      );
    if (bearers[0] ? bearers.some(isTaken) : isTaken())
      doubts.push(wrongLine(line, 'can never match, since a line above it comes first. Move it up, or remove it.'));
    read.push({ bearers, formula: formulaOf(termOf(line), line) });
  }
  return read;
}

function covers(wider: Bearer, { sizes: own = sizes, traits, race }: Bearer): boolean {
  return (
    own.every((size) => wider.sizes?.includes(size) ?? true) &&
    wider.traits.every((trait) => traits.includes(trait)) &&
    wider.race.every((word) => race.includes(word))
  );
}

function readBearers(text: string, line: Line, doubts: Fault[]): Bearer[] {
  const listed = text
    .split(/[,;/]| (?:and|or) (?!larger|bigger|up\b|above|smaller|below)/i)
    .map((part) => part.replace(/^ *(?:and|or) /i, '').trim());
  return listed.filter(Boolean).map((typed) => {
    let rest = ` ${wordsOf(typed).join(' ')} `;
    const take = (pattern: string): RegExpExecArray | null => {
      const found = new RegExp(` ${pattern} `).exec(rest);
      if (found) rest = rest.replace(found[0], ' ');
      return found;
    };
    const [, size, way] = take(`(${sizes.join('|')})(?: (?:or|and) (\\w+))?`) ?? [];
    const at = sizes.indexOf(size as Size);
    const own = traits.filter((trait) => take(trait));
    while (take('(?:an?|creature|character|size|sized|with)'));
    const isMarked = take('(?:race|specy)') !== null;
    const bearer = {
      text: typed,
      sizes: size
        ? !way
          ? [size as Size]
          : /smaller|below/.test(way)
            ? sizes.slice(0, at + 1)
            : sizes.slice(at)
        : undefined,
      traits: own,
      race: raceWords(rest),
    };
    if (bearer.race[0] && !isMarked) checkRace(rest.trim(), typed, line, doubts);
    return bearer;
  });
}

/** `Hill dwarves` is `hill` and `dwarf`. A half-orc is no orc. */
function raceWords(text: string): string[] {
  const words = wordsOf(text.replace(/\b(el|dwar)ve[sn]?\b/gi, '$1f'))
    .join(' ')
    .replace(/\bhalf /g, 'half')
    .split(' ');
  return words.filter(Boolean).map((word) => (/horse/.test(word) ? word : keyOf(findRace(word)?.name ?? word)));
}

/** Any word may be a race, but one that we do not know is more likely a slip, or a class. */
function checkRace(words: string, typed: string, line: Line, doubts: Fault[]): void {
  if (raceWords(words).some((word) => findRace(word) || CHARACTER_WORDS.get(word) === 'race')) return;
  const meant = nearest(words, [...sizes, ...traits, 'anyone else']) ?? misspeltRace(words);
  if (meant) throw wrongWord(line, typed, 'is no size, race or trait.', meant, '');
  const problem = `is for no size, trait (${oneOf(traits)}) or known race, so it applies only to a block with “race: ${words}”.`;
  doubts.push(shouldRead(line, problem, [line.text.replace(typed, `${typed} race`), 'if that is meant']));
}

/** The first line that matches. */
export function lineFor(lines: readonly CapacityLine[], character: Character): CapacityLine | undefined {
  const matches = ({ sizes, traits, race }: Bearer): boolean =>
    (sizes?.includes(character.size) ?? true) &&
    traits.every((trait) => character.traits.has(trait)) &&
    race.every(
      (word) =>
        word === keyOf(character.race ?? '') ||
        (!isOtherRace(word, character) && raceWords(character.raceText ?? '').includes(word)),
    );
  return lines.find(({ bearers }) => bearers.length === 0 || bearers.some(matches));
}

/** In `Dwarf (raised by elves)` and `a mule and a pony`, only one race is this character's. */
function isOtherRace(word: string, { race }: Character): boolean {
  const named = findRace(word)?.name;
  return named !== undefined && named !== race;
}
