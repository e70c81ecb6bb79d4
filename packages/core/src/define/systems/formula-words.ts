import { LETTERS } from '../../basics/text.js';
import { abilities } from '../../model/character.js';
import type { System } from '../../model/system.js';
import { KEYS } from '../../settings/settings.js';
import { type Line, wrongWord } from './outline.js';

export const ADVICE =
  'Write a sum such as “10 + con mod”, “2 * str”, “max(str, 10)” for the higher of two, or “floor(str / 2)” to round down.';

/** Whether a word means something in a formula or a block already, and so cannot name a setting. */
export function isFormulaWord(word: string): boolean {
  return KEYS.has(word) || /^(?:base|total|min|max|floor|ceil|mod|x)$/.test(word);
}

/** A setting's name as one word that the parser takes, whatever its spaces and letters. */
export function settingWord(index: number): string {
  return `setting${index}`;
}

/** As a programmer would write it: `2 × Str modifier slots` is `2 * str_mod`. */
export function plain(typed: string, { one, many }: System['unit'], settings: readonly string[]): string {
  const units = [one.toLowerCase(), many.toLowerCase(), ...(many === 'lb' ? ['lbs', 'pounds'] : [])];
  const named = settings
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (text, name) =>
        text.replace(
          new RegExp(`(?<![${LETTERS}])${name}(?![\\d${LETTERS}])`, 'g'),
          settingWord(settings.indexOf(name)),
        ),
      typed.toLowerCase(),
    );
  const text = named
    .replace(/\.$/, '')
    .replace(/×|(?<![a-z])x(?![a-z])/g, '*')
    .replace(/÷/g, '/')
    .replace(/[−–]/g, '-')
    .replace(/(?<=[a-z])[ _-]?(?:modifier|mod|bonus)\b/g, '_mod')
    .replace(/(?<=[a-z]) score\b/g, '')
    .replace(/(?<=[\w)]) ([a-z]+)\b/g, (all, word: string) => (units.includes(word) ? '' : all));
  // A comma is one of thousands, unless it may be all that parts two figures: `min(str*15,300)`.
  return /m(?:in|ax)/.test(text) && !text.includes(', ') ? text : text.replace(/(?<=\d),(?=\d{3}\b)/g, '');
}

export function variableOf(word: string): string {
  const key = KEYS.get(word) ?? word;
  return key === 'strength' ? 'str' : key;
}

/** Refuses the first word that is neither a score nor one of `others`. */
export function checkWords(text: string, line: Line, others: readonly string[], settings: readonly string[]): void {
  const known: readonly string[] = [
    ...abilities,
    'level',
    ...others,
    ...settings.map((_, index) => settingWord(index)),
  ];
  for (const [typed] of text.matchAll(/[a-z_][a-z_\d]*/g)) {
    const word = typed.replace(/_mod$/, '');
    const name = variableOf(word);
    if (word !== typed && known.includes(name) && !abilities.some((ability) => ability === name))
      throw wrongWord(line, word, 'has no modifier.', [], 'Only an ability has one.');
    if (known.includes(name)) continue;
    if (name === 'base') throw wrongWord(line, word, 'needs a base.', [], 'Add a line such as “based on: slots”.');
    if (name === 'capacity')
      throw wrongWord(line, word, 'depends on itself.', [], 'Write “base” for the capacity of a base.');
    const inFull = [...KEYS.keys()].filter((key) => known.includes(variableOf(key)));
    throw wrongWord(
      line,
      word,
      'is not known.',
      [...abilities, 'level', ...others, ...settings, ...inFull, 'mod', 'modifier'],
      `${ADVICE} For a number that each character gives, add “settings: ${word}” to the system.`,
    );
  }
}

const TIMES: Readonly<Record<string, string>> = { twice: '2', double: '2', triple: '3', thrice: '3' };
const PARTS: Readonly<Record<string, string>> = { half: '2', third: '3', quarter: '4' };

/** A guess at the formula that some words mean: `Strength or 10, whichever is higher` is `max(strength, 10)`. */
export function fromWords(typed: string): string {
  const whole = (pattern: RegExp, formula: (...parts: string[]) => string) => {
    const parts = pattern.exec(text)?.slice(1);
    return parts && formula(...parts.map((part = '') => (/^[a-z]+$/.test(part) ? part : fromWords(part))));
  };
  const pick = (word: string): string => (/^(?:high|great|more|larg|bigg|min|atleast)/.test(word) ? 'max' : 'min');
  const text = typed
    .toLowerCase()
    .replace(/\b(?:your|their|the|equal to|character['’]s) |\.$/g, '')
    .replace(/\bat (least|most)/, 'at$1')
    .trim();
  return (
    whole(
      /^(.+?),? or (.+?),? \(?(?:whichever is|if that is|if) ([a-z]+)\)?$/,
      (a, b, word) => `${pick(word)}(${a}, ${b})`,
    ) ??
    whole(
      /^(higher|greater|larger|lower|lesser|smaller) of (.+) (?:and|or) (.+)$/,
      (word, a, b) => `${pick(word)}(${a}, ${b})`,
    ) ??
    whole(
      /^(.+?),? \(?(?:but |to a |with a )?(min|max|atleast|atmost)(?:imum|\.)?(?: of)? (\d+)\)?$/,
      (a, word, b) => `${pick(word)}(${a}, ${b})`,
    ) ??
    whole(/^(.+?),? \(?round(?:ed|ing)? (up|down)\)?$/, (a, way) => `${way === 'up' ? 'ceil' : 'floor'}(${a})`) ??
    text
      .replace(/\bplus\b/g, '+')
      .replace(/\b(?:minus|less)\b/g, '-')
      .replace(/\b(?:times|multiplied by)\b/g, '*')
      .replace(/\bdivided by\b/g, '/')
      .replace(/\b(twice|double|triple|thrice) /g, (_, word: string) => `${TIMES[word]} * `)
      .replace(
        /\b(?:a |one[ -])?(half|third|quarter) (?:of )?([a-z]+(?: mod\w*| score)?)/g,
        (_, word: string, of: string) => `${of} / ${PARTS[word]}`,
      )
      .replace(/\b(\d+)% (?:of )?/g, (_, figure: string) => `${Number(figure) / 100} * `)
      .replace(/(?<=\d) ?(?:per point of |per |of )?(?=(?:str|dex|con|int|wis|cha|level|capacity|base))/g, ' * ')
  );
}
