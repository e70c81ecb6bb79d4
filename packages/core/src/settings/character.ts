import { exact } from '../basics/numbers.js';
import { oneOf } from '../basics/text.js';
import type { Edition } from '../catalogue/item.js';
import { nearest } from '../catalogue/suggest.js';
import { type Character, sizes, type Trait, traits } from '../model/character.js';
import { warning } from '../model/messages.js';
import type { System } from '../model/system.js';
import { parseNumberOrFraction } from '../read/resolve/fragments.js';
import { asks, readModifiers } from './modifiers.js';
import { embody, findRace, misspeltRace } from './races.js';
import type { SettingReader } from './setting-reader.js';
import { IN_FRONT_MATTER, IN_OPTIONS } from './settings.js';

const SCORES = ['dex', 'con', 'int', 'wis', 'cha', 'level'] as const;
/** As in the rulebooks, 5 ft is 1.5 m. An old-school speed of 12″ is 30 ft. */
const FEET_IN = { metre: 5 / 1.5, inch: 2.5, square: 5 };

export function readCharacter(reader: SettingReader, systems: readonly System[], edition: Edition): Character {
  const raceText = reader.free('race');
  const meant = raceText && !findRace(raceText) && misspeltRace(raceText);
  if (meant) reader.report(warning, 'race', { ruleId: 'unknown-trait', problem: 'changes nothing.', meant });

  const own = new Set<Trait>();
  for (const typed of reader.list('traits')) {
    const trait = traits.find((known) => known === typed.replace(/[-_]/, ' ').replace('quadriped', 'quadruped'));
    if (trait) own.add(trait);
    else {
      reader.report(warning, 'traits', {
        ruleId: 'unknown-trait',
        typed,
        problem: 'changes nothing.',
        meant: nearest(typed, traits),
        advice: `Use ${oneOf(traits)}.`,
      });
    }
  }
  const modifiers = readModifiers(reader, systems);
  const [strength, percentile] =
    modifiers?.str !== undefined && reader.text('str mod') === undefined
      ? []
      : (reader.value('strength', 'a score, such as 16, 16 (+3) or 18/76', parseStrength) ?? []);
  const parseSize = (text: string) => sizes.find((size) => size.startsWith(text.replace(/ ?\(.*/, '')));
  const stated = {
    strength,
    percentile,
    size: reader.value('size', sizes, parseSize, sizes),
    race: raceText,
    traits: own,
    speed: reader.value('speed', 'a speed, such as 30, 9 m or 12″', parseSpeed),
    swimming: reader.flag('swimming'),
    scores: readScores(reader, systems, modifiers),
    modifiers,
  };
  // Defaults from front matter or options are meant for people, so a beast that the block names keeps its own figures.
  const isDefault = (key: string): boolean =>
    [IN_OPTIONS, IN_FRONT_MATTER].includes(reader.given.get(key)?.origin ?? '');
  return embody(stated, edition, !raceText || isDefault('race') ? [] : ['strength', 'size', 'speed'].filter(isDefault));
}

/** Sheets list every score, so an unreadable one is reported only if a system needs it. */
function readScores(
  reader: SettingReader,
  systems: readonly System[],
  modifiers: Character['modifiers'],
): Character['scores'] {
  const scores: Partial<Record<(typeof SCORES)[number], number>> = {};
  for (const key of SCORES) {
    const text = reader.text(key);
    if (text === undefined) continue;
    const parse = key === 'level' ? parseLevel : parseScore;
    const isAsked =
      asks(systems, key) || (key !== 'level' && modifiers?.[key] === undefined && asks(systems, `${key} mod`));
    const score = isAsked
      ? reader.lenient(key, key === 'level' ? 'a number, such as 3' : 'a score, such as 14 or 14 (+2)', parse)
      : parse(text.slice(0, 200).toLowerCase());
    if (score !== undefined) scores[key] = score;
  }
  return scores;
}

/** Parses an ability score: `14`, `14 (+2)`, `14, save +4`, `+2 (14)`. A modifier alone is not a score. */
function parseScore(text: string): number | undefined {
  const [, first, last] = /^(\d{1,3})(?![\dd]|[.,]\d)|^[+−–-]\d\d? ?[([](\d{1,3})[)\]]/.exec(text) ?? [];
  const score = first ?? last;
  return score === undefined ? undefined : Number(score);
}

/** Parses a level: `3`, `3rd`, `5 (Fighter 3, Rogue 2)`. The classes of `Fighter 3 / Rogue 2` add up. */
function parseLevel(text: string): number | undefined {
  const levels = (text.replace(/ ?[([].*|[,;]? \d[\d,]* ?xp.*|[,;]? xp.*/, '').match(/\d+(?:[.,]\d+)?/g) ?? []).map(
    Number,
  );
  if (levels.length === 0 || text.startsWith('-') || !levels.every((level) => Number.isInteger(level) && level < 100))
    return undefined;
  if (levels.length === 1) return levels[0];
  // Use the first number for an old-school multiclass `4/3`, and for `5, fighter 3, rogue 2`, which starts with its
  // sum.
  return /^\d+(?:[,:] |$)|^[\d/ ]+$/.test(text) ? levels[0] : levels.reduce((all, level) => all + level);
}

function parseStrength(text: string): [score: number, percentile?: number] | undefined {
  const [, percentile] = /^18 ?[/(] ?(\d\d?|100)%?\)?(?: \([+-]\d.*\))?$/.exec(text) ?? [];
  // In `18 (4)` the bracket is the modifier, but in `18 (04)` it is a percentile.
  if (percentile && !/\(\d\)$/.test(text)) return [18, Number(percentile) || 100];
  const [, score] = /^(\d{1,3})(?: ?[([][+−–-]?\d\d?[)\]]| ?\/? [+−–-]\d\d?)?$/.exec(text) ?? [];
  const value = score ? Number(score) : text.endsWith(')') && !/^\d/.test(text) ? parseScore(text) : undefined;
  return value === undefined ? undefined : [value];
}

const SPEED =
  /^(?:walk(?:ing)? )?(\d{1,4}(?:[.,]\d(?= ?m))?) ?(?:ft\.?|feet|['’′]|(m|met(?:re|er)s?)|(["”″]|''|in|inches)|(squares?))?(?:$|[,;]| \()/;

/** Parses a speed, and returns it in feet. */
function parseSpeed(text: string): number | undefined {
  const [, number, metres, inches, squares] = SPEED.exec(text) ?? [];
  const feet = metres ? FEET_IN.metre : inches ? FEET_IN.inch : squares ? FEET_IN.square : 1;
  if (number === undefined) return undefined;
  // Whole feet, so that `10 m` is not printed as 33.333333 ft.
  return metres ? Math.round(parseNumberOrFraction(number) * feet) : exact(Number(number) * feet);
}
